/** The pictures of the methods of mental arithmetic. They repeat the lines beside them, so screen readers skip them. */

import { h, useStyle } from "../../../core/dom.js";
import { signed } from "../../../core/i18n.js";

await useStyle(import.meta.url, "./methods.css");

/** @import {CibleArray, CibleJumps, CibleLesson, CibleShares, CibleTenFrames} from "../../../core/types.js" */
/** @typedef {{width: number, height: number, parts: import("../../../core/dom.js").Child}} Drawing */

/** More rows or columns than this are too many to count, and are drawn as areas. */
const MOST_COUNTERS = 18;

/** @param {number[]} numbers */
const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);
/** @param {number} count */
const upTo = (count) => [...Array(count).keys()];
/** Where each part starts, then where the last ends. @param {number[]} parts */
const edges = (parts) => upTo(parts.length + 1).map((at) => sum(parts.slice(0, at)));
/** @param {number[]} parts @param {number} at */
const partHolding = (parts, at) => edges(parts).findIndex((edge) => edge > at) - 1;
/** @param {number} x @param {number} y @param {string | number} text @param {string} [look] */
const label = (x, y, text, look) => h("text", { x, y, class: look }, text);

/** Groups differ by shape as well as colour. @param {number} group @param {number} x @param {number} y
 * @param {number} radius @param {number} turn When it appears. */
function counter(group, x, y, radius, turn) {
  const [side, rx] = [2 * radius, group % 2 ? radius / 3 : radius];
  const place = { x: x - radius, y: y - radius, width: side, height: side, rx };
  return h("rect.counter", { ...place, class: { other: group % 2 }, style: { "--turn": turn } });
}

/** @param {CibleTenFrames} picture @returns {Drawing} */
function tenFrames({ groups, taken }) {
  const total = sum(groups);
  const frames = Math.ceil(total / 10);
  const place = (/** @type {number} */ at) => {
    const [x, y] = [11 + (at % 5) * 20, 11 + Math.floor(at / 5) * 20 + Math.floor(at / 10) * 7];
    return [
      h("rect.box", { x: x - 10, y: y - 10, width: 20, height: 20 }),
      at < total && counter(partHolding(groups, at), x, y, 7, at),
      at < total && at >= total - taken && h("path.cross", { d: `M${x - 7} ${y - 7}l14 14m0-14l-14 14` }),
    ];
  };
  return { width: 102, height: 47 * frames - 5, parts: upTo(10 * frames).map(place) };
}

/** Not to scale: a jump of 1 must still hold its label. @param {CibleJumps} picture @returns {Drawing} */
function numberLine({ start, jumps }) {
  const longest = Math.max(...jumps.map(Math.abs));
  const lengths = jumps.map((jump) => Math.sign(jump) * (36 + (80 * Math.abs(jump)) / longest));
  const xs = edges(lengths).map((x, _at, all) => x - Math.min(...all) + 18);
  const arc = (/** @type {number} */ jump, /** @type {number} */ at) => {
    const [from, to, rise] = [xs[at], xs[at + 1], Math.abs(lengths[at]) * 0.36];
    const curve = `M${from} 62C${from} ${62 - rise / 0.75} ${to} ${62 - rise / 0.75} ${to} 61m-4-7l4 7l4-7`;
    return h(
      "g.jump",
      { class: { other: at % 2 } },
      h("path", { d: curve }),
      label((from + to) / 2, 52 - rise, signed(jump)),
    );
  };
  const stop = (/** @type {number} */ moved, /** @type {number} */ at) => [
    h("path.axis", { d: `M${xs[at]} 62v8` }),
    label(xs[at], 81, start + moved, at === jumps.length ? "result" : undefined),
  ];
  const width = Math.max(...xs) + 18;
  return {
    width,
    height: 90,
    parts: [h("path.axis", { d: `M2 66H${width - 2}` }), edges(jumps).map(stop), jumps.map(arc)],
  };
}

/** @param {CibleArray} picture @returns {Drawing} */
function array({ rows, columns }) {
  const isCounted = Math.max(sum(rows), sum(columns)) <= MOST_COUNTERS;
  const size = (/** @type {number[]} */ bands, /** @type {number} */ whole) =>
    bands.map((band) => (isCounted ? band * 12 : Math.max(22, (whole * band) / sum(bands))) + 4);
  const [xs, ys] = [edges(size(columns, 120)).map((x) => x + 22), edges(size(rows, 60)).map((y) => y + 17)];
  const block = (/** @type {number} */ row, /** @type {number} */ column) => {
    const [x, y, width, height] = [xs[column], ys[row], xs[column + 1] - xs[column] - 4, ys[row + 1] - ys[row] - 4];
    if (!isCounted) return h("rect.counter", { x, y, width, height, rx: 4, class: { other: (row + column) % 2 } });
    return upTo(rows[row] * columns[column]).map((at) => {
      const [across, down] = [at % columns[column], Math.floor(at / columns[column])];
      return counter(row + column, x + 6 + across * 12, y + 6 + down * 12, 4.8, 2 * (edges(rows)[row] + down));
    });
  };
  const parts = [
    columns.map((band, at) => label((xs[at] + xs[at + 1]) / 2 - 2, 8, band)),
    rows.map((band, at) => label(10, (ys[at] + ys[at + 1]) / 2 - 2, band)),
    rows.map((_band, row) => columns.map((_other, column) => block(row, column))),
  ];
  return { width: xs[columns.length], height: ys[rows.length], parts };
}

/** @param {CibleShares} picture @returns {Drawing} */
function shares({ whole, parts }) {
  const each = Math.max(22, 140 / parts);
  const width = each * parts;
  const share = (/** @type {number} */ at) => [
    h("rect.counter", { x: at * each + 1, y: 32, width: each - 2, height: 28, rx: 4, style: { "--turn": 2 * at } }),
    label((at + 0.5) * each, 46, whole / parts, "on-counter"),
  ];
  const bar = h("rect.counter.other", { x: 1, y: 0, width: width - 2, height: 28, rx: 4 });
  return { width, height: 60, parts: [bar, label(width / 2, 14, whole, "on-counter"), upTo(parts).map(share)] };
}

/** @param {CibleLesson["picture"]} picture */
function draw(picture) {
  if (picture.type === "ten-frames") return tenFrames(picture);
  if (picture.type === "jumps") return numberLine(picture);
  return picture.type === "array" ? array(picture) : shares(picture);
}

/** It fills the box that it is given. @param {CibleLesson["picture"]} picture */
export function methodPicture(picture) {
  const { width, height, parts } = draw(picture);
  return h("svg.method", { viewBox: `0 0 ${width} ${height}`, "data-kind": picture.type, "aria-hidden": true }, parts);
}
