/** What a class with no answer yet shows in place of its grid. */

import { h } from "../../../core/dom.js";
import { edition } from "../../../core/edition.js";
import { _ } from "../../../core/i18n.js";
import { snail } from "../../../ui/snail.js";

/** @param {import("../class.js").Class} taught @param {import("../../../core/dom.js").Child} work The latest. */
export function firstSteps({ id, pupils }, work) {
  const cards = edition.hasServer
    ? _("Each pupil's card opens their own progress on any device.")
    : _("Each pupil's card signs the work that they hand in.");
  const steps = [
    pupils.length > 0
      ? [`/class/${id}/pupils`, _("Print the cards"), cards]
      : [`/class/${id}/pupils`, _("Add your pupils"), _("Paste or open your class list.")],
    [`/class/${id}/work`, _("Give a first piece of work"), _("One skill, or five weeks that follow the year.")],
    [`/sheets?class=${id}`, _("Or print a sheet"), _("Once it is marked, keep its marks in the class.")],
  ];
  const step = (/** @type {string[]} */ [href, title, text], /** @type {number} */ at) =>
    h(
      "li",
      null,
      h(
        "a.card.row",
        { href },
        h("i.die", { "aria-hidden": true }, at + 1),
        h("span.stack", null, h("b", null, title), h("small", null, text)),
      ),
    );
  return h(
    "div.stack.loose.record-empty",
    null,
    h(
      "section.slate.row",
      null,
      snail(),
      h(
        "div.stack",
        null,
        h("h2", null, _("No answers yet")),
        h(
          "p",
          null,
          _("The path, work, rooms and marked sheets will all show here, pupil by pupil and skill by skill."),
        ),
      ),
    ),
    work || h("ol.stack", null, steps.map(step)),
  );
}
