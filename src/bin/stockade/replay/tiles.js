// Draws the tiles that tiles.rs packs. It is in one script with page.js, which follows it.
/* oxlint-disable no-unused-vars -- page.js calls its functions */
"use strict";

/** Tiles are kept and drawn in squares of this many a side. */
const SQUARE = 64;

/** The squares that ever have a tile. Each has its changes in order: the frame, first cell, length and kind of each. */
const squares = new Map();

function unpackTiles() {
  let [frame, x, y] = [0, 0, 0];
  readAll(tiles.runs, (next) => {
    [frame, x, y] = [frame + next(), x + next(), y + next()];
    const [left, top] = [x, y].map((cell) => Math.floor(cell / SQUARE) * SQUARE);
    const key = `${left} ${top}`;
    if (!squares.has(key)) squares.set(key, { left, top, changes: [], applied: 0 });
    squares.get(key).changes.push(frame, (y - top) * SQUARE + x - left, next(), next());
  });
}

/**
 * A square as it is in a frame, with a pixel for each tile.
 * @type {(square: object, frame: number) => OffscreenCanvas}
 */
function pictureOf(square, frame) {
  const { changes } = square;
  const brush = (square.brush ??= new OffscreenCanvas(SQUARE, SQUARE).getContext("2d"));
  const image = (square.image ??= brush.createImageData(SQUARE, SQUARE));
  const isAhead = changes[square.applied - 4] > frame;
  if (!isAhead && !(changes[square.applied] <= frame)) return brush.canvas;
  const cells = new Uint32Array(image.data.buffer);
  if (isAhead) {
    cells.fill(0);
    square.applied = 0;
  }
  for (; changes[square.applied] <= frame; square.applied += 4) {
    const [, first, length, kind] = changes.slice(square.applied, square.applied + 4);
    cells.fill(kind === 0 ? 0 : tiles.kinds[kind - 1].pixel, first, first + length);
  }
  brush.putImageData(image, 0, 0);
  return brush.canvas;
}

/** @type {(stage: object, frame: number) => void} */
function drawTiles({ corner, tile }, frame) {
  const { a: across, d: down, e: left, f: top } = pen.getTransform();
  // Whole pixels leave no seams between squares.
  const column = (cell) => Math.round(left + across * (corner[0] + cell * tile[0]));
  const row = (cell) => Math.round(top + down * (corner[1] + cell * tile[1]));
  pen.save();
  pen.imageSmoothingEnabled = across * Math.min(...tile) < 1;
  for (const square of squares.values()) {
    const [x, y, farX, farY] = [column(square.left), row(square.top), column(square.left + SQUARE), row(square.top + SQUARE)];
    if (farX < 0 || x > canvas.width || Math.max(y, farY) < 0 || Math.min(y, farY) > canvas.height) continue;
    pen.setTransform(farX - x, 0, 0, farY - y, x, y);
    pen.drawImage(pictureOf(square, frame), 0, 0, 1, 1);
  }
  pen.restore();
}
