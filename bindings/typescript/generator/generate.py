"""Writes the TypeScript that mirrors api/api.json, or checks that the binding has kept up with it."""

import argparse
import re
import sys
from pathlib import Path

import calls
import data
from choices import CLASSES, NO_COUNTERPART, WRAPPED
from description import PATH, Api, load
from spelling import camel, pascal, type_name

SOURCES = Path(__file__).resolve().parents[1] / "src"
# Each file imports those of these that it uses.
IMPORTS = {
    r"\bC\.": 'import * as C from "../runtime/codecs.js";',
    r"\bP\.": 'import * as P from "../runtime/steps.js";',
    r"\bE\.": 'import * as E from "../runtime/events.js";',
    r"\bRows<": 'import type { Rows } from "../runtime/columns.js";',
    r"\bIds<": 'import type { Ids } from "../runtime/columns.js";',
    r"\bBound\b": 'import { Bound } from "../runtime/handle.js";',
    r"\busable\(": 'import { usable } from "../runtime/machine.js";',
    r"\bplan\(": 'import { plan } from "../runtime/plan.js";',
    r"\bstruct<": 'import { struct, vector } from "../runtime/struct.js";',
    r"extends Table": 'import { Table } from "../runtime/table.js";',
    r": PoolTable\b": 'import type { PoolTable } from "../pools.js";',
    r": World\b": 'import type { World } from "../world.js";',
    r"\bK\.": 'import * as K from "./constants.js";',
    r"\bL\.": 'import * as L from "./layouts.js";',
    r"\bT\.": 'import * as T from "./tables.js";',
    r"\bS\.": 'import type * as S from "./types.js";',
}


def public_names(api: Api) -> dict[str, str]:
    """What TypeScript calls each function and constant that a comment may cite."""
    methods = {c_name: name for _, named in CLASSES.values() for c_name, name in named.items()}
    names = {f"stk_{c_name}": name for c_name, name in (methods | calls.exported(api) | WRAPPED).items()}
    for it in api.constants.values():
        short = it.name.removeprefix("STK_")
        names[it.name] = f"Limits.{pascal(short)}" if it.group == "limit" else short
    for enum in api.enums.values():
        names |= {it.name: f"{type_name(enum.name)}.{pascal(it.short)}" for it in enum.members}
    return names


def generated(api: Api) -> dict[Path, str]:
    files = {
        "constants": data.constants(api),
        "types": data.types(api),
        "layouts": data.layouts(api),
        "tables": data.tables(api),
        "exports": calls.exports(api),
        "methods": calls.methods(api),
        "functions": calls.functions(api, calls.exported(api)),
        "internal": [
            [f"export const NO_ENTRY = {api.constants['STK_NO_ENTRY'].value};"],
            *calls.functions(api, {name: camel(name) for name in calls.internal(api)}),
        ],
    }
    texts, cited = {}, public_names(api)
    for name, parts in files.items():
        body = "".join("\n".join(["", *lines, ""]) for lines in parts)
        body = re.sub(r"(?<=`)\w+(?=`)", lambda word: cited.get(word[0], word[0]), body)
        code = re.sub(r"/\*\*.*?\*/", "", body, flags=re.DOTALL)
        imports = "".join(f"{line}\n" for pattern, line in IMPORTS.items() if re.search(pattern, code))
        preamble = "// Written from api/api.json by `make web-sources`. Do not edit.\n"
        texts[SOURCES / f"generated/{name}.ts"] = preamble + imports + body
    return texts


def gaps(api: Api) -> list[str]:
    """C functions that TypeScript can't reach, and reasons that no longer apply."""
    code = re.sub(r"//.*|\s", "", "".join(path.read_text() for path in SOURCES.glob("*.ts")))
    unused = [name for name in calls.internal(api) if f"internal.{camel(name)}(" not in code]
    return [
        *(f"stk_{name} has no TypeScript counterpart and no stated reason" for name in unused),
        *(
            f"the reason given for {name} no longer applies"
            for name in NO_COUNTERPART
            if f"stk_{name}" not in api.functions
        ),
    ]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing, and fail if anything is stale")
    parser.add_argument("--api", type=Path, default=PATH)
    arguments = parser.parse_args()
    api = load(arguments.api)
    stale = {
        path: text for path, text in generated(api).items() if not path.exists() or path.read_text() != text
    }
    problems = [f"{path.name} is stale: run `make web-sources`" for path in stale if arguments.check] + gaps(
        api
    )
    for path in [] if arguments.check else stale:
        path.write_text(stale[path])
    print(*(f"TypeScript binding: {problem}\n" for problem in problems), sep="", end="", file=sys.stderr)
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main())
