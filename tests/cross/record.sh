#!/usr/bin/env bash
# Records the games that other builds must replay to the same bits, each as NAME.replay beside its NAME.log.
# Usage, from the repository's root: record.sh EXAMPLES_DIR OUT_DIR [TOOL]
set -euo pipefail

examples=$1 out=$2 tool=${3:-}

"$examples/boss" --record "$out/boss.replay" >"$out/boss.log"
"$examples/survivors" --ticks 10000 --record "$out/survivors.replay" >"$out/survivors.log"
"$examples/dungeon" --record "$out/dungeon.replay" >"$out/dungeon.log"
"$examples/maze" tests/cross/paths.json --ticks 360 --record "$out/maze.replay" >"$out/maze.log"
"$examples/boss" tests/save/zoo.json --ticks 900 --record "$out/zoo.replay" >"$out/zoo.log"
"$examples/boss" tests/save/builds.json --ticks 600 --record "$out/builds.replay" >"$out/builds.log"
"$examples/boss" tests/cross/melee.json --ticks 240 --record "$out/melee.replay" >"$out/melee.log"
# The three games, with the tool to choose their upgrades. GAME_TICKS=36000 plays them to their ends.
for game in ${tool:+game dungeon danmaku}; do
  "$tool" run "examples-c/content/$game.json" --seed 1 --ticks "${GAME_TICKS:-2400}" \
    --record "$out/play-$game.replay" >"$out/play-$game.log"
done
# A short replay of a host that sends every kind of command.
cp tests/fixtures/format-1.replay "$out/commands.replay"
