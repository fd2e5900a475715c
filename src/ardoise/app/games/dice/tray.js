/** The dice in their tray. */

import { playerSettings } from "../../core/device.js";
import { h, quietly, useStyle } from "../../core/dom.js";
import { _ } from "../../core/i18n.js";
import { moveFocusInGrid } from "../../ui/grid-keys.js";

/** @import {DiceLineView} from "../../core/types.js" */

await useStyle(import.meta.url, "./tray.css", "./play.css", "./review.css", "./examples.css");

/**
 * @typedef {import("./board.js").Board} Board
 * @typedef {object} Marks
 * @property {number[]} [lit]
 * @property {number[]} [faults] The dice that a refusal is about.
 * @property {number[]} [hinted]
 * @property {(cell: number) => boolean} [isFar]
 * @property {(cell: number) => unknown} [tap] Without it, the tray is only a picture.
 * @property {boolean} [tumbles] Whether the dice fall into place, or tip, as they appear.
 */

/** The die that Tab lands on. */
let tabStop = 0;

/** @param {number[]} grid */
const sideOf = (grid) => Math.sqrt(grid.length);

/** A die's digit and, for a player who asked for them, as many dots in a frame of ten. @param {number} digit */
export function face(digit) {
  if (!playerSettings().dots) return digit;
  const dots = (/** @type {number} */ count) =>
    Array.from({ length: count }, (_dot, at) => `M${5 + (at % 5) * 10} ${at < 5 ? 5 : 15}h0`).join("");
  const frame = [h("path.frame", { d: dots(10) }), h("path", { d: dots(digit) })];
  return h("span.dotted", null, digit, h("svg", { viewBox: "0 0 50 20", "aria-hidden": true }, frame));
}

/** Its dice are `--size` wide. @param {Pick<Board, "grid"> & Partial<Board>} board @param {Marks} [marks] */
export function tray(board, marks = {}) {
  const dice = board.grid.map((_face, cell) => die(board, marks, cell));
  const props = marks.tap
    ? { role: "group", "aria-label": _("The dice"), onkeydown: moveFocusInGrid(sideOf(board.grid)) }
    : { role: "img", "aria-label": inWords(board.grid, marks.lit ?? []) };
  return h(
    "div.tray",
    { ...props, style: { "--columns": sideOf(board.grid) }, class: { tumbling: marks.tumbles && !board.before } },
    dice,
  );
}

/** The dice of a judged answer. Of dice that do not touch, only the two at fault are marked so.
 * @param {Partial<Pick<DiceLineView, "verdict" | "cells" | "apart">> | null} judged @returns {Marks} */
export function marksOf(judged) {
  const { verdict, cells = [], apart = [] } = judged ?? {};
  if (verdict !== "wrong" && verdict !== "barred") return { lit: cells };
  return apart.length > 0 ? { faults: apart, lit: cells.filter((cell) => !apart.includes(cell)) } : { faults: cells };
}

/** A tray as large as the room that it is given. @param {import("../../core/dom.js").Child} content */
export const fitted = (content) => h("div.dice-room", null, content);

/** @param {number[]} grid @param {number[]} lit */
function inWords(grid, lit) {
  const side = sideOf(grid);
  const rows = Array.from({ length: side }, (_row, at) => grid.slice(at * side, (at + 1) * side).join(" ")).join(", ");
  const chosen = lit.map((cell) => dieName(grid, cell)).join("; ");
  return lit.length > 0 ? _("The dice: {rows}. Lit: {chosen}", { rows, chosen }) : _("The dice: {rows}", { rows });
}

/** @param {number[]} grid @param {number} cell */
function dieName(grid, cell) {
  const [row, column] = [Math.floor(cell / sideOf(grid)) + 1, (cell % sideOf(grid)) + 1];
  return _("{face}, row {row}, column {column}", { face: grid[cell], row, column });
}

/** @param {Pick<Board, "grid"> & Partial<Board>} board @param {Marks} marks @param {number} cell */
function die(board, { lit = [], faults = [], hinted = [], isFar, tap, tumbles }, cell) {
  const isBait = board.baits?.includes(cell);
  const isOthers = Boolean(board.hand && !isBait && !board.hand.includes(cell));
  const looks = {
    on: lit.includes(cell),
    fault: faults.includes(cell),
    hinted: hinted.includes(cell),
    base: board.base === cell,
    passed: typeof board.first === "number" && cell < (board.base ?? 16),
    blue: isBait && !lit.includes(cell),
    far: !lit.includes(cell) && !isBait && (isOthers || isFar?.(cell)),
  };
  const tips = tumbles && board.before && !isBait;
  const content = [
    tips ? tippingFaces(board.before?.[cell], board.grid[cell]) : face(board.grid[cell]),
    typeof board.first === "number" && stepBadge(board.first, board.base ?? 16, cell),
  ];
  const props = { class: looks, style: { "--turn": (cell * 7) % 16 }, "data-cell": cell };
  if (!tap) return h("i.die", props, content);
  const roles = [
    isBait && _("bait"),
    isOthers && _("not yours"),
    looks.base && _("marked die"),
    looks.hinted && _("hint"),
  ];
  const button = {
    "aria-label": [dieName(board.grid, cell), ...roles].filter(Boolean).join(", "),
    "aria-pressed": looks.on,
    tabindex: cell === tabStop % board.grid.length ? 0 : -1,
    onclick: () => tap(cell),
    // The click or the key that brought the focus draws.
    onfocus: quietly(() => {
      tabStop = cell;
    }),
  };
  return h("button.die", { ...props, ...button }, content);
}

/** Two faces of a cube, which makes a quarter turn from one to the other. @param {number | undefined} before
 * @param {number} after */
function tippingFaces(before, after) {
  return h("span.cube", null, h("span.leaving", { "data-face": before }), h("span", null, face(after)));
}

/** In Suite each die carries the number that it serves to make. @param {number} first @param {number} base
 * @param {number} cell */
function stepBadge(first, base, cell) {
  return cell <= base && h("span.badge", { class: { made: cell < base }, "data-text": first + cell });
}
