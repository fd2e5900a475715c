/**
 * The shape of a grid, with no arithmetic: the server alone says whether a line is true.
 *
 * @typedef {import("../../core/types.js").EchecGrid} Grid
 * @typedef {string[]} Cells A tile per cell in reading order: "" for none, "7", "+", or "J7" for a joker laid as 7.
 */

/** @import {EchecGrid} from "../../core/types.js" */

export const SIZE = 13;
export const ACROSS = 1;
export const DOWN = SIZE;
export const JOKER = "J";

export const rowOf = (/** @type {number} */ cell) => Math.floor(cell / SIZE);
export const colOf = (/** @type {number} */ cell) => cell % SIZE;
export const faceOf = (/** @type {string} */ tile) => tile.slice(-1);
export const isJoker = (/** @type {string} */ tile) => tile[0] === JOKER;
/** Digits and jokers come from the pile; signs are free. */
export const isDrawn = (/** @type {string} */ tile) => /^[0-9J]/.test(tile);
export const crosswise = (/** @type {number} */ step) => (step === ACROSS ? DOWN : ACROSS);

/** @param {Grid} grid @returns {Cells} */
export function cellsOf({ rows = [], jokers = [] }) {
  const cells = Array(SIZE * SIZE).fill("");
  rows.slice(0, SIZE).forEach((faces, row) => {
    [...faces.slice(0, SIZE)].forEach((face, col) => {
      const cell = row * SIZE + col;
      if (face !== ".") cells[cell] = jokers.includes(cell) ? JOKER + face : face;
    });
  });
  return cells;
}

/** @param {Cells} cells @returns {Required<Grid>} */
export function gridOf(cells) {
  const text = cells.map((tile) => faceOf(tile) || ".").join("");
  const height = rowOf(cells.findLastIndex(Boolean)) + 1;
  const rows = Array.from({ length: height }, (_none, row) => text.substr(row * SIZE, SIZE).replace(/\.+$/, ""));
  return { rows, jokers: filled(cells).filter((cell) => isJoker(cells[cell])) };
}

/** @param {Cells} cells */
export const filled = (cells) => [...cells.keys()].filter((cell) => cells[cell]);

/** @param {Cells} cells @param {number[]} line */
export const facesAt = (cells, line) => line.map((cell) => faceOf(cells[cell])).join("");

/** Those of a player's digits and jokers that are not on the grid. @param {string} tiles @param {Cells} cells */
export function rackOf(tiles, cells) {
  return cells.filter(isDrawn).reduce((rack, tile) => rack.replace(tile[0], ""), tiles);
}

/** @param {number} cell @param {number} rows @param {number} cols @returns {number | null} Null off the grid. */
export function shifted(cell, rows, cols) {
  const [row, col] = [rowOf(cell) + rows, colOf(cell) + cols];
  return Math.min(row, col) >= 0 && Math.max(row, col) < SIZE ? row * SIZE + col : null;
}

/** @param {number} cell @param {number} step Across or down, or their opposites. */
export const beside = (cell, step) => shifted(cell, Math.trunc(step / SIZE), step % SIZE);

/** The tiles from a cell on, until a gap. @param {Cells} cells @param {number | null} cell @param {number} step
 * @returns {number[]} */
export function onwards(cells, cell, step) {
  return cell !== null && cells[cell] ? [cell, ...onwards(cells, beside(cell, step), step)] : [];
}

/** @param {Cells} cells @param {number} cell @param {number} step */
export function runAt(cells, cell, step) {
  return [...onwards(cells, cell, -step).slice(1).reverse(), ...onwards(cells, cell, step)];
}

/** Whether a tile also lies in a line of the other direction.
 * @param {Cells} cells @param {number} cell @param {number} step */
export const isCrossed = (cells, cell, step) => runAt(cells, cell, crosswise(step)).length > 1;

/** @param {Cells} cells @returns {number[][]} */
export function linesOf(cells) {
  const from = (/** @type {number} */ step) => (/** @type {number} */ cell) =>
    cells[beside(cell, -step) ?? -1] ? [] : onwards(cells, cell, step);
  return [ACROSS, DOWN].flatMap((step) => filled(cells).map(from(step))).filter((line) => line.length > 1);
}

