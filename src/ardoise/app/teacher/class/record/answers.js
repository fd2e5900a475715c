/**
 * The answers behind a cell.
 *
 * @import {RecordedAnswer, SkillCell} from "../../../core/types.js"
 */

import { get } from "../../../core/api.js";
import { shortDay } from "../../../core/dates.js";
import { cardOf } from "../../../core/device.js";
import { h } from "../../../core/dom.js";
import { _, number } from "../../../core/i18n.js";
import { once } from "../../../core/stray-taps.js";
import { openDialog } from "../../../ui/dialog.js";
import { verdictMark } from "../../../ui/verdicts.js";
import { cellText, disc } from "./cells.js";

/** @param {object} asked
 * @param {string} asked.classId @param {string} asked.pupil @param {Record<string, unknown>} asked.query
 * @param {string} asked.title @param {SkillCell} asked.cell @param {string[]} asked.levels
 * @param {import("../../../core/dom.js").Child} [asked.keys] */
export async function openAnswers({ classId, pupil, query, title, cell, levels, keys }) {
  const ask = (/** @type {number} */ skip) =>
    get(`/api/classes/${classId}/pupils/${pupil}/answers`, { ...query, skip });
  const shown = await ask(0);
  const more = async () => {
    const { answers, has_more } = await ask(shown.answers.length);
    Object.assign(shown, { answers: [...shown.answers, ...answers], has_more });
  };
  openDialog(title, () => [
    h("p.level-tile.record-level", { class: `level-${cell.level}` }, disc(cell.level), cellText(cell, levels)),
    keys,
    h("ol.stack.record-answers", null, shown.answers.map(answerLine)),
    shown.has_more && h("button.key", { onclick: () => once(more()) }, _("Earlier answers")),
  ]);
}

/** @param {RecordedAnswer} answer */
function answerLine({ at, game, origin, text, target, right, first_try, hinted, slip }) {
  const from = { path: _("Path"), work: _("Class work"), sheet: _("Marked sheet"), game: cardOf(game).title }[origin];
  const remarks = [
    !first_try && _("A correction, not counted"),
    first_try && right && hinted && _("With a hint, so not counted as right"),
    slip,
  ];
  return h(
    "li.card.row",
    null,
    verdictMark(right ? "right" : "wrong"),
    h(
      "div.grow",
      null,
      h("b.whole", null, text),
      target !== null && h("small", null, " ", _("for {target}", { target: number(target) })),
      remarks.map((remark) => remark && h("small.remark", null, remark)),
    ),
    h("small.when", null, shortDay(at), h("br"), from),
  );
}
