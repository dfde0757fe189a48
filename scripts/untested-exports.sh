#!/usr/bin/env bash
# Fails, naming them, if the library exports functions that none of the programs calls.
# Usage: untested-exports.sh PROGRAM...
set -euo pipefail

declared=$("$(dirname "$0")/../api/query.sh" exports | sort)
called=$(nm -u "$@" | grep -oE 'stk_[a-z0-9_]+' | sort -u)
missing=$(comm -23 <(echo "$declared") <(echo "$called"))
if [ -n "$missing" ]; then
  printf 'No C test calls:\n%s\n' "$missing" >&2
  exit 1
fi
echo "The C tests call all $(wc -l <<<"$declared" | tr -d ' ') functions."
