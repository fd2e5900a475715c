/** Passing words: a toast for everybody, an announcement for screen readers alone. */

import { playerSettings } from "../core/device.js";
import { h } from "../core/dom.js";
import { redraw } from "../core/redraw.js";
import { speak } from "../core/speech.js";

let shown = "";
let overTitle = false;
let timer = 0;

/** A player who asked for spoken instructions hears it too.
 * @param {string} text @returns {Promise<unknown>} Settles once it is said. */
export function announce(text) {
  // An open dialog makes the rest of the page inert, so it has an announcer of its own.
  const announcer = document.querySelector("dialog [role=status]") ?? document.getElementById("announcer");
  announcer?.replaceChildren(Object.assign(document.createElement("p"), { textContent: text }));
  return playerSettings().spoken ? speak(text) : Promise.resolve();
}

/** @param {string} text @param {{overTitle?: boolean}} [where] In play, it must leave the target and clock in sight. */
export function toast(text, where) {
  shown = text;
  overTitle = where?.overTitle ?? false;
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
  return shown && h("div.toast", { key: shown, class: { "over-title": overTitle }, "aria-hidden": true }, shown);
}
