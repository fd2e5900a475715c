/** Passing words: a toast for everybody, an announcement for screen readers alone. */

import { h } from "../core/dom.js";
import { redraw } from "../core/redraw.js";

let shown = "";
let timer = 0;

/** @param {string} text */
export function announce(text) {
  // An open dialog makes the rest of the page inert, so it has an announcer of its own.
  const announcer = document.querySelector("dialog [role=status]") ?? document.getElementById("announcer");
  announcer?.replaceChildren(Object.assign(document.createElement("p"), { textContent: text }));
}

/** @param {string} text */
export function toast(text) {
  shown = text;
  announce(text);
  clearTimeout(timer);
  timer = setTimeout(dismissToast, 2500 + 50 * text.length);
  redraw();
}

export function dismissToast() {
  shown = "";
  redraw();
}

export function drawToast() {
  return shown && h("div.toast", { key: shown, "aria-hidden": true }, shown);
}
