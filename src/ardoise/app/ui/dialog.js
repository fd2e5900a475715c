/** A dialog slides over the screen for a side task. There is one at a time. */

import { h } from "../core/dom.js";
import { _ } from "../core/i18n.js";
import { redraw } from "../core/redraw.js";
import { iconButton } from "./icons.js";
import { drawToast } from "./notices.js";

/** @typedef {import("../core/dom.js").Child} Child */

/** @type {{title: string, draw: () => Child} | null} */
let dialog = null;

export const isDialogOpen = () => dialog !== null;

/** @param {string} title @param {() => Child} draw Called at each redraw. */
export function openDialog(title, draw) {
  dialog = { title, draw };
  redraw();
}

export function closeDialog() {
  // Closing the element, rather than only removing it, gives the focus back to what opened it.
  document.querySelector("dialog")?.close();
  dialog = null;
  redraw();
}

/** Asks before something that cannot be undone.
 * @param {string} question @param {string} consequence @param {string} verb @param {() => unknown} action */
export function confirmFirst(question, consequence, verb, action) {
  const confirmed = () => {
    closeDialog();
    return action();
  };
  openDialog(question, () => [
    h("p", null, consequence),
    h(
      "div.keys",
      null,
      h("button.key", { onclick: closeDialog }, _("Cancel")),
      h("button.key.danger", { onclick: confirmed }, verb),
    ),
  ]);
}

export function drawDialog() {
  if (!dialog) return null;
  const props = {
    key: dialog.title,
    "aria-labelledby": "dialog-title",
    created: show,
    oncancel: closeDialog,
  };
  return h(
    "dialog",
    props,
    h("div.bar", null, h("h2", { id: "dialog-title" }, dialog.title), iconButton("close", _("Close"), closeDialog)),
    h("div.stack.loose", null, dialog.draw()),
    h("div.unseen", { role: "status" }),
    drawToast(),
  );
}

/** @param {HTMLDialogElement} element */
function show(element) {
  // Not an `onclick`: its redraw would come between a switch's click and its change, and put the switch back.
  element.addEventListener("click", (event) => isOnBackdrop(event) && closeDialog());
  element.showModal();
}

/** @param {MouseEvent} event */
function isOnBackdrop({ target, clientX, clientY }) {
  if (!(target instanceof HTMLDialogElement)) return false;
  const { left, right, top, bottom } = target.getBoundingClientRect();
  return clientX < left || clientX > right || clientY < top || clientY > bottom;
}
