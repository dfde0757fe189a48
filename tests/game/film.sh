#!/usr/bin/env bash
# Films a game, and packs the pictures into a GIF that is small enough to open a page.
# Usage, with an X display: film.sh FILM_PROGRAM OUT.gif [ARGUMENT...]
set -euo pipefail

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
"$1" "$scratch" "${@:3}"
# Dithering is noise, which a GIF can't pack.
ffmpeg -v error -framerate 12 -i "$scratch/%03d.bmp" -filter_complex \
  'scale=704:-1:flags=area,split[a][b];[a]palettegen=max_colors=128[p];[b][p]paletteuse=dither=none' "$scratch/full.gif"
gifsicle -O3 --lossy=110 "$scratch/full.gif" -o "$2"
wc -c "$2"
