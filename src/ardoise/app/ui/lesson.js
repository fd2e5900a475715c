/** The parts of a Learn page. */

import { h } from "../core/dom.js";
import { _ } from "../core/i18n.js";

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

/** The first example. @param {Child[]} content */
export function lessonTry(...content) {
  return h("section.stack.lesson-try", null, h("h2", null, _("Your turn")), content);
}
