#!/usr/bin/env bash
# Builds the library for ARM64 and WebAssembly. Run it from the repository's root, under cross.sh.
set -euo pipefail

CARGO_INCREMENTAL=0 cargo build --locked --lib --profile quick \
  --target aarch64-unknown-linux-gnu --target wasm32-unknown-unknown
