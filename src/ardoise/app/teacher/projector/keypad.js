/** The keys that write a pupil's answer with a mouse, or a finger on an interactive whiteboard. */

import { h } from "../../core/dom.js";
import { _, PRINTED_SIGNS, signName } from "../../core/i18n.js";
import { icon } from "../../ui/icons.js";

/** @param {(change: (draft: string) => string) => unknown} edit @param {string} marks The keys after the signs. */
export function keypad(edit, marks) {
  const key = (/** @type {string} */ text, /** @type {string} */ name = text) =>
    h("button.key", { "aria-label": name, onclick: () => edit((draft) => draft + text) }, text);
  const erase = () => edit((draft) => draft.slice(0, -1));
  return h(
    "div.wall-keypad",
    null,
    [..."1234567890"].map((digit) => key(digit)),
    Object.entries(PRINTED_SIGNS).map(([sign, shown]) => key(shown, signName(sign))),
    [...marks].map((mark) => key(mark)),
    h("button.key", { "aria-label": _("Clear"), onclick: erase }, icon("erase")),
    h("button.key.go", { type: "submit", style: { "--span": 5 - marks.length } }, _("Check")),
  );
}
