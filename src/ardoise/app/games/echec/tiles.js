/** How a tile looks, and how it is read out. */

import { h, useStyle } from "../../core/dom.js";
import { _, PRINTED_SIGNS, signName } from "../../core/i18n.js";
import { cellsOf, colOf, colouredCells, faceOf, filled, isJoker, JOKER, rowOf, SIZE } from "./cells.js";

await useStyle(import.meta.url, "./tiles.css");

/** @typedef {import("./cells.js").Cells} Cells @typedef {Record<string, number[]>} Marks Cells, by class name. */

export const printed = (/** @type {string} */ face) => (face === JOKER ? "★" : (PRINTED_SIGNS[face] ?? face));

/** "12 + 7 = 19". @param {string} faces */
export const spaced = (faces) => faces.replace(/[^0-9J]/g, (sign) => ` ${printed(sign)} `).replaceAll(JOKER, "★");

/** @param {string} tile @returns {string} */
export function tileName(tile) {
  if (tile.length > 1) return _("joker as {face}", { face: tileName(faceOf(tile)) });
  const names = { J: _("joker"), "=": _("equals"), "<": _("less than"), ">": _("more than") };
  return /** @type {Record<string, string>} */ (names)[tile] ?? signName(tile);
}

/** @param {Marks} marks @param {number} cell */
export function marksOn(marks, cell) {
  return Object.fromEntries(Object.entries(marks).map(([name, cells]) => [name, cells.includes(cell)]));
}

/** @param {string} tile @param {Record<string, unknown>} [classes] */
export function drawTile(tile, classes = {}) {
  const props = { key: tile, class: { ...classes, joker: isJoker(tile), declared: tile.length > 1 } };
  return h("span.ec-tile", { ...props, "aria-hidden": true }, printed(faceOf(tile)));
}

/** Tiles side by side: a rack, or one line. Signs are coloured ones. @param {string} tiles */
export function tileRow(tiles) {
  const label = [...tiles].map(tileName).join(", ");
  const drawn = [...tiles].map((tile) => drawTile(tile, { blue: /[-+*/<>]/.test(tile) }));
  return h("span.ec-row", { role: "img", "aria-label": label }, drawn);
}

/** The rows and columns in use. @param {Cells} cells */
function boundsOf(cells) {
  const used = filled(cells).length > 0 ? filled(cells) : [0];
  const [rows, cols] = [used.map(rowOf), used.map(colOf)];
  return { top: Math.min(...rows), bottom: Math.max(...rows), first: Math.min(...cols), last: Math.max(...cols) };
}

/**
 * A grid to look at, cut down to the part in use.
 * @param {import("./cells.js").Grid} grid @param {string} label
 * @param {{marks?: Marks, squares?: number[], least?: number}} [options] `least` is the fewest columns shown.
 */
export function gridPicture(grid, label, { marks = {}, squares = [], least = 9 } = {}) {
  const cells = cellsOf(grid);
  const { top, bottom, first, last } = boundsOf(cells);
  const columns = Math.max(least, last - first + 1);
  const left = Math.max(0, Math.min(first - Math.floor((columns - (last - first + 1)) / 2), SIZE - columns));
  const all = { blue: colouredCells(cells, marks.wrong), ...marks };
  const shown = [...cells.keys()].filter(
    (cell) => rowOf(cell) >= top && rowOf(cell) <= bottom && colOf(cell) >= left && colOf(cell) < left + columns,
  );
  const draw = (/** @type {number} */ cell) =>
    h(
      "span.ec-cell",
      { class: { square: squares.includes(cell) } },
      cells[cell] && drawTile(cells[cell], marksOn(all, cell)),
    );
  const props = { role: "img", "aria-label": label, style: { "--columns": columns } };
  return h("div.slate.ec-picture", props, h("div.ec-cells", null, shown.map(draw)));
}

/** A grid the size of a stamp. @param {import("./cells.js").Grid} grid */
export function stamp(grid) {
  const cells = cellsOf(grid);
  const draw = (/** @type {number} */ cell) => {
    const [x, y] = [colOf(cell), rowOf(cell)];
    return [
      h("rect", {
        x: x + 0.04,
        y: y + 0.04,
        width: 0.92,
        height: 0.92,
        rx: 0.2,
        class: { joker: isJoker(cells[cell]) },
      }),
      h("text", { x: x + 0.5, y: y + 0.78 }, printed(faceOf(cells[cell]))),
    ];
  };
  const { top, bottom, first, last } = boundsOf(cells);
  const side = Math.max(6, bottom - top, last - first) + 2;
  const viewBox = `${(first + last + 1 - side) / 2} ${(top + bottom + 1 - side) / 2} ${side} ${side}`;
  return h("svg.ec-stamp", { viewBox, "aria-hidden": true }, filled(cells).map(draw));
}
