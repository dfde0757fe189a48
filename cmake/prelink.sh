#!/bin/sh
# Merges Rust's static library into one object whose only global symbols are the header's functions, so
# that a program can link a second Rust library. LD, OBJCOPY and AR name the target's tools.
# Usage: prelink.sh INPUT OUTPUT elf | prelink.sh INPUT OUTPUT mach-o CPU PLATFORM OLDEST_VERSION
set -eu

input=$1 output=$2 format=$3
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
object=$scratch/stockade.o
functions=$(sh "$(dirname "$0")/../api/query.sh" exports)
rm -f "$output"

if [ "$format" = elf ]; then
  set --
  for name in $functions; do set -- "$@" -u "$name"; done
  # A section group that survived would be swapped for another library's copy, which is then not ours.
  "${LD:-ld}" -r --gc-sections --force-group-allocation --strip-debug "$@" "$input" -o "$object"
  "${OBJCOPY:-objcopy}" --wildcard --keep-global-symbol='stk_*' --remove-section='.llvm*' "$object"
  # Code that was dropped leaves its imports behind.
  "${OBJCOPY:-objcopy}" --wildcard --strip-unneeded-symbol='[!_.]*' --keep-symbol='stk_*' "$object"
  "${AR:-ar}" crsD "$output" "$object"
else
  set -- -arch "$4" -platform_version "$5" "$6" "$6"
  for name in $functions; do set -- "$@" -u "_$name"; done
  "${LD:-ld}" -r -S -Z -exported_symbol '_stk_*' "$@" "$input" -o "$object"
  ZERO_AR_DATE=1 "${AR:-ar}" crs "$output" "$object"
fi
