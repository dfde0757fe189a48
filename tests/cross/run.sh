#!/usr/bin/env bash
# Plays the same replays on four builds of the library, and compares the state hash of every tick.
# Usage, from the repository's root and under cross.sh: run.sh EXAMPLES_DIR LIB_DIR DEBUG_LIB_DIR
set -euo pipefail

examples=$1 lib_dir=$2 debug_lib_dir=$3
out=build/cross
arm_dir=$CARGO_TARGET_DIR/aarch64-unknown-linux-gnu/quick
wasm=$CARGO_TARGET_DIR/wasm32-unknown-unknown/quick/stockade.wasm
legs=(debug arm64 wasm release)
games=(boss survivors dungeon maze zoo builds melee play-game play-dungeon play-danmaku commands)
RESUMED_TICKS=60

fail() {
  echo "FAILED: $1" >&2
  exit 1
}

build() {
  local flags
  read -ra flags <<<"${CFLAGS:-}"
  flags+=(-std=c99 -O1 -Iinclude -Iexamples-c tests/cross/play.c examples-c/common/host.c -lstockade)
  tests/cross/libraries.sh
  cc "${flags[@]}" -L"$lib_dir" -o $out/play
  aarch64-linux-gnu-gcc "${flags[@]}" -L"$arm_dir" -o $out/play-arm64
}

# on LEG ARGUMENT...
on() {
  case $1 in
  release) LD_LIBRARY_PATH=$lib_dir $out/play "${@:2}" ;;
  debug) LD_LIBRARY_PATH=$debug_lib_dir $out/play "${@:2}" ;;
  arm64) qemu-aarch64 -L /usr/aarch64-linux-gnu -E LD_LIBRARY_PATH="$arm_dir" $out/play-arm64 "${@:2}" ;;
  wasm) node tests/cross/play.mjs "$wasm" "${@:2}" ;;
  esac
}

play() {
  local leg=$1 game=$2 began=$SECONDS
  on "$leg" replay "$out/$game.replay" "$out/$game.$leg.snapshot" >"$out/$game.$leg.hashes"
  echo "$game on $leg: $(tail -n 1 "$out/$game.$leg.hashes") ($((SECONDS - began)) s)"
}

resume() {
  local leg=$1 game=$2 maker
  for maker in "${legs[@]}"; do
    on "$leg" resume "$out/$game.$maker.snapshot" $RESUMED_TICKS >"$out/$game.$leg.from-$maker"
  done
}

# everywhere FUNCTION calls it with each leg and game, all at once.
everywhere() {
  local leg game job jobs=() status=0
  for leg in "${legs[@]}"; do
    for game in "${games[@]}"; do
      "$1" "$leg" "$game" &
      jobs+=($!)
    done
  done
  for job in "${jobs[@]}"; do wait "$job" || status=$?; done
  [ $status = 0 ] || fail "a build could not $1"
}

# same EXPECTED FILE...
same() {
  local file
  [ -s "$1" ] || fail "$1 is empty"
  for file in "${@:2}"; do
    cmp "$1" "$file" || fail "$file parts from $1: $(diff "$1" "$file" | sed -n 2p)"
  done
}

rm -rf $out
mkdir -p $out
build
tests/cross/vectors.sh arm64 "$arm_dir/libstockade.so"
tests/cross/vectors.sh wasm "$wasm"

tests/cross/record.sh "$examples" $out "$debug_lib_dir/stockade"
everywhere play
everywhere resume

for game in boss survivors dungeon maze zoo builds melee play-game play-dungeon play-danmaku; do
  grep -qF "$(tail -n 1 "$out/$game.release.hashes") outcome" "$out/$game.log" ||
    fail "the replay of $game does not end as its recording did"
done
for game in "${games[@]}"; do
  same "$out/$game.release.hashes" "$out/$game".*.hashes
  same "$out/$game.release.snapshot" "$out/$game".*.snapshot
  same "$out/$game.release.from-release" "$out/$game".*.from-*
done
# The boss fight has no input, so its snapshots resume as its replay goes on.
[ "$(grep -cFxf $out/boss.release.from-release $out/boss.release.hashes)" = $RESUMED_TICKS ] ||
  fail "the boss fight resumes as another fight"
echo "Every hash and snapshot agrees on: ${legs[*]}"
