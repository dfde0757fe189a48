#!/usr/bin/env bash
# Grows a copy of the library by the steps of docs/contributing.md. Then the released files must read as they
# did, hashes included, and each addition must count once it is used.
set -euo pipefail
cd "$(dirname "$0")/../.."

copy=build/growth
rm -rf "$copy"
mkdir -p "$copy/tests"
cp -R Cargo.lock build.rs cbindgen.toml src "$copy"
cp -R tests/fixtures tests/released tests/save tests/growth/grown.rs "$copy/tests"
# With no tool and only a Rust library, its files have names of their own beside the real one's.
rm -r "$copy/src/bin"
awk -v RS= -v ORS='\n\n' '!/\[lib\]|\[\[(bin|test)\]\]|\[workspace\]/' Cargo.toml >"$copy/Cargo.toml"
echo '[workspace]' >>"$copy/Cargo.toml"

# Usage: edit FILE SED-SCRIPT. It fails if that changes nothing.
edit() {
  sed -E "$2" "$copy/src/$1" >"$copy/edited"
  if cmp -s "$copy/edited" "$copy/src/$1"; then
    echo "$0: '$2' no longer matches src/$1" >&2
    exit 1
  fi
  mv "$copy/edited" "$copy/src/$1"
}

# Usage: store_last ROW FIELD
store_last() {
  edit files/saves/rows.rs "/^    $1 = /,/}/ { /;/ s/}/, $2 }/; /;/! s/}/; $2 }/; }"
}

# A field, at the front of a row of the state.
edit state/actors.rs 's/struct Vitals \{/& pub(crate) mana: u64,/'
store_last Vitals mana

# A field of a definition, and one of a command's rows.
edit model/defs/weapons.rs '/pub struct PickupDef /,/^}/ s/^}/pub shine: u64 }/'
edit model/defs/weapons.rs '/^impl PickupDef /,/^}/ s/Self \{ size/Self { shine: 0, size/'
edit model/rows/weapons.rs '/pub struct PickupSpawn /,/^}/ s/^}/pub luck: u64 }/'

# A list in a definition.
edit model/defs/patterns.rs 's/pub struct Pattern \{/& #[serde(skip)] pub marks: Vec<u32>,/'
for file in model/defs/builtin.rs files/content/format/mod.rs ffi/defs.rs; do
  edit "$file" 's/Pattern \{/& marks: Vec::new(),/'
done
edit files/saves/definitions.rs 's/Pattern \{ 1 parts/&, 20 marks/'

# A table, before all the others.
edit state/mod.rs 's/struct State \{/& pub(crate) scores: Vec<u64>,/'
edit files/saves/tables.rs 's/^tables! \{/& b"SCOR" Future "score" = scores;/'
edit files/saves/tables.rs 's/let State \{/& scores: _,/'

# A command, before all the others. It adds a score, and gives the first actor mana.
edit model/command.rs "s/enum Command<'a> \\{/& Score(u64, u64),/"
edit files/saves/log.rs 's/^opcodes! \{/& 900 Score(1 score, 2 mana);/'
edit world/dispatch.rs 's/^        Step => \{\}/& Score(score, mana) => { \
  state.scores.extend((*score > 0).then_some(score)); state.actors.vitals[0].mana = *mana; }/'
edit world/mod.rs 's/^impl World \{/& \
  pub fn score(\&mut self, a: u64, b: u64) { self.apply(\&Command::Score(a, b)).unwrap(); }/'

CARGO_TARGET_DIR=$PWD/target cargo test --offline --manifest-path "$copy/Cargo.toml" \
  --config 'profile.dev.package.stockade.debug=false' --all-features --test released --test grown 2>"$copy/log" ||
  { cat "$copy/log" >&2 && exit 1; }
