/** The parts of a Learn page. */

import { h } from "../core/dom.js";
import { _ } from "../core/i18n.js";
import { icon } from "./icons.js";

/** @typedef {import("../core/dom.js").Child} Child */

/** One idea and its picture. The picture only repeats the text, so screen readers skip it.
 * @param {string} title @param {Child} text @param {Child} picture */
export function lessonStep(title, text, picture) {
  return h(
    "section.card.lesson-step",
    null,
    h("div.lesson-picture", { "aria-hidden": true }, picture),
    h("div.stack", null, h("h2", null, title), h("p", null, text)),
  );
}

/** A lesson opens on something to try. Its rules wait below, folded. @param {Child} exercise @param {Child} steps */
export function lesson(exercise, steps) {
  return [
    h("section.stack", null, h("h2.unseen", null, _("Your turn")), exercise),
    h(
      "details.lesson-rules",
      null,
      h("summary.card", null, icon("book"), _("The rules, in pictures")),
      h("div.stack.loose", null, steps),
    ),
  ];
}
