"""Writes the structs, and the calls that fill one from default arguments.

Each Swift struct stores its C struct and nothing else, so an array of them is already a C array.
"""

import re
from dataclasses import dataclass, replace

from choices import (
    FIELD_DOCS,
    HELD_TYPES,
    INPUTS,
    JOINED_FIELDS,
    NARROW_FIELDS,
    NOT_MIRRORED,
    OUTPUT_DOCS,
    Input,
)
from description import Api, Field, Function, Struct
from spelling import block, camel, doc, function, indent, type_name


@dataclass(frozen=True)
class Property:
    """One field, as Swift sees it. `store` is the C value of `newValue`."""

    item: Field
    type: str
    load: str
    store: str
    zero: str

    @property
    def name(self) -> str:
        return camel(self.item.name)


def fields(struct: Struct) -> list[Field]:
    shown = [item for item in struct.fields if item.role in ("", "read_only") and not item.length]
    return [replace(item, doc=FIELD_DOCS.get((struct.name, item.name), item.doc)) for item in shown]


def convert(api: Api, item: Field) -> Property:
    swift, raw = type_name(item.type), f"raw.{item.name}"
    if item.holds in HELD_TYPES and (item.holds, item.type) != ("bits", "uint64_t"):
        swift = HELD_TYPES[item.holds]
    if item.name in NARROW_FIELDS:
        swift = "Int32"
    if swift == "Int":
        store = "newValue.signed" if item.type == "int32_t" else "newValue.raw"
        return Property(item, swift, f"Int({raw})", store, "0")
    if swift == "Bool":
        return Property(item, swift, f"{raw} != 0", "newValue ? 1 : 0", "false")
    if item.type in api.enums or swift.endswith("Set"):
        return Property(item, swift, f"{swift}(rawValue: {raw})", "newValue.rawValue", "[]")
    if item.type not in api.structs:
        return Property(item, swift, raw, "newValue", "0")
    if not api.structs[item.type].id:
        return Property(item, swift, f"{swift}(raw: {raw})", "newValue.raw", ".zero")
    if item.nullable:
        return Property(
            item, f"{swift}?", f"{swift}(bits: {raw}.bits).nonNull", "newValue?.raw ?? .init()", "nil"
        )
    return Property(item, swift, f"{swift}(bits: {raw}.bits)", "newValue.raw", "")


def accessors(field: Property, writable: bool, masked: bool = False) -> list[str]:
    opening = f"@inlinable public var {field.name}: {field.type}"
    load, store = field.load, f"raw.{field.item.name} = {field.store}"
    if masked:
        bit = field.item.mask
        setter = [f"raw.fields.set({bit}, to: newValue != nil)", f"if let newValue {{ {store} }}"]
        lines = block(
            f"{opening}?", [f"get {{ raw.fields.has({bit}) ? {load} : nil }}", *block("set", setter)]
        )
    elif writable:
        lines = block(opening, [f"get {{ {load} }}", f"set {{ {store} }}"])
    else:
        lines = [f"{opening} {{ {load} }}"]
    about = re.sub(r"^.*0 for a broken (.*), else 1", r"False for a broken \1", field.item.doc)
    about = re.sub(r"^1 if ", "True if ", about) if field.type == "Bool" else about
    return doc(about) + lines


def wrapper(name: str, struct: Struct, about: str, members: list[list[str]]) -> list[str]:
    return doc(about) + block(
        f"public struct {name}: Sendable, CRecord",
        [f"typealias Raw = {struct.name}"],
        [f"@usableFromInline var raw: {struct.name}"],
        [f"@inlinable init(raw: {struct.name}) {{ self.raw = raw }}"],
        *members,
    )


def inspection(name: str, properties: list[str]) -> list[str]:
    """Equality and printing by the Swift properties, which are computed and so get neither by themselves."""
    tests = [f"guard a.{it} == b.{it} else {{ return false }}" for it in properties]
    children = [f'"{it}": {it} as Any,' for it in properties]
    mirror = ["Mirror(self, children: [", *indent(children), "], displayStyle: .struct)"]
    return block(
        f"extension {name}: Equatable, CustomReflectable",
        ["/// Whether every property is equal."]
        + block("public static func == (a: Self, b: Self) -> Bool", [*tests, "return true"]),
        ["/// Its properties, for `print`, `dump` and the debugger."]
        + block("public var customMirror: Mirror", mirror),
    )


def output(api: Api, struct: Struct) -> list[str]:
    name, about = type_name(struct.name), OUTPUT_DOCS.get(struct.name, struct.doc)
    joined = {item: whole for (owner, item), whole in JOINED_FIELDS.items() if owner == struct.name}
    properties = [convert(api, item) for item in fields(struct) if item.name not in joined]
    members = [accessors(field, writable=False) for field in properties]
    names = [*(field.name for field in properties), *dict.fromkeys(joined.values())]
    return [*wrapper(name, struct, about, members), "", *inspection(name, names)]


