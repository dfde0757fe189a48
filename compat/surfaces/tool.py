"""The tool's commands, arguments and flags, from its help."""

from __future__ import annotations

import re
from collections.abc import Iterator
from pathlib import Path

from .shell import run


def current() -> Iterator[str]:
    program = "target/debug/stockade"
    top = run(program, "-h")
    yield from facts(top)
    for command in re.findall(
        r"^  (\w+)  ", top.partition("Commands:")[2].partition("\n\n")[0], re.MULTILINE
    ):
        if command != "help":
            yield from facts(run(program, command, "-h"))


def of(file: Path) -> Iterator[str]:
    return facts(file.read_text())


def facts(page: str) -> Iterator[str]:
    usage = page.partition("Usage: ")[2].partition("\n")[0]
    command = re.split(r" [-\[<]", usage)[0]
    required = re.sub(r"<\w+>", "VALUE", re.sub(r" \[\w+\](\.\.\.)?", "", usage.removeprefix(command)))
    yield f"{command} needs only{required or ' itself'}"
    for place, more in enumerate(re.findall(r"^  [\[<]\w+[\]>](\.\.\.)?", page, re.MULTILINE), 1):
        yield f"{command} takes argument {place}{more}"
    for short, long, value, about in re.findall(
        r"^ +(?:(-\w), )?(--[\w-]+)( <[^>]+>)?(.*)", page, re.MULTILINE
    ):
        yield from (f"{command} {flag}{' VALUE' if value else ''}" for flag in (short, long) if flag)
        yield from (f"{command} {long} defaults to {it}" for it in re.findall(r"\[default: (\S+)\]", about))
