"""Fails if a surface has lost a fact of its baseline, or if this check would not notice that."""

from __future__ import annotations

import argparse
import re
import sys
from pathlib import Path
from types import ModuleType

from facts import broken
from surfaces import c, content, csharp, rust, swift, tool, typescript
from surfaces.shell import SCRATCH

SURFACES = {
    module.__name__.rpartition(".")[2]: module
    for module in (c, content, csharp, rust, swift, tool, typescript)
}


def prove(name: str, surface: ModuleType) -> list[str]:
    """Lists the probe as it was, as it has grown and as it is broken. See probes/README.md."""
    probe = next(Path("compat/probes").glob(f"{name}.*"))
    lines = [re.split(r" +// @", line) + [""] for line in probe.read_text().splitlines()]

    def listing(*tags: str) -> set[str]:
        file = SCRATCH / f"probe{probe.suffix}"
        file.write_text(
            "".join(f"{code}\n" for code, tag, *_ in lines if tag.partition(" ")[0] in ("", *tags))
        )
        return set(surface.of(file))

    before, grown = listing("before", "kept"), listing("kept", "added")
    problems = [f"an addition was taken for a break of `{fact}`" for fact in broken(before, grown)]
    if grown <= before:
        problems.append("the additions were not seen")
    found = "\n".join(broken(before, listing("breaks")))
    wanted = [tag.partition(" ")[2] for _, tag, *_ in lines if " " in tag]
    return problems + [f"the break of `{words}` was not seen" for words in wanted if words not in found]


def check(name: str, surface: ModuleType, write: bool) -> list[str]:
    file = Path(f"compat/baselines/{name}.txt")
    baseline = set() if write and not file.exists() else set(file.read_text().splitlines())
    current = set(surface.current())
    problems = [f"programs rely on `{fact}`, which no longer holds" for fact in broken(baseline, current)]
    if problems:
        return problems
    new = len(current - baseline)
    print(f"{name}: {len(baseline)} facts hold" + (f", and `make baselines` adds {new}" if new else ""))
    if write:
        file.write_text("".join(f"{fact}\n" for fact in sorted(current)))
        return []
    return prove(name, surface)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--write", action="store_true", help="add what is new to the baselines")
    parser.add_argument("surfaces", nargs="+", choices=SURFACES)
    arguments = parser.parse_args()
    SCRATCH.mkdir(parents=True, exist_ok=True)
    problems = [
        f"{name}: {problem}"
        for name in arguments.surfaces
        for problem in check(name, SURFACES[name], arguments.write)
    ]
    for problem in problems:
        print(problem, file=sys.stderr)
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main())