/** @param {number} cell */
const neighbours = (cell) => [-DOWN, -ACROSS, ACROSS, DOWN].flatMap((step) => beside(cell, step) ?? []);

/** A line with all that crosses it. @param {Cells} cells @param {number} cell */
export function figureAt(cells, cell) {
  const figure = new Set(cells[cell] ? [cell] : []);
  for (const inside of figure) for (const other of neighbours(inside)) if (cells[other]) figure.add(other);
  return [...figure].sort((a, b) => a - b);
}

/** @param {Cells} cells @param {number[]} gone @returns {Cells} */
export const cleared = (cells, gone) => cells.map((tile, cell) => (gone.includes(cell) ? "" : tile));

/**
 * Moves tiles. One that lands on its like makes a crossing, and goes back to the rack.
 * @param {Cells} cells @param {number[]} figure @param {(cell: number) => number | null} to
 * @returns {Cells | null} Null if they do not fit.
 */
export function moved(cells, figure, to) {
  const after = cleared(cells, figure);
  for (const cell of figure) {
    const place = to(cell);
    if (place === null || (after[place] && faceOf(after[place]) !== faceOf(cells[cell]))) return null;
    after[place] ||= cells[cell];
  }
  return after;
}

/** Whether these places are on the grid and touch no tile.
 * @param {Cells} cells @param {(number | null)[]} places */
export function isClear(cells, places) {
  return places.every((place) => place !== null && ![place, ...neighbours(place)].some((cell) => cells[cell]));
}

/** The shift nearest to this one that keeps a figure on the grid.
 * @param {number[]} figure @param {number} rows @param {number} cols @returns {[number, number]} */
export function keptInside(figure, rows, cols) {
  const clamp = (/** @type {number} */ by, /** @type {number[]} */ places) =>
    Math.max(-Math.min(...places), Math.min(by, SIZE - 1 - Math.max(...places)));
  return [clamp(rows, figure.map(rowOf)), clamp(cols, figure.map(colOf))];
}

/** Where a figure's tiles go when across becomes down: the nearest place where they touch nothing.
 * @param {Cells} cells @param {number[]} figure @returns {((cell: number) => number | null) | null} */
export function turning(cells, figure) {
  const [first] = figure;
  const others = cleared(cells, figure);
  const from = (/** @type {number} */ start) => (/** @type {number} */ cell) =>
    shifted(start, colOf(cell) - colOf(first), rowOf(cell) - rowOf(first));
  const distance = (/** @type {number} */ cell) => Math.hypot(rowOf(cell) - rowOf(first), colOf(cell) - colOf(first));
  const starts = [...cells.keys()].sort((a, b) => distance(a) - distance(b));
  return starts.map(from).find((to) => isClear(others, figure.map(to))) ?? null;
}

/** Even rows come first, since seven lines fit on them, and rows with room above for a crossing before the top one. */
const ROWS_IN_TURN = [2, 4, 6, 8, 10, 12, 0, 1, 3, 5, 7, 9, 11];

/** Where a new line across has the most room.
 * @param {Cells} cells @returns {number | null} */
export function freshStart(cells) {
  const starts = ROWS_IN_TURN.flatMap((row) => [...cells.keys()].filter((cell) => rowOf(cell) === row));
  for (const length of [11, 7, 5, 3]) {
    const fits = (/** @type {number} */ start) =>
      isClear(
        cells,
        Array.from({ length }, (_none, place) => shifted(start, 0, place)),
      );
    // A free cell in front leaves room to make 3 into 13.
    const start = starts.find((cell) => colOf(cell) > 0 && fits(cell));
    if (start !== undefined) return start;
  }
  return null;
}

/** The cells of the coloured signs: the first real sign of each kind.
 * @param {Cells} cells @param {number[]} [avoided] Cells to take last. */
export function colouredCells(cells, avoided = []) {
  const order = [...new Set([...linesOf(cells).flat(), ...filled(cells)])];
  order.sort((a, b) => Number(avoided.includes(a)) - Number(avoided.includes(b)));
  const kinds = [["+"], ["-"], ["*"], ["/"], ["<", ">"]];
  return kinds.flatMap((signs) => order.find((cell) => signs.includes(cells[cell])) ?? []);
}
