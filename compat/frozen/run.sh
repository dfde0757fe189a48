#!/usr/bin/env bash
# Builds the program in this folder against the first release's header, and runs it on today's library.
# Usage, from the repository's root: run.sh LIB_DIR
set -euo pipefail

here=$(dirname "$0")
out=build/compat
read -ra flags <<<"${CFLAGS:-}"
mkdir -p $out

# Taking the address of every function of that release makes the linker look for them all.
{
  echo '#include "stockade.h"'
  echo 'void (*const every_function[])(void) = {'
  sed 's/.*/(void (*)(void))&,/' "$here/exports.txt"
  echo '};'
} >$out/every_function.c

"${CC:-cc}" -std=c99 "${flags[@]}" -I"$here" "$here/program.c" $out/every_function.c -o $out/frozen \
  -L"$1" -Wl,-rpath,"$1" -lstockade -lm
$out/frozen
