/** A sheet slides over the screen for a side errand. There is one at a time. */

import { h } from "../core/dom.js";
import { _ } from "../core/i18n.js";
import { redraw } from "../core/redraw.js";
import { iconButton } from "./icons.js";
import { drawToast } from "./notices.js";

/** @typedef {import("../core/dom.js").Child} Child */

/** @type {{title: string, draw: () => Child} | null} */
let sheet = null;

export const isSheetOpen = () => sheet !== null;

/** @param {string} title @param {() => Child} draw Called at each redraw. */
export function openSheet(title, draw) {
  sheet = { title, draw };
  redraw();
}

export function closeSheet() {
  // Closing the element, rather than only removing it, gives the focus back to what opened it.
  document.querySelector("dialog")?.close();
  sheet = null;
  redraw();
}

/** Asks before something that cannot be undone.
 * @param {string} question @param {string} consequence @param {string} verb @param {() => unknown} action */
export function confirmFirst(question, consequence, verb, action) {
  const confirmed = () => {
    closeSheet();
    return action();
  };
  openSheet(question, () => [
    h("p", null, consequence),
    h(
      "div.keys",
      null,
      h("button.key", { onclick: closeSheet }, _("Cancel")),
      h("button.key.danger", { onclick: confirmed }, verb),
    ),
  ]);
}

export function drawSheet() {
  if (!sheet) return null;
  const props = {
    key: sheet.title,
    "aria-labelledby": "sheet-title",
    created: show,
    oncancel: closeSheet,
  };
  return h(
    "dialog.sheet",
    props,
    h("div.bar", null, h("h2", { id: "sheet-title" }, sheet.title), iconButton("close", _("Close"), closeSheet)),
    h("div.stack.loose", null, sheet.draw()),
    h("div.unseen", { role: "status" }),
    drawToast(),
  );
}

/** @param {HTMLDialogElement} dialog */
function show(dialog) {
  // Not an `onclick`: its redraw would come between a switch's click and its change, and put the switch back.
  dialog.addEventListener("click", (event) => isOnBackdrop(event) && closeSheet());
  dialog.showModal();
}

/** @param {MouseEvent} event */
function isOnBackdrop({ target, clientX, clientY }) {
  if (!(target instanceof HTMLDialogElement)) return false;
  const { left, right, top, bottom } = target.getBoundingClientRect();
  return clientX < left || clientX > right || clientY < top || clientY > bottom;
}
