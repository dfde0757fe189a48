// Plays the film that film.rs and stages.rs pack. Names reach the page only through textContent.
"use strict";

/** @type {(id: string) => HTMLElement} */
const element = (id) => document.getElementById(id);
const { standing, rate, reel, stages, tiles, story } = JSON.parse(element("data").textContent);
const { ticks, rooms, styles } = reel;
const [canvas, scrub, follow] = ["view", "scrub", "follow"].map(element);
const pen = canvas.getContext("2d");
const playerStyles = styles.filter((style) => style.kind === "player");
const [FIRST, LAST] = [ticks[0], ticks.at(-1)];
const TURN = 2 * Math.PI;

const INKS = {
  player: "#4db8ff", boss: "#ff5470", hazard: "#e67828", pillar: "#8b94a5", door: "#c2418c", zone: "#9b7be0",
  wall: "#5b6372", pit: "#05060a", cover: "#3d6b4a", breakable: "#8a6a42",
  harmful: "#8c3a22", slow: "#2b4457", fast: "#5c5a2c", floor: "#2b303b",
};
const FLOOR = "#20242d";
/** A level of more tiles a side than this is seen round the player, as far as a quarter of it each way. */
const WHOLE_LEVEL = 80;
const PALETTE = ["#f2c14e", "#7bd88f", "#c792ea", "#ff9f68", "#6fe3d6", "#f78fc5", "#c3e86d", "#e8e3d3", "#9aa8ff"];

/** @typedef {{x: number, y: number, health: number, heading: number}} Pose */
/** @typedef {{first: number, count: number, width: number, values: Float64Array}} Track */

/**
 * Calls `take` until it has read all the numbers of some packed text.
 * @type {(packed: string, take: (next: () => number) => void) => void}
 */
function readAll(packed, take) {
  const bytes = atob(packed);
  let at = 0;
  const next = () => {
    let value = 0;
    for (let scale = 1, byte = 128; byte >= 128; scale *= 128) {
      byte = bytes.charCodeAt(at++);
      value += (byte & 127) * scale;
    }
    return value % 2 ? -(value + 1) / 2 : value / 2;
  };
  while (at < bytes.length) take(next);
}

/** Gives each style its tracks. */
function unpack() {
  for (const style of styles) style.tracks = [];
  readAll(reel.tracks, (next) => {
    const [style, first, length] = [styles[next()], next(), next()];
    const width = style.detailed ? 4 : 2;
    const values = new Float64Array(Math.max(length, 1) * width);
    for (let index = 0; index < values.length; index++) {
      values[index] = next() + (index >= width && index % width < 2 ? values[index - width] : 0);
    }
    style.tracks.push({ first, count: Math.abs(length), width, values });
  });
  styles.sort((one, other) => one.layer - other.layer || one.detailed - other.detailed);
}

/**
 * Where a thing is, a share of the way from a frame to the next, if it is in that frame.
 * @type {(track: Track, frame: number, share: number) => Pose | undefined}
 */
function poseOf({ first, count, width, values }, frame, share) {
  if (frame < first || frame >= first + count) return undefined;
  const here = Math.min((frame - first) * width, values.length - width);
  const ahead = Math.min(here + width, values.length - width);
  const slide = (part) => values[here + part] + (values[ahead + part] - values[here + part]) * share;
  if (width === 2) return { x: slide(0), y: slide(1), health: 1, heading: 0 };
  const turn = ((values[ahead + 3] - values[here + 3] + 384) % 256) - 128;
  const heading = ((values[here + 3] + turn * share) / 256) * TURN;
  return { x: slide(0), y: slide(1), health: values[here + 2] / 255, heading };
}

/**
 * `up` is the way that y runs up the page, as 1 or -1.
 * @type {(style: object, pose: Pose, pixel: number, up: number) => void}
 */
