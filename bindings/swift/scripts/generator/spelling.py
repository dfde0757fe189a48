"""How C names, comments and signatures are spelt in Swift."""

import re
import textwrap

from choices import TYPE_NAMES

WIDTH = 110


def camel(name: str) -> str:
    first, *rest = name.lower().split("_")
    return first + "".join(word.upper() if word in ("hp", "id") else word.capitalize() for word in rest)


def type_name(name: str) -> str:
    return TYPE_NAMES.get(name, re.sub("Id$", "ID", name.removeprefix("Stk")))


def doc(text: str) -> list[str]:
    text = re.sub(r"`(?:stk_)?([a-z0-9_]+|[A-Z_]+)`", lambda name: f"`{camel(name[1])}`", text)
    text = re.sub(r", with bit `[^`]*` for each", "", text).replace("null", "nil")
    text = re.sub(r"^Read only: (.)", lambda letter: letter[1].upper(), text)
    return [f"/// {line}" for line in textwrap.wrap(text, WIDTH - 8)]


def indent(lines: list[str]) -> list[str]:
    return [f"  {line}" if line else "" for line in lines]


def block(opening: str, *members: list[str]) -> list[str]:
    """Braces round members, with an empty line between each two."""
    body = [line for member in members for line in ["", *member]][1:]
    return [f"{opening} {{", *indent(body), "}"]


def function(opening: str, parameters: list[str], closing: str, body: list[str]) -> list[str]:
    one_line = f"{opening}({', '.join(parameters)}){closing}"
    if len(one_line) <= WIDTH - 4:
        return block(one_line, body)
    listed = [f"{parameter}," for parameter in parameters[:-1]] + parameters[-1:]
    return [f"{opening}(", *indent(listed), *block(f"){closing}", body)]
