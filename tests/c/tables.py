"""Prints api/api.json as the C tables that tables.h describes."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from description import Api, Field, Function, Parameter, load

SCALARS = {
    "float": "F32",
    "double": "F64",
    "char": "BYTE",
    "uint8_t": "BYTE",
    "int32_t": "WORD",
    "uint32_t": "WORD",
    "uint64_t": "LONG",
    "StkDefId": "DEF_ID",
    "StkActorId": "ACTOR_ID",
    "StkProjectileId": "PROJECTILE_ID",
    "StkAreaId": "AREA_ID",
    "StkPickupId": "PICKUP_ID",
    "StkTerrainId": "TERRAIN_ID",
}
ROLES = {
    "array": "ROWS",
    "blob": "BLOB",
    "count": "ROW_COUNT",
    "file": "BYTES",
    "list": "ROWS",
    "one": "ROWS",
    "size": "ROW_SIZE",
    "strided": "ROWS",
}
USES = {"": "PLAIN", "size": "OWN_SIZE", "reserved": "RESERVED", "mask": "MASK", "read_only": "READ_ONLY"}


def base(parameter: Parameter) -> str:
    """The type without its pointers. An array of anything is tried as one of `uint64_t`."""
    return "uint64_t" if parameter.type == "void" else parameter.type


def bounds(item: Field | Parameter) -> str:
    """What holds a set or bits takes any value."""
    if item.range is None:
        return "{.kind = UNBOUNDED}" if item.holds else "{.kind = UNSTATED}"
    given = item.range
    if given.min is None:
        return f"{{.kind = UNBOUNDED, .narrowed = {given.narrowed:d}}}"
    also = given.min if given.also is None else given.also
    return f"{{BOUNDED, {given.min}, {given.max}, {also}, {given.scaled:d}, {given.narrowed:d}}}"


def numbers(api: Api, outer: Field) -> Iterator[Field]:
    """Each number in a field, named by its path, and with what the fields round it say."""
    if outer.type in SCALARS or outer.type in api.enums:
        yield outer
        return
    if api.structs[outer.type].id:
        raise SystemExit(f"{outer.type} needs a row in SCALARS here, and a Scalar in tables.h")
    for inner in api.structs[outer.type].fields:
        if not inner.length:
            path = f"{outer.name}.{inner.name}".lstrip(".")
            role, mask = inner.role or outer.role, inner.mask or outer.mask
            yield from numbers(
                api, replace(inner, name=path, role=role, mask=mask, range=inner.range or outer.range)
            )


def type_table(api: Api, name: str) -> str:
    rows = [
        f'{{"{item.name}", {f"offsetof({name}, {item.name})" if item.name else 0}, '
        f"{SCALARS.get(item.type, 'CHOICE')}, {USES[item.role]}, {item.mask or 0}, {item.nullable:d}, "
        f"{bounds(item)}}}"
        for item in numbers(api, Field("", name, 0))
    ]
    return (
        f"static const Field FIELDS_{name}[] = {{{', '.join(rows)}}};\n"
        f'static const Type TYPE_{name} = {{"{name}", sizeof({name}), FIELDS_{name}, {len(rows)}}};'
    )


def parameter_row(function: Function, item: Parameter) -> str:
    owners = [
        at for at, it in enumerate(function.parameters) if item.name in (it.capacity, it.size, it.stride)
    ]
    partner = owners[0] if owners else 0
    role = ROLES.get(item.role, item.role.upper())
    if item.role == "size" and function.parameters[partner].role in ("file", "blob"):
        role = "BYTE_COUNT"
    elif item.role == "count" and item.pointers:
        role = "ROWS"
    elif item.role == "array" and item.type == "char":
        role = "TEXTS"
    is_handle = item.role in ("handle", "new_handle")
    described = f'&(Type){{"{item.type}", 0, NULL, 0}}' if is_handle else f"&TYPE_{base(item)}"
    flags = (item.access not in ("", "read"), item.nullable, item.role == "count")
    return (
        f'{{"{item.name}", {role}, {described}, {partner}, {item.length}, '
        f"{', '.join(f'{flag:d}' for flag in flags)}, {bounds(item)}}}"
    )


def function_table(function: Function) -> tuple[str, str]:
    """Its caller and its parameters, and its row in the list of functions."""
    name, items = function.name, function.parameters
    arguments = [
        f"at[{at}]" if it.pointers else f"*(const {it.type} *)at[{at}]" for at, it in enumerate(items)
    ]
    # The compiler refuses this pointer unless the header has the same signature.
    exact = f"{function.returns} (*exact)({', '.join(it.c_type for it in items) or 'void'}) = {name};"
    call = f"exact({', '.join(arguments)})"
    fails = any(item.role == "error" for item in items)
    keep = "" if function.returns == "void" else "returned = "
    body = f"return {call};" if fails else f"(void)at; {keep}{call}; return STK_OK;"
    rows = ", ".join(parameter_row(function, item) for item in items) or "{0}"
    destroys = any(item.access == "destroy" for item in items)
    return (
        f"static int32_t call_{name}(void *const *at) {{ {exact} {body} }}\n"
        f"static const Parameter PARAMETERS_{name}[] = {{{rows}}};",
        f'{{"{name}", call_{name}, PARAMETERS_{name}, {len(items)}, {fails:d}, {destroys:d}, '
        f"{function.varies:d}}},",
    )


def claims(api: Api) -> Iterator[str]:
    members = [member for enum in api.enums.values() for member in enum.members]
    for constant in [*api.constants.values(), *members]:
        yield f"CLAIM({constant.name}, {constant.value}),"
    for struct in api.structs.values():
        yield f"CLAIM(sizeof({struct.name}), {struct.size}),"
        for item in struct.fields:
            pointer = f"{item.type} (*)[{item.length}]" if item.length else f"{item.type} *"
            yield f"CLAIM(OFFSET({struct.name}, {item.name}, {pointer}), {item.offset}),"


def main() -> None:
    api = load()
    used = {base(item) for function in api.functions.values() for item in function.parameters}
    for name in sorted(used - set(api.handles)):
        print(type_table(api, name))
    tables, rows = zip(*(function_table(function) for function in api.functions.values()))
    print(*tables, "static const Function FUNCTIONS[] = {", *rows, "};", sep="\n")
    print("static const Claim CLAIMS[] = {", *claims(api), "};", sep="\n")


if __name__ == "__main__":
    main()
