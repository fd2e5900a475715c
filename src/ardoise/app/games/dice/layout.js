/** Boards for the screens that have no match to describe them: Learn and the referee. They serve to draw, not to judge. */

const SPIRAL = [0, 1, 2, 3, 7, 11, 15, 14, 13, 12, 8, 4, 5, 6, 10, 9];
const CENTRE = [5, 6, 9, 10];

export const EXAMPLE_GRID = [..."8534312564982607"].map(Number);

/** @param {string} game @param {number[]} grid */
export function bareBoard(game, grid) {
  return { grid, spiral: game === "escargot" ? SPIRAL : null, baits: game === "appat" ? CENTRE : null };
}

/** For each cell, those around it. */
export function neighbours() {
  const cells = [...Array(16).keys()];
  const isAround = (/** @type {number} */ a, /** @type {number} */ b) =>
    a !== b && Math.abs((a >> 2) - (b >> 2)) <= 1 && Math.abs((a % 4) - (b % 4)) <= 1;
  return cells.map((cell) => cells.filter((other) => isAround(cell, other)));
}
