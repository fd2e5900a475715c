/**
 * A level always shows as a disc that fills, and has a name, so colour never tells it alone.
 *
 * @import {Child} from "../../../core/dom.js"
 * @import {SkillCell} from "../../../core/types.js"
 */

import { h, useStyle } from "../../../core/dom.js";
import { _ } from "../../../core/i18n.js";
import { moveFocusInGrid } from "../../../ui/grid-keys.js";

await useStyle(import.meta.url, "./record.css");

/** @type {SkillCell} */
export const UNTRIED = { right: 0, tried: 0, level: 0 };

/** @param {number} level */
export const disc = (level) => level > 0 && h("i.level-disc", { class: `level-${level}`, "aria-hidden": true });

/** "Reached, 10 right out of 12". @param {SkillCell} cell @param {string[]} levels */
export const cellText = ({ right, tried, level }, levels) =>
  tried ? `${levels[level]}, ${_("{right} right out of {tried}", { right, tried })}` : _("No answer");

/** @param {string[]} levels */
export function legend(levels) {
  const one = (/** @type {string} */ name, /** @type {number} */ level) =>
    level > 0 && h("li.level-tile", { class: `level-${level}` }, disc(level), name);
  return h("ul.wrap.level-legend", null, levels.map(one));
}

/** A table whose names and headings stay in sight while its cells scroll. The cells are one stop for the Tab key.
 * @param {object} table
 * @param {string} table.label
 * @param {string[]} table.levels
 * @param {{key: string, heading: Child, cells: SkillCell[]}[]} table.rows
 * @param {(row: number, column: number) => string} table.about What a cell is of.
 * @param {(row: number, column: number) => unknown} table.open
 * @returns {(head: Child) => Child} The rows are made once, since a class has a thousand cells. */
export function cellTable({ label, levels, rows, about, open }) {
  const columns = rows[0]?.cells.length ?? 0;
  const tile = (/** @type {SkillCell} */ cell, /** @type {number} */ row, /** @type {number} */ column) => {
    const count = cell.tried ? `${cell.right}/${cell.tried}` : "·";
    const props = {
      class: cell.tried ? `level-${cell.level}` : "untried",
      "aria-label": `${about(row, column)}, ${cell.tried ? `${count}, ${levels[cell.level]}` : _("No answer")}`,
      "data-cell": row * columns + column,
      tabindex: row + column === 0 ? 0 : -1,
      onclick: () => open(row, column),
    };
    return h("td", null, h("button.level-tile", props, disc(cell.level), h("span", null, count)));
  };
  const body = h(
    "tbody",
    { onkeydown: moveFocusInGrid(columns) },
    rows.map(({ key, heading, cells }, row) =>
      h(
        "tr",
        { key },
        h("th", { scope: "row" }, heading),
        cells.map((cell, column) => tile(cell, row, column)),
      ),
    ),
  );
  return (head) => h("div.record-board", null, h("table", { "aria-label": label }, h("thead", null, head), body));
}