def host_input(api: Api, row: Input) -> list[str]:
    struct, leading = api.structs[row.struct], row.leading.split()
    items = {item.name: item for item in fields(struct) if not item.role}
    rest = [name for name in items if name not in [*leading, *row.omitted.split()]]
    masked = [name for name in rest if items[name].mask and name not in row.unmasked.split()]
    if forgotten := [name for name in rest if items[name].required]:
        raise SystemExit(f"Swift binding: {row.struct} requires {forgotten}: see INPUTS in choices.py")
    properties = [convert(api, items[name]) for name in leading + rest]

    def parameter(field: Property) -> str:
        name, plain = field.item.name, f"{field.name}: {field.type}"
        if name in leading:
            return plain
        return f"{plain}? = nil" if name in masked else f"{plain} = {row.defaults.get(name, field.zero)}"

    body = ["self.init(raw: .init())", *(f"self.{field.name} = {field.name}" for field in properties)]
    initializer = function("@inlinable public init", [parameter(field) for field in properties], "", body)
    members = [accessors(field, writable=True, masked=field.item.name in masked) for field in properties]
    members.insert(0, ["/// Each argument sets the property of its name.", *initializer])
    name, names = row.name or type_name(struct.name), [field.name for field in properties]
    return [*wrapper(name, struct, row.doc or struct.doc, members), "", *inspection(name, names)]


def rows(api: Api) -> list[list[str]]:
    special = NOT_MIRRORED | {row.struct for row in INPUTS if not row.name}
    plain = [s for s in api.structs.values() if not (s.name in special or s.id or s.init)]
    return [host_input(api, row) for row in INPUTS] + [output(api, struct) for struct in plain]


def settings(api: Api, struct: Struct) -> list[Property]:
    return [convert(api, item) for item in fields(struct)]


def from_defaults(api: Api, name: str, start: str = "handle, ") -> tuple[list[str], list[str]]:
    """The parameters of a call that takes a definition's fields, and the lines that make `def` of them."""
    properties = sorted(settings(api, api.structs[name]), key=lambda field: not field.item.required)
    swift = type_name(name)
    parameters = []
    body = [
        f"var def = {swift}(raw: .init())",
        f"try check {{ {api.structs[name].init}({start}&def.raw, {swift}.size, $0) }}",
    ]
    for field in properties:
        assignment = f"def.{field.name} = {field.name}"
        if field.item.required:
            parameters.append(f"{field.name}: {field.type}")
            body.append(assignment)
        else:
            parameters.append(f"{field.name}: {field.type.rstrip('?')}? = nil")
            body.append(f"if let {field.name} {{ {assignment} }}")
    return parameters, body


def see(name: str) -> str:
    return f"What is left nil takes its default: see ``{type_name(name)}``."


def named_definition(api: Api, call: Function) -> list[list[str]]:
    """Defining one kind from arguments or from a struct, and reading it back."""
    struct = next(item.type for item in call.parameters if item.role == "one" and item.access == "read")
    kind, name = call.name.removeprefix("stk_").removesuffix("_define"), type_name(struct)
    about = call.doc.removesuffix(" `id` may be null.")
    parameters, body = from_defaults(api, struct)
    opening, closing = "@discardableResult public func define", " throws -> DefID"
    define = [f"try define(name, def.raw, with: {call.name})"]
    read = [f"try record {{ stk_{kind}_def_get(handle, id.raw, $0, $1, $2) }}"]
    return [
        doc(f"{about} {see(struct)}")
        + function(
            opening + name.removesuffix("Def"),
            ["_ name: String", *parameters],
            closing,
            [*body, "return try define(name, def)"],
        ),
        doc(about) + function(opening, ["_ name: String", f"_ def: {name}"], closing, define),
        doc("Reads a definition back, to inspect it or to change it and define it again.")
        + function(f"public func {camel(kind)}Def", ["_ id: DefID"], f" throws -> {name}", read),
    ]


def room_maker(api: Api, swift: str, call: str, name: str) -> list[str]:
    parameters, body = from_defaults(api, name)
    body += [
        "if center != nil { def.flags.insert(.atCenter) }",
        f"return try record {{ {call}(handle, &def.raw, $0, $1, $2) }}",
    ]
    about = api.functions[call].doc.removesuffix(" `out` may be null.")
    about += f" Without a `center`, it is centred on the first player. {see(name)}"
    return doc(about) + function(
        f"@discardableResult public func {swift}", parameters, " throws -> RoomInfo", body
    )


def definitions(api: Api) -> list[list[str]]:
    structs = [
        wrapper(
            type_name(struct.name),
            struct,
            struct.doc,
            [accessors(field, writable=True) for field in settings(api, struct)],
        )
        for struct in api.structs.values()
        if struct.init
    ]
    parameters, body = from_defaults(api, "StkWorldDef", start="")
    body = ["try StockadeLibrary.checkVersion()", *body, "try self.init(settings: def)"]
    create = function("public convenience init", parameters, " throws", body)
    parameters, body = from_defaults(api, "StkPatternPart", start="handle, kind.rawValue, ")
    part = function("public func patternPart", parameters, " throws -> PatternPart", [*body, "return def"])
    calls = [
        doc(f"Makes an empty world. {see('StkWorldDef')}") + create,
        doc(f"Makes one part of a pattern, of pillars or of hazard zones. {see('StkPatternPart')}") + part,
        room_maker(api, "sealArena", "stk_arena_seal", "StkArenaDef"),
        room_maker(api, "closeRoom", "stk_room_close", "StkClosingRoomDef"),
    ]
    for call in api.functions.values():
        if call.name.endswith("_define") and call.name.replace("_define", "_def_get") in api.functions:
            calls += named_definition(api, call)
    return [*structs, block("extension Simulation", *calls)]
