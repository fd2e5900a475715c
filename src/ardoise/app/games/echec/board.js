/** The grid under a player's hands, with its cursor and the tools of a chosen line. */

import { h, useStyle } from "../../core/dom.js";
import { _, language, unbroken } from "../../core/i18n.js";
import { icon } from "../../ui/icons.js";
import { cleared, colOf, colouredCells, DOWN, rowOf, SIZE } from "./cells.js";
import { drawTile, marksOn, tileName } from "./tiles.js";

await useStyle(import.meta.url, "./hands.css");

/**
 * @typedef {import("./gestures.js").Gestures} Gestures
 * @typedef {import("./hands.js").Hands} Hands
 * @typedef {import("./tiles.js").Marks} Marks
 * @typedef {import("../../core/dom.js").Child} Child
 */

/** Where the cursor was last drawn, so that a zoomed grid follows it without undoing a pan.
 * @type {WeakMap<Gestures, object>} */
const followed = new WeakMap();

/** Most cells are bare, and are drawn once for each language. @type {Record<string, Child[]>} */
const bareCells = { en: [], fr: [] };

/**
 * @param {Gestures} gestures
 * @param {{marks?: Marks, squares?: number[], overlay?: Child}} [options] The overlay floats away from the cursor.
 */
export function board(gestures, { marks = {}, squares = [], overlay } = {}) {
  const { hands, draggedKey } = gestures;
  const { cursor } = hands;
  const dragged = whileDragging(gestures);
  const cells = dragged?.cells ?? hands.cells;
  const chosen = ["line", "move"].includes(hands.mode) ? hands.line : [];
  const blue = colouredCells(cells);
  const all = dragged ? { blue, ...dragged.marks } : { blue, chosen, ...marks, pointed: hands.remark?.cells ?? [] };
  if (followed.get(gestures) !== cursor) requestAnimationFrame(() => gestures.showCursor());
  followed.set(gestures, cursor);

  const drawCell = (/** @type {number} */ cell) => {
    const isCursor = cell === (draggedKey?.to ?? cursor.cell) && !dragged;
    const isSquare = squares.includes(cell);
    const tile = cells[cell];
    if (!tile && !isCursor && !isSquare) return bareCell(cell);
    const looks = { cursor: isCursor, down: isCursor && cursor.step === DOWN, square: isSquare, filled: tile };
    return gridCell(cell, cellName(cell, tile, isSquare), looks, tile && drawTile(tile, marksOn(all, cell)));
  };
  const rows = Array.from({ length: SIZE }, (_none, row) =>
    h(
      "div",
      { role: "row" },
      Array.from({ length: SIZE }, (_none, col) => drawCell(row * SIZE + col)),
    ),
  );
  const grid = { id: "ec-grid", role: "grid", tabindex: 0, "aria-label": _("Your grid") };
  const floating = !dragged && [hands.mode === "line" && chosen.length > 0 && lineTools(hands), overlay];
  return h(
    "div.slate.ec-board",
    null,
    h(
      "div.ec-frame",
      { ...gestures.frameProps(), style: { "--zoom": gestures.zoom } },
      h("div.ec-cells", { ...grid, "aria-activedescendant": `ec-cell-${cursor.cell}` }, rows),
    ),
    h("div.ec-floating", { class: { high: rowOf(cursor.cell) > SIZE / 2 } }, floating),
  );
}

/** @param {number} cell @param {string} name @param {Record<string, unknown>} [looks] @param {Child} [tile] */
function gridCell(cell, name, looks, tile) {
  const props = { role: "gridcell", id: `ec-cell-${cell}`, "data-cell": cell, "aria-label": name, class: looks };
  return h("div.ec-cell", props, tile);
}

/** @param {number} cell */
function bareCell(cell) {
  bareCells[language][cell] ??= gridCell(cell, cellName(cell, "", false));
  return bareCells[language][cell];
}

/** @param {number} cell @param {string} tile @param {boolean} isSquare */
function cellName(cell, tile, isSquare) {
  const place = _("row {row}, column {column}", { row: rowOf(cell) + 1, column: colOf(cell) + 1 });
  return [tile && tileName(tile), isSquare && _("coloured square"), place].filter(Boolean).join(", ");
}

/** The grid as it would be if the finger lifted now.
 * @param {Gestures} gestures @returns {{cells: string[], marks: Marks} | null} */
function whileDragging({ hands, draggedLine }) {
  if (!draggedLine) return null;
  const { from, to } = draggedLine;
  if (to === null) return { cells: hands.cells, marks: { leaving: hands.lineAt(from) } };
  const { figure, place, after } = hands.moving(from, to);
  const cells = cleared(hands.cells, figure);
  for (const cell of figure) cells[place(cell)] = hands.cells[cell];
  return { cells, marks: { lifted: figure.map(place), wrong: after ? [] : figure.map(place) } };
}

/** @param {Hands} hands */
function lineTools(hands) {
  const startMove = () => {
    hands.mode = "move";
    hands.say({ text: _("Tap the cell where the line should start.") });
  };
  return h(
    "div.ec-tools",
    { role: "group", "aria-label": _("This line") },
    h("button.key", { onclick: () => hands.takeBack() }, icon("download"), _("Take back")),
    h("button.key", { onclick: startMove }, icon("move"), _("Move")),
    hands.line.length > 1 && h("button.key", { onclick: () => hands.turnLine() }, icon("turn"), _("Turn")),
  );
}

/** What the hands have to say, else `otherwise`.
 * @param {Gestures} gestures @param {import("./hands.js").Remark | null} [otherwise] */
export function remark({ hands, draggedLine }, otherwise) {
  const dragging = draggedLine && {
    text: draggedLine.to === null ? _("Let go to take the line back.") : _("Drag it off the grid to take it back."),
    tone: undefined,
  };
  const { text, tone } = dragging ?? hands.remark ?? otherwise ?? { text: "" };
  return h(
    "p.ec-remark",
    { class: tone },
    tone && icon(tone === "right" ? "check" : "close"),
    h("span", null, unbroken(text)),
  );
}
