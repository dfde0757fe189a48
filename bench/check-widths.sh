#!/usr/bin/env bash
# Fails unless each peer's solver has 256-bit arithmetic in the build for AVX2, and only 128-bit in the default one.
# Usage: check-widths.sh DEFAULT_PROGRAM AVX2_PROGRAM
set -euo pipefail

# Prints how many packed multiplications of 128 and of 256 bits are in the functions whose names match a pattern.
multiplications() {
  objdump --disassemble --demangle --no-show-raw-insn "$1" | awk -v pattern="$2" '
    />:$/ { inside = $0 ~ pattern }
    inside && /mulps/ { /ymm/ ? wide++ : narrow++ }
    END { print narrow + 0, wide + 0 }'
}

for peer in 'rapier2d:rapier2d::dynamics::solver' 'box2d:<b2[A-Za-z]*Contact'; do
  name=${peer%%:*} pattern=${peer#*:}
  read -r narrow stray < <(multiplications "$1" "$pattern")
  read -r _ wide < <(multiplications "$2" "$pattern")
  echo "$name multiplies 256 bits in $wide places with AVX2. By default it does in $stray, and 128 bits in $narrow."
  if ((narrow == 0 || stray > 0 || wide < narrow / 4)); then
    echo "The builds of $name are not of the widths that they should be." >&2
    exit 1
  fi
done
