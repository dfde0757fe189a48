"""Reads api.json into typed records, for the tools in Python. README.md explains each key."""

from __future__ import annotations

import json
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

PATH = Path(__file__).with_name("api.json")


@dataclass(frozen=True)
class Range:
    min: float | None = None
    max: float | None = None
    scaled: bool = False
    also: float | None = None
    narrowed: bool = False


@dataclass(frozen=True)
class Default:
    value: Any
    scaled: bool = False
    by_kind: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Constant:
    name: str
    value: float
    type: str = "uint32_t"
    doc: str = ""
    group: str = ""
    # For a member of an enum: its name without the enum's.
    short: str = ""


@dataclass(frozen=True)
class Enum:
    name: str
    members: list[Constant]
    flags: bool = False
    doc: str = ""


@dataclass(frozen=True)
class Handle:
    name: str
    destroy: str
    doc: str = ""


@dataclass(frozen=True)
class Field:
    name: str
    type: str
    offset: int
    length: int = 0
    role: str = ""
    mask: str = ""
    nullable: bool = False
    required: bool = False
    holds: str = ""
    range: Range | None = None
    default: Default | None = None
    doc: str = ""


@dataclass(frozen=True)
class Struct:
    name: str
    size: int
    align: int
    fields: list[Field]
    id: bool = False
    grows: bool = False
    init: str = ""
    doc: str = ""


@dataclass(frozen=True)
class Parameter:
    name: str
    type: str
    role: str
    pointers: int = 0
    access: str = ""
    nullable: bool = False
    length: int = 0
    count: str = ""
    capacity: str = ""
    needed: str = ""
    size: str = ""
    stride: str = ""
    holds: str = ""
    range: Range | None = None

    @property
    def c_type(self) -> str:
        """Its whole type, such as `const char * const *`."""
        if self.access == "read":
            return " ".join(["const", self.type, " const ".join("*" * self.pointers)])
        return " ".join([self.type, *"*" * self.pointers])


@dataclass(frozen=True)
class Function:
    name: str
    returns: str
    parameters: list[Parameter]
    holds: str = ""
    varies: bool = False
    section: str = ""
    doc: str = ""


@dataclass(frozen=True)
class Api:
    """Everything that the header declares, by its C name and in the header's order."""

    constants: dict[str, Constant]
    enums: dict[str, Enum]
    handles: dict[str, Handle]
    structs: dict[str, Struct]
    functions: dict[str, Function]


# The record that the value of a key is, or is a list of.
RECORDS: dict[str, type] = {
    "constants": Constant,
    "default": Default,
    "enums": Enum,
    "fields": Field,
    "functions": Function,
    "handles": Handle,
    "members": Constant,
    "parameters": Parameter,
    "range": Range,
    "structs": Struct,
}


def convert(key: str, value: Any) -> Any:
    if key not in RECORDS:
        return value
    if isinstance(value, list):
        return [convert(key, item) for item in value]
    return RECORDS[key](**{inner: convert(inner, item) for inner, item in value.items()})


def load(path: Path = PATH) -> Api:
    data = json.loads(path.read_text(encoding="utf-8"))
    lists = {key: convert(key, value) for key, value in data.items() if key in RECORDS}
    return Api(**{key: {item.name: item for item in items} for key, items in lists.items()})
