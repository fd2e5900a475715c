"""The OpenAPI document, from the operations' annotations. The browser's types are made from it in turn."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import reduce
from inspect import getdoc
from operator import or_
from typing import Any, get_args, get_type_hints

import msgspec

from ardoise.engine.game import Game
from ardoise.games import REGISTRY, find_box, find_game
from ardoise.games.box import Box
from ardoise.rooms.commands import RoomCommand
from ardoise.service.conversation import FromDevice, ToDevice
from ardoise.service.errors import ErrorReply
from ardoise.service.operations import JSON
from ardoise.service.replies import File
from ardoise.service.routing import Operation

VERSION = "1"
REFERENCE = "#/components/schemas/"
UNIONS: dict[str, object] = {"FromDevice": FromDevice, "ToDevice": ToDevice, "RoomCommand": RoomCommand}
"""What a room's conversation carries, which no operation names."""

Schema = dict[str, object]


def openapi(operations: Sequence[Operation]) -> bytes:
    shapes = [ErrorReply, *UNIONS.values()]
    for contract in (operation.contract for operation in operations):
        shapes += [contract.body, json_reply(contract.reply)]
    found, components = _schemas(shapes)
    schemas = dict(zip(shapes, found, strict=True))
    paths: dict[str, Schema] = {}
    for operation in operations:
        paths.setdefault(operation.path, {})[operation.method.lower()] = _describe(operation, schemas)
    unions = {name: schemas[union] for name, union in UNIONS.items()}
    document = {
        "openapi": "3.1.0",
        "info": {"title": "Ardoise", "version": VERSION},
        "paths": paths,
        "components": {"schemas": components | unions | _of_games()},
    }
    # msgspec names two classes of one name by their whole paths, of which the module is enough.
    long_name = re.compile(rb"ardoise__(?:\w+__)*(\w+?)__(\w+)")
    return long_name.sub(lambda name: name[1].title().replace(b"_", b"") + name[2], msgspec.json.encode(document))


def _describe(operation: Operation, schemas: dict[object, Schema]) -> Schema:
    contract, (module, name) = operation.contract, (part.rpartition(".")[2] for part in operation.target.split(":"))
    content: Schema = {media_type: {} for media_type in operation.files}
    if reply := json_reply(contract.reply):
        content[JSON] = {"schema": schemas[reply]}
    success = {"200": {"description": "Done", "content": content}} if content else {"204": {"description": "Done"}}
    refusal = {"description": "A refusal", "content": {JSON: {"schema": schemas[ErrorReply]}}}
    described: Schema = {
        "operationId": name,
        "tags": [module],
        "description": getdoc(contract.function) or "",
        "parameters": [
            {
                "name": field.name,
                "in": "path" if f"{{{field.name}}}" in operation.path else "query",
                "required": field.required,
                "schema": msgspec.json.schema(field.type),
            }
            for field in msgspec.structs.fields(contract.parameters)
        ],
        "responses": {**success, "default": refusal},
    }
    if contract.body:
        body = (
            {"application/octet-stream": {}} if contract.body is bytes else {JSON: {"schema": schemas[contract.body]}}
        )
        described["requestBody"] = {"required": contract.needs_body, "content": body}
    return described


def json_reply(reply: Any) -> object:
    """What is left of a reply's type without `File`."""
    if File not in (reply, *get_args(reply)):
        return reply
    others = [each for each in get_args(reply) if each is not File]
    return reduce(or_, others) if others else None


def _of_games() -> Schema:
    """What only a box knows the shape of, named after its package, as in `EchecView`."""
    components: Schema = {}
    gathered: dict[str, list[Schema]] = defaultdict(list)
    walls: Schema = {}
    described: set[object] = set()
    for box, game in {find_box(game): find_game(game) for game in REGISTRY}.items():
        package, shapes = type(box).__module__.split(".")[-2].title(), _shapes_of(box, game)
        shapes = {part: shape for part, shape in shapes.items() if shape not in described}  # boxes may share some
        described.update(shapes.values())
        found, own = _schemas(list(shapes.values()), package)
        schemas = dict(zip(shapes, found, strict=True))
        components |= own | ({f"{package}Command": schemas["command"]} if "command" in schemas else {})
        walls |= {box.wall().KEY: schemas["wall"]} if "wall" in schemas else {}
        for part, schema in schemas.items():
            gathered[part].append(schema)
    return components | {
        "GameView": {"anyOf": [*gathered["view"], {"type": "null"}]},
        "GameReview": {"allOf": [{"anyOf": gathered["review"]}, _object(code=str | None)]},
        "GameSolved": {"anyOf": gathered["solved"]},
        "GameChecked": {"anyOf": gathered["checked"]},
        "GameWall": {"allOf": [_object(game=str, code=str, seconds=int), {"type": "object", "properties": walls}]},
    }


def _shapes_of(box: Box, game: Game) -> dict[str, object]:
    """Read from annotations. A box shows its own results in a terminal, so that is where it names them."""
    terminal = box.terminal()
    declared: dict[str, tuple[Callable[..., object], str]] = {
        "view": (game.view, "return"),
        "review": (game.review, "return"),
    }
    if "solve" in box.offers:
        declared["solved"] = terminal.show_solved, "solved"
    if "check" in box.offers:
        declared["checked"] = terminal.show_checked, "checked"
    if "project" in box.offers:
        declared["wall"] = box.wall().live, "return"
    shapes = {part: get_type_hints(function).get(name, object) for part, (function, name) in declared.items()}
    return shapes | {"command": reduce(or_, game.commands)}


def _object(**fields: object) -> Schema:
    properties = {name: msgspec.json.schema(kind) for name, kind in fields.items()}
    return {"type": "object", "properties": properties, "required": list(fields)}


def _schemas(shapes: Sequence[object], prefix: str = "") -> tuple[Sequence[Schema], Schema]:
    found, components = msgspec.json.schema_components(
        shapes, schema_hook=_as_text, ref_template=f"{REFERENCE}{prefix}{{name}}"
    )
    return found, {prefix + name: schema for name, schema in components.items()}


def _as_text(kind: type) -> Schema:
    return {"title": "Any JSON"} if kind is object else {"type": "string"}  # a `Message`
