"""Writes the Swift that mirrors api/api.json, or checks that the binding has kept up with it."""

import argparse
import re
import sys
from pathlib import Path

import records
import values
from choices import NO_COUNTERPART
from description import PATH, Api, load

ROOT = Path(__file__).resolve().parents[4]
SOURCES = ROOT / "bindings/swift/Sources/Stockade"
PREAMBLE = """\
// Written from api/api.json by `make swift-sources`. Do not edit.
// swift-format-ignore-file

import CStockade
"""


def generated(api: Api) -> dict[Path, str]:
    files = {
        "Constants": values.constants(api),
        "Definitions": records.definitions(api),
        "GameMath": values.maths(api),
        "Rows": records.rows(api),
    }
    return {
        SOURCES / f"Generated/{name}.swift": PREAMBLE
        + "".join("\n".join(["", *lines, ""]) for lines in parts)
        for name, parts in files.items()
    }


def gaps(api: Api) -> list[str]:
    """C functions that Swift can't reach, and reasons that no longer apply."""
    code = "".join(path.read_text() for path in SOURCES.rglob("*.swift"))
    code = re.sub(r'//.*|"[^"\n]*"', "", code)
    missing = set(api.functions) - set(re.findall(r"\bstk_\w+", code))
    return [
        *(f"{name} has no Swift counterpart and no stated reason" for name in missing - set(NO_COUNTERPART)),
        *(f"the reason given for {name} no longer applies" for name in set(NO_COUNTERPART) - missing),
    ]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing, and fail if anything is stale")
    parser.add_argument("--api", type=Path, default=PATH)
    arguments = parser.parse_args()
    api = load(arguments.api)
    problems = []
    for path, text in generated(api).items():
        if path.exists() and path.read_text() == text:
            continue
        if arguments.check:
            problems.append(f"{path.relative_to(ROOT)} is stale: run `make swift-sources`")
        else:
            path.write_text(text)
    problems += sorted(gaps(api))
    for problem in problems:
        print(f"Swift binding: {problem}", file=sys.stderr)
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main())