function drawThing({ kind, radius, width, corners, asleep }, { x, y, health, heading }, pixel, up) {
  const reach = Math.max(radius, 1.5 * pixel);
  const isWash = ["hazard", "blast", "ring", "cone", "beam"].includes(kind);
  // No health is an area's warning, a broken pillar, an open door or a fallen player.
  pen.globalAlpha = kind === "zone" ? 0.08 : (isWash || asleep ? 0.35 : 1) * (health > 0 ? 1 : kind === "door" ? 0.18 : 0.35);
  pen.beginPath();
  if (corners.length > 0) {
    for (const [dx, dy] of corners) pen.lineTo(x + dx, y + dy);
  } else if (kind === "beam") {
    const [cos, sin] = [Math.cos(heading), Math.sin(heading)];
    for (const [along, side] of [[0, 0.5], [radius, 0.5], [radius, -0.5], [0, -0.5]]) {
      pen.lineTo(x + along * cos - side * width * sin, y + along * sin + side * width * cos);
    }
  } else if (kind === "cone") {
    pen.moveTo(x, y);
    pen.arc(x, y, reach, heading - (width / 512) * TURN, heading + (width / 512) * TURN);
  } else if (kind === "pickup") {
    for (const [dx, dy] of [[1, 0], [0, 1], [-1, 0], [0, -1]]) pen.lineTo(x + dx * reach, y + dy * reach);
  } else {
    pen.arc(x, y, reach, 0, TURN);
    // Shots are hollow, to tell them from actors.
    const rim = { ring: width, projectile: 1.5 * pixel }[kind];
    if (rim < reach) pen.arc(x, y, reach - rim, TURN, 0, true);
  }
  pen.fill();
  if (kind === "player" || kind === "boss" || (kind === "pillar" && health < 1)) {
    pen.beginPath();
    pen.arc(x, y, reach + 4 * pixel, (up * TURN) / 4, up * (TURN / 4 + health * TURN), up < 0);
    pen.stroke();
  }
}

/**
 * The index of the last of some rising values that is not past a limit, or -1.
 * @type {(values: number[], limit: number) => number}
 */
