#!/usr/bin/env bash
# A RUSTC_WRAPPER that gives libFuzzer the coverage of Stockade, its tool and its parsers, and turns
# their assertions and overflow checks on. The other crates run at full speed, and stable Rust is enough.
set -euo pipefail

case "${CARGO_CRATE_NAME:-}" in
stockade | stockade_fuzz | jsonc_parser | csv_core | postcard)
  exec "$@" -Cpasses=sancov-module -Cdebug-assertions=on -Coverflow-checks=on -Copt-level=2 \
    -Cllvm-args=-sanitizer-coverage-{level=3,inline-8bit-counters,pc-table}
  ;;
*) exec "$@" ;;
esac
