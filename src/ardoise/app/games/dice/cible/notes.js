/** What the snail has to say: a picture first, and few words. */

import { h } from "../../../core/dom.js";
import { _, unbroken } from "../../../core/i18n.js";
import { icon } from "../../../ui/icons.js";
import { verdictMark } from "../../../ui/verdicts.js";
import { methodPicture } from "./methods.js";

/** @import {CibleLesson, CibleMiss} from "../../../core/types.js" */
/** @typedef {import("../../../core/dom.js").Child} Child */

/** @param {string} key @param {string} look @param {Child} picture @param {Child[]} words */
function note(key, look, picture, ...words) {
  return h(
    "div.note.cible-note",
    { key, class: look, tabindex: 0 },
    picture && h("div.cible-picture", null, picture),
    h("div.cible-words", null, words),
  );
}

/** @param {CibleLesson} lesson @param {boolean} isExample Otherwise it works out the puzzle itself. */
export function lessonNote({ method, lines, picture }, isExample) {
  return h(
    "div.note.cible-note.cible-lesson",
    { key: lines.join(), tabindex: 0 },
    h("div.cible-picture", null, methodPicture(picture)),
    h(
      "div.cible-words",
      null,
      isExample && h("small.cible-example", null, icon("hint"), _("An example")),
      h(
        "p.cible-lines",
        { class: { many: lines.length > 2, most: lines.length > 3 } },
        lines.map((line) => h("b", null, line, " ")),
      ),
    ),
    h("p.cible-method", null, method),
  );
}

/** @param {CibleLesson} lesson @param {boolean} isExample */
export const lessonInWords = ({ method, lines }, isExample) =>
  [method, isExample && `${_("An example")}.`, `${lines.join(". ")}.`].filter(Boolean).join(" ");

/** @param {CibleMiss} miss */
export function missNote({ form, why, picture }) {
  const made = h("p.cible-lines", { class: { many: form.length > 13 } }, h("b", null, verdictMark("wrong"), form));
  return note(form, "miss", picture && methodPicture(picture), made, h("p", null, unbroken(why)));
}

/** @param {string} text */
export const plainNote = (text) => note(text, "plain", null, h("p", null, unbroken(text)));

export const mustTouch = () => _("The dice must touch, by a side or a corner.");

/** Two dice that touch and two that do not, for a child who cannot read why. */
export function touchNote() {
  const row = (/** @type {string} */ verdict, /** @type {boolean[]} */ lit) =>
    h(
      "span.row",
      null,
      lit.map((on) => h("i.die", { class: on ? "on" : "far" })),
      verdictMark(verdict),
    );
  const rows = [row("right", [true, true, false]), row("wrong", [true, false, true])];
  return note("touch", "plain", h("span.cible-touch", { "aria-hidden": true }, rows), h("p", null, mustTouch()));
}
