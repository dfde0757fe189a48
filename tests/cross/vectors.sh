#!/usr/bin/env bash
# Checks that the hot loops of a build work on four lanes at once: NEON on ARM64, simd128 on WebAssembly.
# Usage, under cross.sh: vectors.sh arm64|wasm LIBRARY
set -euo pipefail

machine=$1 library=$2
declare -A patterns=(
  [arm64 multiply]='fmul.*4s' [arm64 compare]='fcmg[te].*4s' [arm64 root]='fsqrt.*4s' [arm64 divide]='fdiv.*4s'
  [wasm multiply]='f32x4[.]mul' [wasm compare]='f32x4[.][lg][te]' [wasm root]='f32x4[.]sqrt' [wasm divide]='f32x4[.]div'
)
# Each line: a hot loop, a pattern for the function that holds it, and what it must do in four lanes.
loops='pairs crowd::pairs::fill\b multiply compare
separation crowd::separate::.*::separate\b multiply root divide
steering crowd::steer::.*::steer\b multiply root divide
nearest crowd::steer::.*::packs\b multiply compare
sweep combat::coasting::sweep\b multiply root compare'

# Each instruction on vectors of floats, after the name of its function.
listing=$(llvm-objdump --disassemble --demangle --no-show-raw-insn "$library" |
  awk '/>:$/ { name = $0; next } /[.]4s|f32x4/ { print name, $0 }')

status=0
while read -r loop functions operations; do
  counts=
  for operation in $operations; do
    count=$(grep -cE "$functions.*>: .*${patterns[$machine $operation]}" <<<"$listing") || {
      echo "FAILED: $loop on $machine: no function like $functions has a four-lane $operation." \
        "Either it is scalar, or it was inlined into a function of another name." >&2
      status=1
    }
    counts+=", $count $operation"
  done
  echo "$loop on $machine, four-lane instructions:${counts#,}"
done <<<"$loops"
exit $status
