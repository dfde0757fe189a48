"""Builds each target's libraries into a folder of its own, which may then be copied between machines."""

from __future__ import annotations

import json
import os
import shutil
import tempfile
from pathlib import Path

import hide
import inspection
import link
from project import CARGO_OUTPUT, ROOT, Failure, run, source_digest
from targets import ALL, OLDEST, Target, can_build, can_link

# The folder of each target that has libraries.
Libraries = dict[Target, Path]
STAMP = "sources.sha256"


def folder_of(target: Target, profile: str) -> Path:
    return ROOT / "build/native" / profile / target.name


def is_current(folder: Path) -> bool:
    return (folder / STAMP).is_file() and (folder / STAMP).read_text() == source_digest()


def compile_crate(target: Target, profile: str) -> None:
    """Asks for one crate type, because cargo skips link-time optimisation beside an rlib."""
    systems = {"IPHONEOS_DEPLOYMENT_TARGET": OLDEST["ios"], "MACOSX_DEPLOYMENT_TARGET": OLDEST["macos"]}
    cargo = ["cargo", "rustc", "--locked", "--lib", "--profile", profile]
    if profile == "release":
        # Panic messages name source files, which would otherwise be under the builder's home.
        home = Path(os.environ.get("CARGO_HOME", Path.home() / ".cargo"))
        run("cargo", "fetch", "--locked")
        flags = [f"--remap-path-prefix={crates}=crates" for crates in sorted(home.glob("registry/src/*"))]
        cargo += ["--config", f"target.'cfg(all())'.rustflags={json.dumps(flags)}"]
    kind = "cdylib" if target.system == "web" else "staticlib"
    run(*cargo, "--crate-type", kind, "--target", target.triple, env=systems if target.is_apple else {})


def finish(target: Target, profile: str, folder: Path) -> None:
    """Turns what cargo made into the libraries that are shipped."""
    compiled = CARGO_OUTPUT / target.triple / ("debug" if profile == "dev" else profile)
    if target.system == "web":
        shutil.copy(compiled / target.shared, folder)
        return
    with tempfile.TemporaryDirectory() as scratch:
        library = compiled / ("stockade.lib" if target.system == "windows" else target.static)
        hide.runtime(target, library, folder / target.static, Path(scratch))
        if can_link(target):
            link.shared(target, folder, Path(scratch))


def build(targets: list[Target], profile: str) -> Libraries:
    """Builds these targets, or else all that can be built, and adds those from another machine."""
    wanted: Libraries = {}
    stale: list[Target] = []
    for target in targets or ALL:
        folder = folder_of(target, profile)
        is_buildable, has_shared = can_build(target), (folder / target.shared).exists()
        is_linkable = is_buildable and can_link(target)
        if is_current(folder) and (has_shared or not is_linkable):
            wanted[target] = folder
        elif (has_shared and not is_linkable) or (folder.exists() and not is_buildable):
            raise Failure(f"{folder} is from other sources, and needs an SDK. Replace it, or delete it.")
        elif is_buildable:
            wanted[target] = folder
            stale.append(target)
        elif targets:
            raise Failure(f"This machine cannot build {target.name}. See docs/reference/platforms.md.")
        else:
            print(f"{target.name}: left out, since this machine cannot build it")

    digest = source_digest()
    for target in stale:
        compile_crate(target, profile)
        shutil.rmtree(wanted[target], ignore_errors=True)
        wanted[target].mkdir(parents=True)
        finish(target, profile, wanted[target])
        inspection.check(target, wanted[target])
        (wanted[target] / STAMP).write_text(digest)
    for target, folder in wanted.items():
        print(f"{target.name}:", *sorted(file.name for file in folder.iterdir() if file.name != STAMP))
    return wanted
