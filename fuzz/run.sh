#!/usr/bin/env bash
# Runs fuzz targets, FUZZ_JOBS at a time, which is two unless it is set. Corpora, logs and findings stay
# in build/fuzz, and a later run goes on from them.
# Usage: run.sh PROGRAM SECONDS TARGET...
set -euo pipefail

# Runs one target, and prints all of its report at once so that two reports do not mix.
fuzz() {
  local program=$1 seconds=$2 target=$3 corpus=build/fuzz/$3 took
  TIMEFORMAT='%0R s, of which %0U s on a core'
  mkdir -p "$corpus"
  if took=$({ time STOCKADE_FUZZ=$target STOCKADE_FUZZ_CORPUS=$corpus "$program" "$corpus" \
    -max_total_time="$seconds" -timeout=60 -len_control=0 -print_final_stats=1 \
    -artifact_prefix="$corpus-" >"$corpus.log" 2>&1; } 2>&1); then
    echo "$target: $(grep -E '^#[0-9]+\s+DONE' "$corpus.log") ($took)"
  else
    printf '%s: failed\n%s\nTo repeat it: STOCKADE_FUZZ=%s %s FILE\n' "$target" \
      "$(grep -vE '^#[0-9]|NEW_FUNC' "$corpus.log" | cut -c 1-400 | tail -n 30)" "$target" "$program"
    return 1
  fi
}
export -f fuzz

# The importers write files for each input, which is much quicker in memory.
if [[ -w /dev/shm ]]; then TMPDIR=/dev/shm; fi
TMPDIR=$(mktemp -d "${TMPDIR:-/tmp}/stockade-fuzz.XXXXXX")
export TMPDIR
trap 'rm -rf "$TMPDIR"' EXIT

printf '%s\n' "${@:3}" | xargs -n 1 -P "${FUZZ_JOBS:-2}" bash -c 'fuzz "$@"' bash "$1" "$2"
