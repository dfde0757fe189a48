"""The C ABI: each function's types, each constant's value, each field's place, and what they accept."""

from __future__ import annotations

import json
from collections.abc import Iterator
from pathlib import Path

from description import PATH, Field, Function, Parameter, Struct, load
from facts import AT_LEAST, AT_MOST, constant


def current() -> Iterator[str]:
    return of(PATH)


def of(file: Path) -> Iterator[str]:
    api = load(file)
    yield from (f"type {name}" for name in [*api.enums, *api.handles, *api.structs])
    for item in [*api.constants.values(), *(item for enum in api.enums.values() for item in enum.members)]:
        yield constant(item.name, str(item.value))
    for function in api.functions.values():
        yield from of_function(function)
    for struct in api.structs.values():
        yield from of_struct(struct)


def short(c_type: str) -> str:
    return c_type.replace("Stk", "")


def of_function(function: Function) -> Iterator[str]:
    """A parameter's name is no promise, so it goes by its place."""
    types = ", ".join(short(item.c_type) for item in function.parameters)
    yield f"function {function.name}({types}) -> {function.returns}"
    for place, item in enumerate(function.parameters, start=1):
        name = f"{function.name}#{place}"
        if item.nullable:
            yield f"nullable {name}"
        if item.length:
            yield f"length {name} = {item.length}"
        yield from accepted(name, item)


def of_struct(struct: Struct) -> Iterator[str]:
    """A `reserved` field is no promise, so it can be given a use."""
    if not struct.grows:
        yield f"size {struct.name} = {struct.size}"
    for item in struct.fields:
        if item.role == "reserved":
            continue
        name = f"{struct.name}.{item.name}"
        yield f"field {name}{f'[{item.length}]' if item.length else ''}: {short(item.type)} at {item.offset}"
        if item.nullable:
            yield f"nullable {name}"
        if item.mask:
            yield f"mask {name}: {item.mask}"
        if item.default:
            for kind, value in {"": item.default.value, **item.default.by_kind}.items():
                yield from defaults(f"{name}{kind and ' for '}{kind}", value, item.default.scaled)
        yield from accepted(name, item)


def defaults(name: str, value: object, scaled: bool) -> Iterator[str]:
    """The fields of a nested struct are facts of their own, since its `reserved` words may get uses."""
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from defaults(f"{name}.{key}", inner, scaled)
    else:
        yield f"default {name} = {json.dumps(value)}{' scaled' if scaled else ''}"


def accepted(name: str, item: Field | Parameter) -> Iterator[str]:
    """A range may widen."""
    if item.holds:
        yield f"holds {name}: {item.holds}"
    if item.range is None:
        return
    given, name = item.range, f"{name} scaled" if item.range.scaled else name
    yield f"least {name}{AT_MOST}{'-inf' if given.min is None else given.min}"
    yield f"most {name}{AT_LEAST}{'inf' if given.max is None else given.max}"
    if given.also is not None:
        yield f"also {name} = {given.also}"
