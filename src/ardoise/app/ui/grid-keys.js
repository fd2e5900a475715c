/** A grid of buttons is one stop for the Tab key, and the arrows move inside it. */

/** @type {Record<string, [number, number]>} */
export const ARROWS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

/** The `onkeydown` of a grid whose buttons have `data-cell`, numbered in reading order. @param {number} columns */
export function moveFocusInGrid(columns) {
  return (/** @type {KeyboardEvent} */ event) => {
    const arrow = ARROWS[event.key];
    const cell = Number(/** @type {HTMLElement} */ (event.target).dataset.cell);
    if (!arrow || Number.isNaN(cell)) return;
    event.preventDefault();
    const column = (cell % columns) + arrow[1];
    if (column < 0 || column >= columns) return;
    const grid = /** @type {HTMLElement} */ (event.currentTarget);
    const next = grid.querySelector(`[data-cell="${cell + arrow[0] * columns + arrow[1]}"]`);
    if (next instanceof HTMLElement) next.focus();
  };
}
