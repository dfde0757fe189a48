"""Builds Stockade's native libraries and packages. docs/reference/packages.md says what each command makes.

`native`, `packages` and `xcframework` run under scripts/toolchain/dist.sh.
"""

from __future__ import annotations

import argparse
import hashlib
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import c_package
import csharp
import native
import tags
import targets
import web
import xcframework
from project import CARGO_OUTPUT, ROOT, VERSION, Failure, run

BUILD = ROOT / "build"
PACKAGES = BUILD / "dist"


def replace(old: Path, new: Path) -> None:
    """Called last, so that a failed build leaves the last good result in place."""
    shutil.rmtree(old, ignore_errors=True)
    new.rename(old)


def pack_crate(profile: str, out: Path) -> None:
    # Cargo 1.93 writes over an old crate without truncating it, which leaves junk after a shorter one.
    shutil.rmtree(CARGO_OUTPUT / "package", ignore_errors=True)
    # Verifying compiles every dependency once more. The install test builds the crate itself.
    run("cargo", "package", "--locked", "--allow-dirty", *(["--no-verify"] if profile == "draft" else []))
    shutil.copy(CARGO_OUTPUT / f"package/stockade-{VERSION}.crate", out)


def pack_all(libraries: native.Libraries, profile: str, scratch: Path) -> None:
    out = scratch / "dist"
    out.mkdir()
    for target, folder in libraries.items():
        c_package.pack(target, folder, scratch, out)
    xcframework.pack(libraries, scratch, out)
    csharp.pack_unity(libraries, scratch, out)
    csharp.pack_nuget(libraries, scratch, out)
    web.pack(libraries, scratch, out)
    pack_crate(profile, out)
    if (ROOT / ".git").exists():
        (out / tags.COMMIT).write_text(tags.describe_checkout() + "\n")
    sums = [
        f"{hashlib.sha256(file.read_bytes()).hexdigest()}  {file.name}\n" for file in sorted(out.iterdir())
    ]
    (out / "SHA256SUMS").write_text("".join(sums))
    replace(PACKAGES, out)
    for file in sorted(PACKAGES.iterdir()):
        print(f"{file.stat().st_size / 1e6:6.1f} MB  {file.relative_to(ROOT)}")


def main(command: str, words: list[str], profile: str) -> None:
    if command == "tags":
        return tags.make(PACKAGES)
    if command == "install":
        staged = c_package.stage(profile)
        for prefix in words:
            c_package.install(staged, Path(prefix).expanduser())
        return
    chosen = targets.choose(words)
    if command == "xcframework":
        apple = [target for target in chosen or targets.ALL if target.is_apple]
        chosen = [t for t in apple if chosen or targets.can_build(t) or native.folder_of(t, profile).exists()]
        if not chosen:
            raise Failure("An XCFramework needs at least one Apple target.")
    libraries = native.build(chosen, profile)
    with tempfile.TemporaryDirectory(dir=BUILD) as scratch:
        if command == "packages":
            pack_all(libraries, profile, Path(scratch))
        elif command == "xcframework":
            replace(BUILD / xcframework.FRAMEWORK, xcframework.assemble(libraries, Path(scratch)))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--profile", default="release", help="the cargo profile")
    parser.add_argument("command", choices=["native", "packages", "xcframework", "install", "tags"])
    parser.add_argument("words", nargs="*", metavar="TARGET", help="the targets, or for install the prefix")
    arguments = parser.parse_args()
    try:
        main(arguments.command, arguments.words, arguments.profile)
    except (Failure, OSError) as problem:
        sys.exit(str(problem))
    except subprocess.CalledProcessError as failed:
        print(f"{failed.cmd[0]} failed with status {failed.returncode}.", file=sys.stderr)
        # A toolchain script's 77 passes through to optional.sh.
        sys.exit(77 if failed.returncode == 77 else 1)
