/** Covers the game while a shared device changes hands. */

import { h } from "../core/dom.js";
import { _ } from "../core/i18n.js";
import { notAtOnce, once } from "../core/stray-taps.js";
import { announce } from "./notices.js";
import { avatar } from "./scores.js";

/** @param {import("../core/table.js").Table} table @param {number} seat @param {() => unknown} onReady */
export function handOver(table, seat, onReady) {
  const who = table.room.seats[seat];
  const created = (/** @type {HTMLElement} */ key) => {
    announce(""); // it may still hold the last player's answer
    key.focus();
    notAtOnce(key);
  };
  return h(
    "div.middle.hand-over",
    { key: seat },
    h(
      "div.slate.stack.pop",
      null,
      avatar(who, seat),
      h("h2", null, _("Pass the device to {name}", { name: who.name })),
      h("p.soft", null, _("The others, no peeking!")),
    ),
    h("button.key.go.large", { onclick: () => once(onReady()), created }, _("Ready!")),
  );
}
