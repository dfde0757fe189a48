"""The npm package's entries, types and constants. declarations.ts lists them with the compiler's API."""

from __future__ import annotations

import json
import shutil
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from facts import constant

from .shell import SCRATCH, run

WEB = "scripts/toolchain/web.sh"
PACKAGE = Path("bindings/typescript")
BUILT = SCRATCH / "typescript"
# `Columns` is computed from its row, so what it takes shows only in an instance.
ENTRY = """
import type { ActorId, Columns, DefId, NumberSet, Vec2 } from "./browser.js";
export * from "./browser.js";
export { init as inlineInit } from "./inline.js";
export interface SampleColumns
  extends Columns<{ amount: number; actor: ActorId; def: DefId; point: Vec2; teams: NumberSet }> {}
"""


def current() -> Iterator[str]:
    yield from (f"entry {name}" for name in json.loads((PACKAGE / "package.json").read_text())["exports"])
    folder = BUILT / "package"
    shutil.rmtree(folder, ignore_errors=True)
    run(WEB, "tsc", "-p", PACKAGE, "--outDir", folder)
    # Nothing here loads the WebAssembly.
    (folder / "packed.js").write_text('export default "";\n')
    (folder / "entry.d.ts").write_text(ENTRY)
    (folder / "entry.js").write_text(
        "\n".join(line for line in ENTRY.splitlines() if line.startswith(("export *", "export {")))
    )
    yield from listing(folder / "entry.d.ts", folder / "entry.js")


def of(file: Path) -> Iterator[str]:
    build(file, "--declaration")
    return listing(BUILT / f"{file.stem}.d.mts", BUILT / f"{file.stem}.mjs")


def build(file: Path, *options: str) -> None:
    flags = ("--strict", "--target", "es2022", "--module", "nodenext", "--skipLibCheck")
    run(WEB, "tsc", *flags, *options, "--rootDir", file.parent, "--outDir", BUILT, file)


@cache
def lister() -> Path:
    build(Path("compat/surfaces/declarations.ts"), "--types", "node")
    return BUILT / "declarations.js"


def listing(declarations: Path, module: Path) -> Iterator[str]:
    for line in run(WEB, "node", lister(), declarations, module).splitlines():
        kind, name, *value = line.split()
        yield constant(name, value[-1]) if kind == "constant" else line
