/**
 * Draws a Cogitus board, at the width of whatever holds it. It knows no rule: sums and fits come from the server.
 *
 * @typedef {import("../../core/types.js").CogitusRun} Run
 * @typedef {import("../../core/types.js").CogitusPlayed} Placement
 * @typedef {Omit<import("../../core/types.js").CogitusFit, "row" | "col">} Fit
 *
 * @typedef {object} Picture
 * @property {number[]} board The cells in reading order; 0 is an empty one.
 * @property {number} [columns] For a corner of a board, as on the Learn page.
 * @property {Run[]} [runs]
 * @property {number} [limit] Runs at the limit, and over it, stand out.
 * @property {Fit[]} [fits] Where the chosen tile may go.
 * @property {number | null} [last] The cell of the latest tile.
 * @property {number[]} [fault] Cells at fault.
 * @property {Placement | null} [refused] A tile shown where it could not go.
 * @property {number[]} [own] In an enigma, the cells of the tiles that were not given.
 * @property {(Placement & Partial<import("../../core/types.js").CogitusHint>) | null} [hint]
 * @property {boolean} [isHintAside] Another tile is chosen, so the hint waits in a corner of its cell.
 * @property {number[] | null} [plan] A full grid, chalked in the empty cells.
 * @property {boolean} [isFull] The tiles dance.
 *
 * @typedef {object} Controls
 * @property {number} cursor The cell that the Tab key reaches.
 * @property {(cell: number) => unknown} press
 * @property {(cell: number) => unknown} moveCursor
 * @property {number | null} [aim] A cell to ring, such as the one under a dragged tile.
 */

import { h, useStyle } from "../../core/dom.js";
import { _ } from "../../core/i18n.js";
import { moveFocusInGrid } from "../../ui/grid-keys.js";
import { icon } from "../../ui/icons.js";

/** @import {CogitusFit, CogitusPlayed, CogitusRun} from "../../core/types.js" */

await useStyle(import.meta.url, "./board.css");

export const SIDE = 7;
export const TILE_COUNT = 32;
/** A typed 0, since 0 is an empty cell. */
const ZERO = 10;

/** @param {string} text As the server writes a board. */
export const readBoard = (text) => [...text.replaceAll("/", "")].map((char) => (char === "." ? 0 : +char || ZERO));

/** @param {number[]} board */
export const writeBoard = (board) => board.map((tile) => (tile ? tile % ZERO : ".")).join("");

/** @param {number} cell */
export const placeName = (cell) =>
  _("row {row}, column {col}", { row: Math.floor(cell / SIDE) + 1, col: (cell % SIDE) + 1 });

/** @param {Picture} picture @param {Controls} [controls] Without them, the board is only a picture. */
export function drawBoard(picture, controls) {
  const { board, columns = SIDE, runs = [], isFull } = picture;
  const props = controls
    ? { role: "group", "aria-label": _("Grid"), onkeydown: moveFocusInGrid(columns) }
    : { role: "img", "aria-label": describe(board) };
  return h(
    "div.cog-board",
    { class: { full: isFull }, style: { "--columns": columns } },
    h(
      "div.slate.cog-grid",
      props,
      runs.map((run) => drawRun(run, picture)),
      board.map((_tile, cell) => drawCell(cell, picture, controls)),
    ),
  );
}

/** @param {number[]} board */
function describe(board) {
  const tiles = board.flatMap((tile, cell) => (tile ? [`${tile % ZERO}, ${placeName(cell)}`] : []));
  return [_("Grid"), ...tiles].join(". ");
}

/** @param {number} first @param {number} last @param {number} columns */
function area(first, last, columns) {
  const [top, bottom] = [first, last].map((cell) => Math.floor(cell / columns));
  return `${top + 1} / ${(first % columns) + 1} / ${bottom + 2} / ${(last % columns) + 2}`;
}

