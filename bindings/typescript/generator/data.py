"""Writes the constants, the types of the structs, their layouts, and the tables of columns."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from choices import CLASSES, ESSENTIAL, FORMS, IDS, IMPLIED, NO_COUNTERPART, ONES, SHARED, TABLES, WHOLE
from description import Api, Constant, Field, Struct
from spelling import Value, block, camel, doc, pascal, type_name, value

COLUMNS = {
    "C.f32": "Float32Array",
    "C.f64": "Float64Array",
    "C.id": "Float64Array",
    "C.u32": "Uint32Array",
    "C.bits32": "Uint32Array",
    "C.unlimited": "Float64Array",
    "C.u64": "Float64Array",
    "C.i32": "Int32Array",
}
# Those that are converted as they are gathered, and the method that does it.
CONVERTED = {"C.u64": "wholes", "C.unlimited": "counts"}
GROUPS = {
    "status": ("Status", "What a call came to.", ("STK_ERROR_", "STK_")),
    "limit": ("Limits", "The library's stated limits.", ("STK_",)),
    "pick_mode": ("PickMode", "How a pool gives several entries.", ("STK_PICK_",)),
}


def branded(name: str) -> str:
    """Any number passes for it, so a later release may add values. Another branded type does not."""
    return f'export type {name} = number & {{ readonly __brand?: "{name}" }};'


def members(name: str, about: str, named: dict[str, Constant], kind: str) -> list[str]:
    lines = [
        line
        for short, it in named.items()
        for line in [*doc(it.doc), f"{pascal(short)}: {it.value} as {kind},"]
    ]
    return [*doc(about), *block(f"export const {name} =", lines, "} as const;")]


def constants(api: Api) -> Iterator[list[str]]:
    reached = reachable(api, "read", "write", "update", "")
    for enum in (enum for enum in api.enums.values() if enum.name in reached):
        name = type_name(enum.name)
        alias = f"export type {name} = number;" if enum.flags else branded(name)
        yield [*members(name, enum.doc, {member.short: member for member in enum.members}, name), alias]
    for group, (name, about, prefixes) in GROUPS.items():
        named = {
            next(it.name.removeprefix(prefix) for prefix in prefixes if it.name.startswith(prefix)): it
            for it in api.constants.values()
            if it.group == group
        }
        kind, aliases = ("number", []) if group == "limit" else (name, [branded(name)])
        yield [*members(name, about, named, kind), *aliases]
    for it in api.constants.values():
        if it.name in ("STK_ABI_VERSION", "STK_CONTENT_VERSION", "STK_DEFAULT_MARGIN"):
            yield [*doc(it.doc), f"export const {it.name.removeprefix('STK_')}: number = {it.value};"]


def reachable(api: Api, *accesses: str) -> set[str]:
    """The types that calls pass in any of these ways, and their fields' types. Init functions don't count."""
    methods = {f"stk_{name}" for _, named in CLASSES.values() for name in named}
    unseen = {f"stk_{name}" for name in NO_COUNTERPART} | ({it.init for it in api.structs.values()} - methods)
    called = [function for function in api.functions.values() if function.name not in unseen]
    names = {it.type for function in called for it in function.parameters if it.access in accesses}
    names |= {function.returns for function in called if "write" in accesses}
    while (
        more := {field.type for name in names & set(api.structs) for field in api.structs[name].fields}
        - names
    ):
        names |= more
    return names - {"StkError"}


def records(api: Api) -> list[Struct]:
    reached = reachable(api, "read", "write", "update", "")
    return [struct for struct in api.structs.values() if not struct.id and struct.name in reached]


def results(api: Api) -> set[str]:
    """The structs that have a type with every field."""
    return reachable(api, "write", "update") | set(WHOLE)


def fields(struct: Struct) -> list[Field]:
    """Those that a program sees. The halves of an event's `object` are a tile's column and row."""
    seen = [field for field in struct.fields if field.role not in ("size", "reserved")]
    for field in (field for field in struct.fields if (struct.name, field.name) == ("StkEvent", "object")):
        for half, (axis, noun) in enumerate((("x", "column"), ("y", "row"))):
            about = f"For an event of a tile, its {noun}. For any other it is 0."
            seen.append(Field(f"cell_{axis}", "int32_t", field.offset + 4 * half, doc=about))
    return seen


def field_value(api: Api, struct: Struct, field: Field) -> Value:
    if (struct.name, field.name) == ("StkReplayInfo", "last_hash"):
        return Value("C.hash", "string", "string")
    if (struct.name, field.name) in IDS:
        return Value("C.id", "number", "number")
    one = value(api, field.type, field.holds)
    if field.length:
        return Value(f"C.fixed({one.codec}, {field.length})", f"{one.read}[]", f"readonly {one.given}[]")
    return one


def inputs(api: Api, struct: Struct) -> Iterator[list[str]]:
    """The types by which a struct is given."""
    required = {field.name for field in struct.fields if field.required} | set(ESSENTIAL.get(struct.name, ()))
    forms = [(name, {needed}, lacked) for of, name, needed, lacked in FORMS.values() if of == struct.name]
    for name, needed, lacked in forms or [(f"{type_name(struct.name)}Input", required, "")]:
        lines: list[str] = []
        for field in (field for field in fields(struct) if not field.role and field.name != lacked):
            kind, mark = field_value(api, struct, field).given, "" if field.name in needed else "?"
            lines += [*doc(field.doc), f"{camel(field.name)}{mark}: {kind.replace('S.', '')};"]
        yield [*doc(struct.doc), *block(f"export interface {name}", lines)]


def types(api: Api) -> Iterator[list[str]]:
    for struct in (struct for struct in api.structs.values() if struct.id):
        yield [*doc(struct.doc), branded(type_name(struct.name))]
    given, read = reachable(api, "read", ""), results(api)
    for struct in records(api):
        lines: list[str] = []
        for field in fields(struct):
            kind = field_value(api, struct, field).read
            lines += [*doc(field.doc), f"{camel(field.name)}: {kind.replace('S.', '')};"]
        if struct.name in read:
            yield [*doc(struct.doc), *block(f"export interface {type_name(struct.name)}", lines)]
        if struct.name in given and struct.name not in WHOLE:
            yield from inputs(api, struct)


def layout_of(api: Api, struct: Struct) -> list[str]:
    bits = {member.name: member.value for enum in api.enums.values() for member in enum.members}
    offsets = {field.name: field.offset for field in struct.fields}
    lines = []
    for field in fields(struct):
        parts = [f"codec: {field_value(api, struct, field).codec.removeprefix('L.')}", f"at: {field.offset}"]
        if flag := IMPLIED.get((struct.name, field.name)):
            field = replace(field, mask=flag)
        parts += [f"marks: {bits[field.mask]}"] if field.mask else []
        parts += ["readOnly: true"] if field.role else []
        parts += ["fallback: 1"] if (struct.name, field.name) in ONES else []
        parts += ["isEssential: true"] if field.name in ESSENTIAL.get(struct.name, ()) else []
        parts += [f"inUse: {SHARED[key]}"] if (key := (struct.name, field.name)) in SHARED else []
        lines.append(f"{camel(field.name)}: {{ {', '.join(parts)} }},")
    options = ["whole: true"] if struct.name in WHOLE else []
    if any("marks:" in line for line in lines):
        options.append(f"marksAt: {offsets.get('fields', offsets.get('flags'))}")
    if struct.init:
        words = {"handle": "m.world", "one": "at", "size": str(struct.size), "error": "m.error"}
        arguments = [
            words.get(it.role, f"C.u32.pass(row.{it.name})") for it in api.functions[struct.init].parameters
        ]
        row = ", row" if any("row." in argument for argument in arguments) else ""
        options.append(f"init: (m, at{row}) => m.exports.{struct.init}({', '.join(arguments)})")
    name = type_name(struct.name)
    row = f"S.{name}" if struct.name in results(api) else "object"
    opening = f"/* @__PURE__ */ struct<{row}>({struct.size},"
    closing = f"}}, {{ {', '.join(options)} }})" if options else "})"
    if struct.name == "StkVec2":
        opening, closing = f"/* @__PURE__ */ vector({opening}", f"{closing})"
    return block(f"export const {name} = {opening}", lines, f"{closing};")


def layouts(api: Api) -> Iterator[list[str]]:
    return (layout_of(api, struct) for struct in records(api))


def columns(api: Api, struct: Struct, prefix: str = "", start: int = 0, about: str = "") -> Iterator[str]:
    for field in fields(struct):
        name, at, codec = prefix + field.name, start + field.offset, field_value(api, struct, field).codec
        if codec.startswith("L."):
            yield from columns(
                api, api.structs[field.type], f"{name}_", at, field.doc if field.type == "StkVec2" else ""
            )
        elif codec in COLUMNS:
            array = COLUMNS[codec]
            in_use = f", {SHARED[key]}" if (key := (struct.name, field.name)) in SHARED else ""
            source = (
                f"this.{CONVERTED[codec]}({at})"
                if codec in CONVERTED
                else f"this.column({array}, {at}{in_use})"
            )
            yield from doc(about or field.doc)
            yield f"get {camel(name)}(): {array} {{ return {source}; }}"


def tables(api: Api) -> Iterator[list[str]]:
    for c_name, name in TABLES.items():
        row = type_name(c_name)
        lines = [f"constructor() {{ super(L.{row}); }}", *columns(api, api.structs[c_name])]
        about = f"/** Rows of `{row}`, with a typed array for each field. */"
        yield [about, *block(f"export class {name} extends Table<S.{row}>", lines)]
