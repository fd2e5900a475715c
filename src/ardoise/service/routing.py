"""From a path, a query and a body to the arguments of an operation."""

import codecs
import re
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from functools import cache, cached_property
from inspect import signature
from pkgutil import resolve_name
from typing import Any, NamedTuple

import msgspec
from msgspec import NODEFAULT, Struct
from msgspec import inspect as kinds

from ardoise.service.errors import bad_request

DEEPEST = 24
TRUE, FALSE = {"1", "1.0", "true", "t", "yes", "y", "on"}, {"0", "0.0", "false", "f", "no", "n", "off"}


class Contract(NamedTuple):
    """What an operation's annotations say."""

    function: Callable[..., Awaitable[object]]
    parameters: type[Struct]
    body: Any
    """Its type, or None if there is none."""
    needs_body: bool
    reply: Any


class Operation(Struct, frozen=True, dict=True):
    method: str
    path: str
    target: str
    """`module:function` in `operations`, or a full name for a route that one way in answers by itself."""
    files: tuple[str, ...] = ()
    """The media types of the `File` that it may return."""
    constant: bool = False
    """Its reply depends on the language alone, so it may be cached."""

    @cached_property
    def contract(self) -> Contract:
        function = resolve_name(self.target if "." in self.target else f"ardoise.service.operations.{self.target}")
        declared = signature(function)
        fields = [
            (each.name, each.annotation, NODEFAULT if each.default is each.empty else each.default)
            for each in declared.parameters.values()
            if each.name not in ("self", "context", "body")
        ]
        body = declared.parameters.get("body")
        return Contract(
            function=function,
            parameters=msgspec.defstruct("Parameters", fields, kw_only=True),
            body=body and body.annotation,
            needs_body=body is not None and body.default is body.empty,
            reply=declared.return_annotation,
        )

    def arguments(self, given: Mapping[str, str], body: bytes) -> dict[str, object]:
        contract = self.contract
        arguments = msgspec.structs.asdict(_convert_loosely(given, contract.parameters))
        if contract.body is bytes:
            return arguments | {"body": body}
        if contract.body is None:
            return arguments
        body = body.removeprefix(codecs.BOM_UTF8)
        return arguments | {"body": _convert_loosely(read_json(body) if body else None, contract.body)}


def match_path(template: str, path: str) -> dict[str, str] | None:
    """
    >>> match_path("/api/rooms/{code}/join", "/api/rooms/BCD234/join")
    {'code': 'BCD234'}
    """
    found = _pattern(template).fullmatch(path)
    return found.groupdict() if found else None


@cache
def _pattern(template: str) -> re.Pattern[str]:
    return re.compile(re.sub(r"\\\{(\w+)\\\}", r"(?P<\1>[^/]+)", re.escape(template)))


def read_json(data: bytes | str) -> object:
    """Stricter than `json`: what passes holds no NaN, no half of a character and no deep nest, so it can be stored."""
    try:
        level = [value := msgspec.json.decode(data)]
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise bad_request(str(error)) from None
    for _depth in range(DEEPEST):
        nests = [each.values() if isinstance(each, dict) else each for each in level if isinstance(each, dict | list)]
        if not (level := [item for nest in nests for item in nest]):
            return value
    raise bad_request("JSON is nested too deeply")


def convert(value: object, shape: Any) -> Any:
    try:
        return msgspec.convert(value, shape)
    except msgspec.ValidationError as error:
        raise bad_request(str(error)) from None


_kind_of = cache(kinds.type_info)


def _convert_loosely(value: object, shape: Any) -> Any:
    return convert(_loosened(value, _kind_of(shape)), shape)


def _loosened(value: object, kind: kinds.Type | None) -> object:
    """Released routes take "on" for true and "07" for 7, which even msgspec's lax mode refuses."""
    match kind, value:
        case kinds.StructType(fields=fields), dict(given):
            types = {field.encode_name: field.type for field in fields}
            return {name: _loosened(item, types.get(name)) for name, item in given.items()}
        case kinds.ListType(item_type=inner), list(items):
            return [_loosened(item, inner) for item in items]
        case kinds.Metadata(type=inner), _:
            return _loosened(value, inner)
        case kinds.UnionType(types=choices), _ if not (isinstance(value, str) and kinds.StrType() in choices):
            return _loosened(value, choices[0])
        case kinds.BoolType(), _ if str(value).lower() in TRUE | FALSE:
            return str(value).lower() in TRUE
        case kinds.IntType(), str() | float() | bool():
            with suppress(ValueError):
                return int(value if isinstance(value, bool) else re.sub(r"\.0+$", "", str(value).strip()))
    return value
