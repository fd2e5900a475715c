/** The slate: the snail, and a calculation with blanks that says what to do without a word. */

import { h } from "../../../core/dom.js";
import { _, PRINTED_SIGNS } from "../../../core/i18n.js";
import { snail } from "../../../ui/snail.js";
import { written } from "../calculation.js";

/** @typedef {import("../../../core/dom.js").Child} Child */
/** @typedef {import("./entry.js").Entry} Entry */

/** @param {import("../../../ui/snail.js").Mood} mood @param {import("../board.js").Board} board
 * @param {Child} calculation @param {string} [look] */
export function slate(mood, { targets: [target], most }, calculation, look) {
  return h(
    "div.slate.cible-slate",
    { class: look, "data-dice": most },
    h("div.cible-snail", null, snail(mood)),
    h(
      "div.cible-sum",
      null,
      h("div.cible-calculation", { "aria-live": "polite" }, calculation),
      h("p.cible-target", null, h("span", null, "="), h("span.unseen", null, _("Make")), h("b.pop", null, target)),
    ),
  );
}

/** It keeps its value to itself, or a child would try pairs instead of reckoning.
 * @param {Entry} entry @param {(change: () => void) => unknown} change */
export function calculationSoFar(entry, change) {
  if (entry.isLine) return h("b.cible-line", { class: { open: entry.missing > 0 } }, entry.text);
  const { held, sign, aside } = entry.bench;
  const waiting = aside.map((chip) =>
    h(
      "button.chip.aside",
      { class: { calling: entry.next === "chip" }, onclick: () => change(() => entry.take(chip)) },
      written(chip),
    ),
  );
  const blanks = Array.from({ length: entry.missing }, (_blank, at) => [
    (held || at > 0) && signSlot(entry, at === 0 && held ? sign : null, at === 0),
    h("i.cible-blank", { key: entry.missing - at, class: { next: at === 0 && entry.next === "die" } }),
  ]);
  return [
    waiting,
    held && pieces(held, entry.board.most),
    blanks,
    entry.missing === 0 && sign && signSlot(entry, sign),
  ];
}

/** Two dice stay two dice. In a longer calculation, each step becomes a chip.
 * @param {import("../calculation.js").Calculation} held @param {number} most @returns {Child} */
function pieces(held, most) {
  if ("cell" in held) return h("b.chip.lone.pop", { key: held.cell }, held.face);
  if (most > 2) return h("b.chip.pop", { key: written(held) }, written(held));
  return [pieces(held.left, most), h("b.cible-sign", null, PRINTED_SIGNS[held.sign]), pieces(held.right, most)];
}

/** @param {Entry} entry @param {string | null} chosen */
function signSlot(entry, chosen, isFirst = false) {
  const sign = chosen ?? entry.onlySign;
  if (sign) return h("b.cible-sign", { "aria-hidden": !chosen }, PRINTED_SIGNS[sign]);
  return h("i.cible-blank.for-sign", { class: { next: isFirst && entry.next === "sign" } });
}
