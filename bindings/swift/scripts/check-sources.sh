#!/usr/bin/env bash
# Checks that the Swift sources have kept up with api/api.json, and that this check would notice if not.
set -euo pipefail

generate=(env PYTHONPATH=api python3 -B bindings/swift/scripts/generator/generate.py --check)
"${generate[@]}"

mkdir -p build/swift
grown=build/swift/grown.json
sed -e 's/^ *{"name": "STK_EVENT_HIT",/{"name": "STK_EVENT_NOVEL", "short": "NOVEL", "value": 63},&/' \
  -e 's/^ *"functions": \[/&{"name": "stk_novel", "returns": "void", "parameters": []},/' api/api.json >$grown
if problems=$("${generate[@]}" --api $grown 2>&1); then
  echo "An API with a new function passed the check." >&2
  exit 1
fi
for expected in "stk_novel has no Swift counterpart" "Constants.swift is stale"; do
  grep -q "$expected" <<<"$problems" || { echo "The check did not say '$expected': $problems" >&2 && exit 1; }
done
