"""Writes the ids, the named constants and the pure maths."""

import re

from choices import CONSTANT_NAMES, NOT_MIRRORED
from description import Api, Constant, Enum, Function, Struct
from spelling import block, camel, doc, function, type_name


def identifier(struct: Struct) -> list[str]:
    bits = "UInt64" if struct.fields[0].type == "uint64_t" else "UInt32"
    return doc(struct.doc.removesuffix(" Zero is null.")) + block(
        f"public struct {type_name(struct.name)}: Hashable, Sendable, CLayout",
        [f"typealias Raw = {struct.name}"],
        ["/// Opaque. Store or send it to name the same thing later.", f"public let bits: {bits}"],
        ["/// The id that has these bits.", f"@inlinable public init(bits: {bits}) {{ self.bits = bits }}"],
        [f"@inlinable var raw: {struct.name} {{ .init(bits: bits) }}"],
        ["@inlinable var nonNull: Self? { bits == 0 ? nil : self }"],
    )


def constant_name(item: Constant, prefix: str) -> str:
    return CONSTANT_NAMES.get(item.name, camel(item.short or item.name.removeprefix(prefix)))


def constant_set(
    name: str, about: str, items: list[Constant], prefix: str = "", flags: bool = False
) -> list[str]:
    """A struct and not an enum, so that a value from a newer library is no trap."""
    names = [constant_name(item, prefix) for item in items]
    raw = "Int32" if items[0].type == "int32_t" else "UInt32"
    members = [
        ["/// The value in C.", f"public let rawValue: {raw}"],
        [
            "/// Takes any value, known to this release or not.",
            f"@inlinable public init(rawValue: {raw}) {{ self.rawValue = rawValue }}",
        ],
    ]
    for item, swift in zip(items, names):
        value = f"@inlinable public static var {swift}: Self {{ Self(rawValue: {raw}({item.name})) }}"
        members.append([*doc(item.doc), value])
    if flags:
        return doc(about) + block(f"public struct {name}: OptionSet, Hashable, Sendable", *members)
    cases = [f'case .{swift}: "{swift}"' for swift in names]
    switch = ["switch self {", *cases, 'default: "unknown(\\(rawValue))"', "}"]
    members.append(["/// Its name.", *block("public var description: String", switch)])
    conformances = "RawRepresentable, Hashable, Sendable, CustomStringConvertible"
    return doc(about) + block(f"public struct {name}: {conformances}", *members)


def enum(described: Enum) -> list[str]:
    return constant_set(type_name(described.name), described.doc, described.members, flags=described.flags)


def constants(api: Api) -> list[list[str]]:
    def group(name: str) -> list[Constant]:
        return [item for item in api.constants.values() if item.group == name]

    limits = [
        [*doc(item.doc), f"public static let {camel(item.name[4:])} = Int({item.name})"]
        for item in [*group("limit"), api.constants["STK_UNLIMITED"]]
    ]
    failures = [status for status in group("status") if status.name != "STK_OK"]
    return [
        *(identifier(struct) for struct in api.structs.values() if struct.id),
        *(enum(described) for described in api.enums.values() if described.name not in NOT_MIRRORED),
        constant_set("StatusCode", "Why a call failed.", failures, "STK_ERROR_"),
        constant_set("PickMode", "How several picks treat each other.", group("pick_mode"), "STK_PICK_"),
        doc("The library's stated limits.") + block("public enum StockadeLimits", *limits),
    ]


def is_pure_maths(call: Function) -> bool:
    takes_reals = all(item.c_type == "double" for item in call.parameters)
    return takes_reals and not call.varies and (call.returns == "double" or call.holds == "boolean")


def maths(api: Api) -> list[list[str]]:
    members = []
    for call in filter(is_pure_maths, api.functions.values()):
        names = [camel(item.name) for item in call.parameters]
        labelled = len(names) > 3 or (len(names) > 1 and all(len(name) > 3 for name in names))
        parameters = [f"{'' if labelled else '_ '}{name}: Double" for name in names]
        result, test = ("Double", "") if call.returns == "double" else ("Bool", " != 0")
        opening = f"@inlinable public static func {camel(call.name[4:])}"
        body = [f"{call.name}({', '.join(names)}){test}"]
        about = re.sub(r"^1 if (.*), else 0", r"Whether \1", call.doc)
        members.append(doc(about) + function(opening, parameters, f" -> {result}", body))
    about = "Easing, geometry and progression curves, with the same bits on every device. None can fail."
    return [doc(about) + block("public enum GameMath", *members)]