/** A band under the tiles, which ends in their sum. @param {Run} run @param {Picture} picture */
function drawRun({ cells, sum }, { columns = SIDE, limit = Number.POSITIVE_INFINITY }) {
  const way = cells[1] - cells[0] === 1 ? "across" : "down";
  const style = { "grid-area": area(cells[0], cells[cells.length - 1], columns) };
  return h(
    "div.cog-run",
    { key: `${way} ${cells[0]}`, class: { [way]: true, exact: sum === limit, over: sum > limit }, style },
    h("b", { "aria-hidden": true }, sum),
  );
}

/** @param {number} cell @param {Picture} picture @param {Controls} [controls] */
function drawCell(cell, picture, controls) {
  const { board, columns = SIDE, fault = [], own = [], last, refused, hint, isHintAside, plan } = picture;
  const fit = picture.fits?.find((each) => each.cell === cell);
  const tile = board[cell] || (refused?.cell === cell && refused.tile);
  const hinted = !tile && hint?.cell === cell ? hint.tile : 0;
  const isAtFault = fault.includes(cell) || (hint?.takes_back && hint.cell === cell);
  const content = tile
    ? h("i.die", { key: tile, class: { fault: isAtFault, own: own.includes(cell), last: cell === last } }, tile % ZERO)
    : hinted && !isHintAside
      ? h("i.die.green.pop", null, hinted)
      : fit
        ? h("span.cog-fit", null, board.some(Boolean) && fit.sum)
        : (hintMark(cell, picture) ?? (Boolean(plan?.[cell]) && h("span.cog-plan", null, plan?.[cell])));
  const style = { "grid-area": area(cell, cell, columns), "--wave": Math.floor(cell / columns) + (cell % columns) };
  if (!controls) return h("div.cog-cell", { key: cell, style }, content);
  const props = {
    key: cell,
    style,
    class: { fits: fit, aimed: controls.aim === cell },
    "data-cell": cell,
    "aria-label": `${cellState(cell, picture, fit, hinted)}, ${placeName(cell)}`,
    tabindex: cell === controls.cursor ? 0 : -1,
    onfocus: () => controls.moveCursor(cell),
    onclick: () => controls.press(cell),
  };
  return h("button.cog-cell", props, content, hinted > 0 && isHintAside && h("i.die.green.aside", null, hinted));
}

/** On the other cells that an enigma's hint speaks of. @param {number} cell @param {Picture} picture */
function hintMark(cell, { hint }) {
  if (hint?.crossed?.includes(cell)) return h("span.cog-crossed", null, icon("close"));
  return hint?.ringed === cell ? h("span.cog-ringed", null) : null;
}

/** @param {number} cell @param {Picture} picture @param {Fit | undefined} fit @param {number} hinted */
function cellState(cell, { board, runs = [], own, refused, plan, hint: given }, fit, hinted) {
  if (!board[cell] && refused?.cell === cell) return _("The {tile} does not fit", refused);
  const hint = hinted > 0 && _("Hint: the {tile}", { tile: hinted });
  const fits = fit && fit.tile !== hinted && _("The {tile} fits and makes {sum}", fit);
  if (hint || fit) return [hint, fits].filter(Boolean).join(". ");
  if (given?.crossed?.includes(cell)) return _("Crossed");
  if (given?.ringed === cell) return _("Ringed");
  if (!board[cell]) return plan?.[cell] ? _("Empty, kept for the {tile}", { tile: plan[cell] }) : _("Empty");
  const sums = runs.filter(({ cells }) => cells.includes(cell)).map(({ sum }) => _("in a run of {sum}", { sum }));
  return [board[cell] % ZERO, ...(own?.includes(cell) ? [_("laid by you")] : []), ...sums].join(", ");
}

/** @param {number} cell */
export function focusCell(cell) {
  // The projector may show two grids.
  const within = document.querySelector(".wall.active") ?? document;
  /** @type {HTMLElement | null} */ (within.querySelector(`button.cog-cell[data-cell="${cell}"]`))?.focus();
}

/** A few loose tiles. @param {number[]} tiles @param {string} label */
export function drawTiles(tiles, label) {
  const props = { role: "img", "aria-label": `${label} ${tiles.join(", ")}` };
  return h(
    "div.cog-tiles",
    props,
    tiles.map((tile) => h("i.die", null, tile)),
  );
}
