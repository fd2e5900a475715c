/**
 * Right answers for each sign, as four columns on a slate. Each has a key that starts a practice of its sign.
 *
 * @typedef {{sign: string, right: number, tried: number, before: [number, number],
 *   practice: Record<string, unknown>}} Accuracy
 * @typedef {{sign: string, reason: "mistakes" | "rare" | "good"}} Advice
 */

import { h } from "../../core/dom.js";
import { _, language, PRINTED_SIGNS } from "../../core/i18n.js";
import { startGame } from "../../core/start.js";
import { icon } from "../../ui/icons.js";

/** Rounded down, so that 100% means no mistake. @param {number} right @param {number} tried */
const percent = (right, tried) =>
  new Intl.NumberFormat(language, { style: "percent" }).format(Math.floor((100 * right) / tried) / 100);

/** @param {string} sign */
const practiseText = (sign) =>
  ({
    "+": _("Practise adding"),
    "-": _("Practise subtracting"),
    "*": _("Practise multiplying"),
    "/": _("Practise dividing"),
  })[sign];

/** @param {Accuracy[]} signs @param {Advice | null} advice */
export function accuracyChart(signs, advice) {
  const advised = signs.find(({ sign }) => sign === advice?.sign && advice.reason !== "good");
  const hasBefore = signs.some(({ tried, before }) => tried > 0 && before[1] > 0);
  return h(
    "section.stack",
    null,
    h("h2", null, _("Right answers, sign by sign")),
    h(
      "div.slate.progress-chart",
      null,
      h(
        "ul.plain",
        null,
        signs.map((each) => column(each, each === advised)),
      ),
      h("small", null, _("In your latest games."), " ", hasBefore && _("The dashes show where you were before.")),
    ),
    h("p.note", null, adviceText(advice)),
    advised &&
      h("button.key.go", { onclick: () => startGame(advised.practice) }, icon("play"), practiseText(advised.sign)),
  );
}

/** @param {Advice | null} advice */
function adviceText(advice) {
  if (!advice) return _("A few more calculations will show what to work on. Or tap a sign to practise it.");
  const sign = PRINTED_SIGNS[advice.sign];
  if (advice.reason === "mistakes") return _("Calculations with {sign} trip you up the most.", { sign });
  return advice.reason === "rare"
    ? _("You hardly use {sign} yet. Give it a try!", { sign })
    : _("Every sign is going well!");
}

/** @param {Accuracy} accuracy @param {boolean} isAdvised */
function column({ sign, right, tried, before, practice }, isAdvised) {
  const share = (/** @type {number} */ part, /** @type {number} */ whole) => ({ "--share": part / whole });
  return h(
    "li",
    { class: { advised: isAdvised } },
    h("span.unseen", null, PRINTED_SIGNS[sign]),
    h("b", null, tried > 0 ? percent(right, tried) : "–"),
    h(
      "div.progress-track",
      null,
      tried > 0 && h("i.progress-bar", { style: share(right, tried) }),
      tried > 0 &&
        before[1] > 0 &&
        h("i.progress-before", {
          style: share(...before),
          role: "img",
          "aria-label": _("Before: {percent}", { percent: percent(...before) }),
        }),
    ),
    h("small", null, tried > 0 ? `${right}/${tried}` : _("none yet")),
    h(
      "button.key.sign",
      { "aria-label": practiseText(sign), title: practiseText(sign), onclick: () => startGame(practice) },
      PRINTED_SIGNS[sign],
    ),
  );
}
