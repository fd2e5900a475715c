"""Writes the browser's types from the service's Structs: `.venv/bin/python scripts/browser_types.py`."""

import json
import re
from pathlib import Path
from typing import Any

from ardoise.server.endpoints import DESCRIBED
from ardoise.service.openapi import openapi

FILE = Path(__file__).parents[1] / "src" / "ardoise" / "app" / "core" / "types.d.ts"
HEAD = "// Written by scripts/browser_types.py from the service's Structs. Do not edit.\n"
PRIMITIVES = {"integer": "number", "number": "number", "string": "string", "boolean": "boolean", "null": "null"}
VIEW = "GameView"

Schema = dict[str, Any]


def declarations() -> str:
    document = json.loads(openapi(DESCRIBED))
    shapes = (_declare(name, schema) for name, schema in sorted(document["components"]["schemas"].items()))
    return "\n".join([HEAD, *shapes, _replies(document["paths"])])


def _replies(paths: Schema) -> str:
    """The JSON that each route answers. A blank matches a slash too, so longer paths are tried first."""
    lines = ["export type ReplyTo<Request extends string> ="]
    for path in sorted(paths, key=lambda path: (-path.count("/"), path.count("{"), path)):
        pattern = re.sub(r"\{\w+\}", "${string}", path)
        for method, operation in sorted(paths[path].items()):
            answered = next(reply for status, reply in operation["responses"].items() if status.startswith("2"))
            if schema := answered.get("content", {}).get("application/json", {}).get("schema"):
                lines.append(f"  Request extends `{method.upper()} {pattern}${{Query}}` ? {_type(schema)} :")
    return "\n".join(['type Query = "" | `?${string}`;\n', *lines, "  unknown;\n"])


def _declare(name: str, schema: Schema) -> str:
    if "properties" not in schema:
        return f"export type {name} = {_type(schema)};\n"
    body = "".join(f"  {field};\n" for field in _fields(schema))
    if VIEW in body:  # a game's screens name their own view, as in Snapshot<EchecView>
        name, body = f"{name}<View = {VIEW}>", body.replace(VIEW, "View")
    return f"export type {name} = {{\n{body}}};\n"


def _fields(schema: Schema) -> list[str]:
    """A reply holds every field that has a default. What the app sends, which takes no unknown field, need not."""
    fields, is_sent = [], schema.get("additionalProperties") is False
    for name, field in schema["properties"].items():
        is_there = name in schema.get("required", ()) or ("default" in field and not is_sent)
        key = name if re.fullmatch(r"\w+", name) else json.dumps(name)
        fields.append(f"{key}{'' if is_there else '?'}: {_type(field)}")
    return fields


def _type(schema: Schema) -> str:
    match schema:
        case {"$ref": reference}:
            return str(reference.rpartition("/")[2])
        case {"anyOf": choices}:
            return " | ".join(dict.fromkeys(map(_type, choices)))
        case {"allOf": parts}:
            return " & ".join(map(_operand, parts))
        case {"enum": values}:
            return " | ".join(map(json.dumps, values))
        case {"prefixItems": items}:
            return f"[{', '.join(map(_type, items))}]"
        case {"type": "array"}:
            return f"{_operand(schema.get('items', {}))}[]"
        case {"properties": _}:
            return f"{{ {'; '.join(_fields(schema))} }}"
        case {"type": "object"}:
            return f"Record<string, {_type(schema.get('additionalProperties', {}))}>"
    return PRIMITIVES.get(schema.get("type", ""), "unknown")


def _operand(schema: Schema) -> str:
    written = _type(schema)
    return f"({written})" if " | " in written else written


if __name__ == "__main__":
    FILE.write_text(declarations(), encoding="utf-8", newline="\n")
