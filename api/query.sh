#!/bin/sh
# Prints one fact of api.json for a shell script. It needs only sed, since CMake runs it on users' machines.
# Usage: query.sh exports | abi-version
set -eu

case ${1:-} in
exports) pick='s/^ *"name": "\(stk_[a-z0-9_]*\)",.*/\1/p' ;;
abi-version) pick='s/^ *"abi_version": \([0-9]*\),.*/\1/p' ;;
*) sed -n 's/^# Usage/Usage/p' "$0" >&2 && exit 2 ;;
esac
answer=$(sed -n "$pick" "$(dirname "$0")/api.json")
echo "${answer:?api.json has no $1}"
