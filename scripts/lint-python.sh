#!/usr/bin/env bash
# Runs ruff and mypy on a file or folder of Python, from a virtual environment in build/.
# Usage: lint-python.sh PATH
set -euo pipefail

tools=build/python
if [ ! -x $tools/bin/mypy ]; then
  # ensurepip is no program, so need.sh installs its package whenever it is asked to.
  python3 -c 'import ensurepip' 2>/dev/null || scripts/need.sh ensurepip:python3-venv
  python3 -m venv --clear $tools
  $tools/bin/pip install --quiet --disable-pip-version-check ruff==0.17.8 mypy==2.5.0
fi
scripts=$1
$tools/bin/ruff format --no-cache --check "$scripts"
$tools/bin/ruff check --no-cache "$scripts"
MYPYPATH=api $tools/bin/mypy --strict --cache-dir $tools/cache "$scripts"
