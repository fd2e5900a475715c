/**
 * One pupil's skills, week by week.
 *
 * @import {PupilWeeks} from "../../../core/types.js"
 * @import {Class} from "../class.js"
 */

import { get } from "../../../core/api.js";
import { addDays, shortDay } from "../../../core/dates.js";
import { h } from "../../../core/dom.js";
import { _, ngettext } from "../../../core/i18n.js";
import { icon } from "../../../ui/icons.js";
import { openAnswers } from "../record/answers.js";
import { cellTable, legend, UNTRIED } from "../record/cells.js";
import { OverPeriod } from "../record/period.js";
import { practiceKeys } from "./advice.js";

/** @param {Class} taught @param {string} id @returns {Promise<import("../class.js").Tab>} */
export async function pupilPage(taught, id) {
  const record = new OverPeriod(taught, async ({ year: _year, ...query }) => {
    const own = await get(`/api/classes/${taught.id}/pupils/${id}/weeks`, query);
    return { own, table: table(taught, own, query) };
  });
  await record.load();
  const at = taught.pupils.findIndex((pupil) => pupil.id === id);
  const neighbour = (/** @type {number} */ step, /** @type {"back" | "forward"} */ arrow) => {
    const { id, label } = taught.pupils[(at + step + taught.pupils.length) % taught.pupils.length];
    const props = { href: `/class/${taught.id}/skills/${id}`, "aria-label": label, title: label };
    return taught.pupils.length > 1 && h("a.round", props, icon(arrow));
  };
  const draw = () => {
    const { own, table } = record.reply;
    const tried = own.weeks.reduce((sum, { all }) => sum + all.tried, 0);
    const about = [own.pupil.year, ngettext("{count} answer", "{count} answers", tried)].filter(Boolean).join(" · ");
    const name = h("div.grow.centred", null, h("h2.whole", null, own.pupil.name), h("small", null, about));
    return h(
      "div.record.of-pupil",
      null,
      h(
        "section.slate.stack.record-first",
        null,
        h("div.row", null, neighbour(-1, "back"), name, neighbour(1, "forward")),
        chart(own),
      ),
      h("div.stack.record-main", null, table, legend(own.levels), h("small", null, own.rule)),
      h(
        "div.stack.record-last",
        null,
        h("a.key", { href: `/class/${taught.id}/reports?pupil=${id}` }, icon("print"), _("The family's page")),
      ),
    );
  };
  return { draw, tools: () => record.drawPeriods() };
}

/** A bar for each week, as tall as its answers, and filled by those that were right. The table has its figures.
 * @param {PupilWeeks} own */
function chart({ weeks }) {
  if (weeks.length === 0) return h("p.centred", null, _("No answer in this period."));
  const most = Math.max(...weeks.map(({ all }) => all.tried));
  const bar = (/** @type {PupilWeeks["weeks"][number]} */ { all }) =>
    h("i", {
      style: { height: `${(100 * all.tried) / most}%`, "--share": `${(100 * all.right) / (all.tried || 1)}%` },
    });
  const ends = [...new Set([weeks[0], weeks[weeks.length - 1]])];
  return [
    h("div.record-chart", { "aria-hidden": true }, weeks.map(bar)),
    h(
      "div.record-chart-days",
      { "aria-hidden": true },
      ends.map(({ monday }) => h("small", null, shortDay(monday))),
    ),
    h("small.centred", null, _("Answers each week. The filled part was right at the first try.")),
  ];
}

/** The whole period, then the weeks from the latest back.
 * @param {Class} taught @param {PupilWeeks} own @param {{first: string | null, last: string | null}} query */
function table(taught, { pupil, skills, weeks: oldestFirst, levels }, query) {
  const weeks = [...oldestFirst].reverse();
  const [right, tried] = /** @type {const} */ (["right", "tried"]).map((name) =>
    weeks.reduce((sum, { all }) => sum + all[name], 0),
  );
  // Levels are those of skills: the first row only counts.
  const totals = [{ right, tried }, ...weeks.map(({ all }) => all)].map((all) => ({ ...all, level: UNTRIED.level }));
  const titles = [_("All answers"), ...skills.map(({ title }) => title)];
  const rows = [
    { key: "", heading: titles[0], cells: totals },
    ...skills.map(({ id, title, year }) => ({
      key: id,
      heading: [title, h("small", null, " ", year)],
      cells: [pupil, ...weeks].map(({ cells }) => cells[id] ?? UNTRIED),
    })),
  ];
  const when = [_("Whole period"), ...weeks.map(({ monday }) => _("Week of {day}", { day: shortDay(monday) }))];
  const about = (/** @type {number} */ row, /** @type {number} */ column) => `${titles[row]} · ${when[column]}`;
  const open = (/** @type {number} */ row, /** @type {number} */ column) =>
    openAnswers({
      classId: taught.id,
      pupil: pupil.id,
      query: { ...query, ...(column > 0 && daysOf(weeks[column - 1].monday, query)), skill: skills[row - 1]?.id },
      title: about(row, column),
      cell: rows[row].cells[column],
      levels,
      keys: row > 0 && practiceKeys(taught.id, skills[row - 1], [pupil]),
    });
  const heading = (/** @type {string} */ text, /** @type {number} */ at) =>
    h("th", { scope: "col", class: { "new-year": at === 1 } }, h("span", null, text));
  return cellTable({ label: _("Skills by weeks"), levels, rows, about, open })(
    h("tr", null, h("td"), when.map(heading)),
  );
}

/** The days of a week that are in the period. @param {string} monday
 * @param {{first: string | null, last: string | null}} period */
function daysOf(monday, { first, last }) {
  const sunday = addDays(monday, 6);
  return { first: first && first > monday ? first : monday, last: last && last < sunday ? last : sunday };
}
