/**
 * The Skills tab: pupils by skills, and beside them what to go over next.
 *
 * @import {ClassGrid} from "../../../core/types.js"
 * @import {Class} from "../class.js"
 */

import { address, download, fileName, get } from "../../../core/api.js";
import { h } from "../../../core/dom.js";
import { _ } from "../../../core/i18n.js";
import { once } from "../../../core/stray-taps.js";
import { icon } from "../../../ui/icons.js";
import { openAnswers } from "../record/answers.js";
import { cellTable, legend, UNTRIED } from "../record/cells.js";
import { OverPeriod } from "../record/period.js";
import { latestWork } from "../work/latest.js";
import { advice, commonSlips, practiceKeys } from "./advice.js";
import { firstSteps } from "./first-steps.js";
import { openKeptSheets } from "./kept-sheets.js";
import { pupilPage } from "./pupil.js";

/** @type {import("../class.js").TabOpener} */
export async function open(taught, [pupil]) {
  if (pupil) return pupilPage(taught, pupil);
  if (taught.pupils.every(({ answers }) => answers === 0)) {
    const work = await latestWork(taught);
    return { draw: () => firstSteps(taught, work) };
  }
  const record = new OverPeriod(taught, async (query) => {
    const grid = await get(`/api/classes/${taught.id}/grid`, query);
    return { grid, drawTable: table(taught, grid, query) };
  });
  const [work] = await Promise.all([latestWork(taught), record.load()]);
  let picked = "";
  const pick = (/** @type {string} */ skill) => {
    picked = skill;
    document.querySelector(".record-advice")?.scrollIntoView({ block: "nearest" });
  };
  const save = (/** @type {string} */ format) => {
    const path = address(`/api/classes/${taught.id}/grid`, { ...record.query, format });
    const onclick = () => once(download(path, fileName(_("skills"), taught.name, format)));
    const label = _("Save as {format}", { format: format.toUpperCase() });
    return h("button.key", { "aria-label": label, onclick }, icon("download"), format.toUpperCase());
  };
  const draw = () => {
    const { grid, drawTable } = record.reply;
    const [skill] = [picked, ...grid.go_over].flatMap((id) => grid.skills.filter((each) => each.id === id));
    return h(
      "div.record",
      null,
      h("div.stack.record-first", null, advice(taught.id, grid, skill, pick), work),
      h(
        "div.stack.record-main",
        null,
        drawTable(headings(grid, skill?.id, pick)),
        h("small", null, _("Tap a cell for its answers, a name for that pupil's weeks, or a skill to practise it.")),
        legend(grid.levels),
        h("small", null, grid.rule),
      ),
      h(
        "div.stack.record-last",
        null,
        commonSlips(grid),
        h("div.keys", null, save("xlsx"), save("csv")),
        h(
          "button.key",
          { onclick: () => openKeptSheets(taught, () => record.load()) },
          icon("check"),
          _("Marked sheets"),
        ),
      ),
    );
  };
  return { draw, tools: () => [record.drawYears(), record.drawPeriods()] };
}

/** @param {Class} taught @param {ClassGrid} grid @param {Record<string, unknown>} query */
function table(taught, { pupils, skills, levels }, query) {
  const hasYears = pupils.some(({ year }) => year !== pupils[0].year);
  const rows = pupils.map(({ id, name, year, cells }) => ({
    key: id,
    heading: h(
      "a.whole",
      { href: `/class/${taught.id}/skills/${id}` },
      name,
      hasYears && year && !name.includes(year) && h("small", null, " ", year),
    ),
    cells: skills.map((skill) => cells[skill.id] ?? UNTRIED),
  }));
  const about = (/** @type {number} */ row, /** @type {number} */ column) =>
    `${pupils[row].name} · ${skills[column].title}`;
  const open = (/** @type {number} */ row, /** @type {number} */ column) =>
    openAnswers({
      classId: taught.id,
      pupil: pupils[row].id,
      query: { ...query, year: null, skill: skills[column].id },
      title: about(row, column),
      cell: rows[row].cells[column],
      levels,
      keys: practiceKeys(taught.id, skills[column], [pupils[row]]),
    });
  return cellTable({ label: _("Pupils by skills"), levels, rows, about, open });
}

/** Sideways only: the page stays where it is. @param {Element} inside A part of a column's heading. */
function bringIntoSight(inside) {
  const [board, heading] = [inside.closest(".record-board"), inside.closest("th")];
  const corner = board?.querySelector("thead td");
  if (!board || !heading || !corner) return;
  const [frame, column, names] = [board, heading, corner].map((each) => each.getBoundingClientRect());
  if (column.left < names.right || column.right > frame.right)
    board.scrollLeft +=
      column.left - names.right - Math.floor((frame.right - names.right) / column.width / 2) * column.width;
}

/** @param {ClassGrid} grid @param {string | undefined} shown @param {(skill: string) => unknown} pick */
function headings({ skills }, shown, pick) {
  const heading = (/** @type {ClassGrid["skills"][number]} */ { id, year, title }, /** @type {number} */ at) =>
    h(
      "th",
      { key: id, scope: "col", class: { "new-year": year !== skills[at - 1]?.year } },
      h(
        "button",
        { "aria-pressed": id === shown, onclick: () => pick(id) },
        h("small", { key: id === shown, created: id === shown && bringIntoSight }, year),
        title,
      ),
    );
  return h("tr", null, h("td"), skills.map(heading));
}
