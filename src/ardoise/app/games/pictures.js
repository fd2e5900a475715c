/** Each game's picture. A child who does not read tells them apart by colour and by outline, even when small. */

import { h, useStyle } from "../core/dom.js";

await useStyle(import.meta.url, "./pictures.css");

/** @typedef {import("../core/dom.js").Child} Child */

const [INK, IVORY, SUN, BRICK, SKY, LEAF] = ["#22303a", "#fffaf0", "#ffc94d", "#b8432c", "#256a9b", "#1f7a55"];

/** @param {string} d @param {string} fill */
const shape = (d, fill) => h("path", { d, fill });
/** @param {string} d @param {string} stroke */
const line = (d, stroke, width = 4) => h("path", { d, stroke, fill: "none", "stroke-width": width });
/** @param {number} cx @param {number} cy @param {number} r @param {string} fill */
const disc = (cx, cy, r, fill) => h("circle", { cx, cy, r, fill });
/** @param {number} x @param {number} y @param {number} width @param {number} height @param {string} fill */
const block = (x, y, width, height, fill, rx = 5) => h("rect", { x, y, width, height, rx, fill });
/** @param {number} x @param {number} y Its centre. @param {number} size @param {string | number} words */
const text = (x, y, size, words, fill = INK) => h("text", { x, y: y + size * 0.36, "font-size": size, fill }, words);

/** @param {number} x @param {number} y Its centre. @param {string | number} face */
function die(x, y, face, { size = 24, tilt = 0, fill = IVORY } = {}) {
  const [corner, round] = [-size / 2, size / 4.5];
  return h(
    "g",
    { transform: `translate(${x} ${y}) rotate(${tilt})` },
    block(corner, corner + size / 11, size, size, "#0004", round),
    block(corner, corner, size, size, fill, round),
    text(0, 0, size * (`${face}`.length > 1 ? 0.56 : 0.7), face, fill === SKY ? IVORY : INK),
  );
}

/** @param {string} rows A dot is an empty cell. @param {number} size @param {string} [coloured] Those faces. */
function grid(rows, size, coloured = "", colour = SKY) {
  const cells = rows.split("/").map((row) => [...row]);
  const at = (/** @type {number} */ index, /** @type {number} */ count) =>
    49.5 + (index - (count - 1) / 2) * size * 1.14;
  return cells.map((row, y) =>
    row.map((face, x) => {
      const fill = coloured.includes(face) ? colour : IVORY;
      return face !== "." && die(at(x, row.length), at(y, cells.length), face, { size, fill });
    }),
  );
}

/** By game, or by box: the ground, then what lies on it. @type {Record<string, () => [string, ...Child[]]>} */
const PICTURES = {
  "math-boggle": () => ["#c8955a", grid("853/312/649", 24, "86", SUN)],
  "unique-1": () => [
    "#e8735a",
    disc(50, 33, 23, SUN),
    text(50, 33, 25, 24),
    [6, 3, 8].map((face, at) => die(22 + at * 28, at === 1 ? 77 : 73, face, { tilt: 12 - at * 12 })),
  ],
  "unique-2": () => [
    "#2f9c95",
    h(
      "g",
      { transform: "rotate(-8 50 50)" },
      [8, 5, 3, 1].map((face, at) => die(26 + (at % 2) * 48, at < 2 ? 26 : 72, face, { size: 28 })),
    ),
    disc(50, 50, 18, SUN),
    text(50, 50, 19, 38),
  ],
  "unique-3": () => [
    "#7463b6",
    shape("M4 90 36 46l14 16 10-10 36 38q-4 10-14 10H18Q8 100 4 90", "#41357a"),
    shape("m36 46 12 14-8-1-5 6-4-6-6 2z", IVORY),
    line("M36 47V12", IVORY, 3),
    shape("M37 11h54l-6 13 6 13H37z", SUN),
    text(62, 24, 20, 295),
    [9, 8, 4, 7].map((face, at) => die(21 + at * 19.5, 83, face, { size: 17 })),
  ],
  calculator: () => [
    "#a9d3f2",
    block(17, 8, 66, 84, INK, 10),
    block(23, 15, 54, 23, "#bfe6cf"),
    text(50, 27, 15, "16 43"),
    [..."85+31="].map((face, at) =>
      die(31 + (at % 3) * 19, at < 3 ? 53 : 74, face, { size: 16, fill: at % 3 > 1 ? SUN : IVORY }),
    ),
  ],
  zero: () => [
    SUN,
    h("ellipse", { cx: 50, cy: 50, rx: 22, ry: 31, fill: "none", stroke: INK, "stroke-width": 15 }),
    die(20, 24, 8, { size: 22, tilt: -14 }),
    die(80, 75, "−", { size: 22, tilt: 12 }),
  ],
  suite: () => [
    "#8fd3a8",
    shape("M10 92V78h27V59h27V40h27v52z", LEAF),
    [8, 9, 10].map((face, at) => die(23 + at * 27, 64 - at * 19, face, { size: 23, fill: at > 1 ? SUN : IVORY })),
    line("M16 40q8-18 30-22m-9-5 9 5-6 8", LEAF),
  ],
  appat: () => [
    "#3d8fc9",
    line("M76 0v32", IVORY, 2.5),
    die(76, 43, 9, { tilt: 10, fill: SUN }),
    shape("M62 66C48 44 28 50 20 64L8 54v30l12-10c8 14 30 16 42-2l-9-3z", "#ff9d6e"),
    disc(46, 63, 5, IVORY),
    disc(47, 62.5, 2.5, INK),
    [disc(42, 34, 4, "#fff8"), disc(34, 21, 3, "#fff8")],
  ],
  escargot: () => [
    "#f6b8c4",
    disc(50, 50, 40, SUN),
    line("M50 52a6 6 0 0 1 12 0 15 15 0 0 1-30 0 23 23 0 0 1 46 0 31 31 0 0 1-42 28", "#b8741a", 5),
    die(25, 76, 8, { size: 22, tilt: -10 }),
    disc(50, 53, 7, LEAF),
  ],
  cible: () => [
    "#fbe3b8",
    [38, 28, 18, 8].map((radius, at) => disc(48, 52, radius, at % 2 ? IVORY : BRICK)),
    line("M48 52 84 16", INK),
    shape("m74 26 1-12 8-7 1 9 9 1-7 8z", SKY),
  ],
  echec: () => ["#c8955a", block(4, 4, 92, 92, "#26363c", 14), grid("3<5/..>/1<4", 23, "<>")],
  cogitus: () => [SKY, grid("65../.43./..28/.41.", 19, "8", SUN)],
};

/** It fills the width that it is given. @param {string} id A game's, or a box's. */
export function picture(id) {
  const [ground, ...things] = PICTURES[id]();
  return h("svg.picture", { viewBox: "0 0 100 100", "aria-hidden": true }, block(0, 0, 100, 100, ground, 18), things);
}