function lastUpTo(values, limit) {
  let [low, high] = [0, values.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (values[middle] <= limit) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

// The room to frame in each frame. A closing room stays framed as it began, so that it is seen to close.
const framings = [];
for (const [frame, room] of rooms.entries()) {
  const isSame = room && rooms[frame - 1]?.every((value, part) => (part < 3 ? value === room[part] : value >= room[part]));
  // A fight's last tick takes its room away, and the view should not leap then.
  framings.push(isSame || (!room && frame === rooms.length - 1) ? framings.at(-1) : room);
}

const stageTicks = stages.map((stage) => stage.tick);
/** @type {(frame: number) => object} */
const stageOf = (frame) => stages[lastUpTo(stageTicks, ticks[frame])];
/** @type {(stage: object) => boolean} */
const isLarge = ({ box, tile }) => box?.slice(2).some((half, axis) => 2 * half > WHOLE_LEVEL * tile[axis]);

/**
 * The middle of the view, and how far it reaches: the room, the level, or else the first player's surroundings.
 * @type {(frame: number, share: number) => number[]}
 */
function aim(frame, share) {
  const { box, tile } = stageOf(frame);
  const framed = framings[frame] ?? (box && [1, ...box]);
  const [, x, y, ...half] = framed ?? [0, 0, 0, 900, 900];
  const players = follow.checked || !framed ? playerStyles : [];
  const leader = players.flatMap((style) => style.tracks.map((track) => poseOf(track, frame, share))).find(Boolean);
  const most = leader && box && !framings[frame] ? (WHOLE_LEVEL / 4) * Math.max(...tile) : Infinity;
  return [leader?.x ?? x, leader?.y ?? y, ...half.map((length) => Math.min(Math.max(length, 1), most))];
}

/**
 * Writes a zone's name in its middle, if it fits there.
 * @type {(style: object, pose: Pose, pixel: number, up: number) => void}
 */
function nameZone({ name, radius }, { x, y }, pixel, up) {
  if (radius < (30 + 4 * name.length) * pixel) return;
  pen.save();
  pen.transform(pixel, 0, 0, -up * pixel, x, y);
  Object.assign(pen, { globalAlpha: 0.6, font: "13px system-ui, sans-serif", textAlign: "center", textBaseline: "middle" });
  pen.fillText(name, 0, 0);
  pen.restore();
}

/**
 * A grid, which shows that the view is moving.
 * @type {(x: number, y: number, span: number, pixel: number) => void}
 */
function drawGround(x, y, span, pixel) {
  const gap = 2 ** Math.round(Math.log2(span / 10));
  pen.fillStyle = "#ffffff0c";
  for (let line = -8; line <= 8; line++) {
    pen.fillRect((Math.round(x / gap) + line) * gap, y - span, pixel, 2 * span);
    pen.fillRect(x - span, (Math.round(y / gap) + line) * gap, 2 * span, pixel);
  }
}

/** @type {(tick: number) => void} */
function draw(tick) {
  const frame = Math.max(lastUpTo(ticks, tick), 0);
  const stage = stageOf(frame);
  // Nobody slides from one level into the next.
  const slides = ticks[frame + 1] > ticks[frame] && stageOf(frame + 1) === stage;
  const share = slides ? (tick - ticks[frame]) / (ticks[frame + 1] - ticks[frame]) : 0;
  const ahead = rooms[frame + 1] ?? rooms[frame];
  const room = rooms[frame]?.map((value, part) => (part < 3 ? value : value + (ahead[part] - value) * share));
  const [x, y, halfWidth, halfHeight] = aim(frame, share);
  canvas.width = canvas.clientWidth * devicePixelRatio;
  canvas.height = canvas.clientHeight * devicePixelRatio;
  const zoom = 0.48 * Math.min(canvas.width / halfWidth, canvas.height / halfHeight) * 2 ** element("zoom").value;
  if (!(zoom > 0)) return;
  const pixel = devicePixelRatio / zoom;
  const up = stage.y_up ? 1 : -1;
  pen.setTransform(zoom, 0, 0, -up * zoom, canvas.width / 2 - x * zoom, canvas.height / 2 + up * y * zoom);
  pen.lineWidth = 2 * pixel;
  pen.fillStyle = FLOOR;
  if (stage.box) {
    const [middleX, middleY, across, down] = stage.box;
    pen.fillRect(middleX - across, middleY - down, 2 * across, 2 * down);
  }
  if (room) {
    const [isBox, roomX, roomY, across, down] = room;
    if (isBox) pen.rect(roomX - across, roomY - down, 2 * across, 2 * down);
    else pen.arc(roomX, roomY, across, 0, TURN);
    pen.strokeStyle = INKS.wall;
    pen.fill();
    pen.stroke();
  }
  drawGround(x, y, Math.max(canvas.width, canvas.height) / zoom, pixel);
  drawTiles(stage, frame);
  pen.strokeStyle = "#ffffff";
  const [sightX, sightY] = [canvas.width, canvas.height].map((side) => side / 2 / zoom + 8 * pixel);
  let ink;
  for (const style of styles) {
    const reach = style.radius + style.width;
    for (const track of style.tracks) {
      const pose = poseOf(track, frame, share);
      if (!pose || Math.abs(pose.x - x) > sightX + reach || Math.abs(pose.y - y) > sightY + reach) continue;
      if (ink !== style.ink) pen.fillStyle = ink = style.ink;
      drawThing(style, pose, pixel, up);
      if (style.kind === "zone") nameZone(style, pose, pixel, up);
    }
  }
}

/** @type {(parent: HTMLElement, tag: string, text?: string) => HTMLElement} */
function add(parent, tag, text = "") {
  return parent.appendChild(Object.assign(document.createElement(tag), { textContent: text }));
}

/** Gives each style and each kind of tile its ink, and lists the inks by name. */
function writeKey() {
  const inks = new Map();
  let used = 0;
  for (const style of [...styles.toReversed(), ...tiles.kinds]) {
    const label = (style.kind !== "zone" && style.name) || style.kind;
    const key = `${style.kind} ${label}`;
    if (!inks.has(key)) {
      inks.set(key, INKS[style.kind] ?? PALETTE[used++ % PALETTE.length]);
      add(element("key"), "li", label).style.setProperty("--ink", inks.get(key));
    }
    style.ink = inks.get(key);
  }
  for (const kind of tiles.kinds) {
    const bytes = `${kind.ink}ff`.match(/\w\w/g).map((pair) => parseInt(pair, 16));
    [kind.pixel] = new Uint32Array(Uint8Array.from(bytes).buffer);
  }
}

/** @type {(tick: number) => string} */
function clock(tick) {
  const tenths = Math.floor((tick * 10) / rate);
  return `${Math.floor(tenths / 600)}:${((tenths % 600) / 10).toFixed(1).padStart(4, "0")}`;
}

const lines = story.lines.sort((one, other) => one.tick - other.tick);
const lineTicks = lines.map((line) => line.tick);
const buttons = lines.map(({ tick, text, count, amount, major }) => {
  const button = add(add(element("events"), "li"), "button");
  const loss = amount > 0 ? ` (−${Number(amount.toPrecision(3))})` : "";
  add(button, "time", clock(tick));
  add(button, "span", amount > 0 || count === 1 ? text + loss : `${text} ×${count}`);
  button.classList.toggle("major", major);
  button.onclick = () => show(tick, false);
  return button;
});

let now = FIRST;
let isPlaying = false;
let marked;

/** @type {(tick: number, play: boolean) => void} */
function show(tick, play) {
  now = Math.min(Math.max(tick, FIRST), LAST);
  isPlaying = play && now < LAST;
  scrub.value = now;
  element("play").textContent = isPlaying ? "Pause" : "Play";
  element("clock").textContent = `${clock(now)} of ${clock(LAST)}, tick ${Math.floor(now)}`;
  const latest = buttons[lastUpTo(lineTicks, now)];
  if (latest !== marked) {
    marked?.classList.remove("now");
    latest?.classList.add("now");
    latest?.scrollIntoView({ block: "nearest" });
    marked = latest;
  }
  draw(now);
}

/** @type {(time: number, before?: number) => void} */
function animate(time, before = time) {
  // A hidden tab gets no frames, and must not leap ahead when it is shown again.
  if (isPlaying) show(now + Math.min((time - before) / 1000, 0.25) * rate * element("speed").value, true);
  requestAnimationFrame((later) => animate(later, time));
}

const toggle = () => show(now < LAST ? now : FIRST, !isPlaying);
element("play").onclick = toggle;
Object.assign(scrub, { min: FIRST, max: LAST, oninput: () => show(Number(scrub.value), false) });
window.onresize = follow.oninput = element("zoom").oninput = () => draw(now);
document.onkeydown = ({ key, target }) => {
  if (key === " " && [document.body, scrub].includes(target)) toggle();
  const step = { ArrowLeft: -rate, ArrowRight: rate }[key];
  if (step && target === document.body) show(now + step, false);
};

document.title = element("name").textContent = standing.encounter || "Stockade replay";
element("summary").textContent = `Seed ${standing.seed}, outcome ${standing.outcome}, hash ${standing.hash}`;
element("omitted").textContent = [
  story.omitted > 0 ? `${story.omitted} later events are not listed.` : "",
  tiles.stopped === null ? "" : `Changes to tiles are not shown from ${clock(tiles.stopped)} on.`,
].join(" ").trim();
follow.disabled = !rooms.some(Boolean) && !stages.some((stage) => stage.box);
follow.checked = follow.disabled || stages.some(isLarge);
unpack();
unpackTiles();
writeKey();
show(FIRST, !matchMedia("(prefers-reduced-motion: reduce)").matches);
requestAnimationFrame(animate);
