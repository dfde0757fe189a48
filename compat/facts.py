"""Decides whether one listing of a surface keeps the promises of another.

A listing is a set of facts, each a line that a program may rely on. An addition only adds lines. Where
an addition would itself break a program, such as a new case of a closed enum, the whole set is one line.
"""

from __future__ import annotations

import re

AT_LEAST = " >= "
AT_MOST = " <= "


def constant(name: str, value: str) -> str:
    """The fact of a constant's value. Limits, versions and the set of all layers may rise."""
    rises = re.search(r"(^|^STK_|::)MAX_|Limits\.Max|(VERSION|Version|FLAG_ALL|Flags\.All)$", name)
    return f"constant {name}{AT_LEAST if rises else ' = '}{value}"


def broken(baseline: set[str], current: set[str]) -> list[str]:
    """The facts of the baseline that no longer hold."""
    new = current - baseline
    return sorted(fact for fact in baseline - current if not any(covers(other, fact) for other in new))


def covers(new: str, old: str) -> bool:
    for sign, way in (AT_LEAST, 1), (AT_MOST, -1):
        name, found, bound = old.partition(sign)
        if found:
            return new.startswith(name + sign) and way * float(new.partition(sign)[2]) >= way * float(bound)
    # A call whose parameters are parted by semicolons may gain ones that have defaults.
    before, after = old.split("; "), new.split("; ")
    return len(before) > 1 and before == [part for part in after if part in before or " = " not in part]
