#!/usr/bin/env bash
# The crate from its file and by git URL, and the tool by git URL.
# shellcheck source=tests/install/common.sh
source "$(dirname "$0")/../common.sh"

# The packages' compiled dependencies are reused.
export CARGO_BUILD_TARGET=$HOST

# depends_on NAME SOURCE
depends_on() {
  sed "s|@SOURCE@|$2|" Cargo.toml.in >Cargo.toml
  sed -n '/^\[profile\./,/^$/p' "$ROOT/Cargo.toml" >>Cargo.toml
  cp "stockade-$VERSION/Cargo.lock" .
  plays "$1" cargo run --profile draft
}

new_project rust rust
# A crate's files all have one old date, so with those cargo would take the last build for fresh.
tar -xzmf "$DOWNLOADS/stockade-$VERSION.crate"
depends_on "the crate's file" "path = \"stockade-$VERSION\""
depends_on "the crate by git URL" "git = \"$URL\", tag = \"v$VERSION\""

cargo install --locked --git "$URL" --tag "v$VERSION" --features cli --profile draft --root tool stockade
[ "$(tool/bin/stockade --version)" = "stockade $VERSION" ] || fail "the tool has another version"
hash_of_run() {
  tool/bin/stockade run fight.json --seed 0 --ticks 600 | sed -n '$s/.* hash \([0-9a-f]*\).*/\1/p'
}
plays "the tool by git URL" hash_of_run
