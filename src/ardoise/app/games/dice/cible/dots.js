/** A dot for each puzzle of the match. How one went shows in its shape as well as its colour. */

import { h } from "../../../core/dom.js";
import { _ } from "../../../core/i18n.js";

/** @import {CibleEnded, CibleView} from "../../../core/types.js" */

/** A longer match shows the dots around the present puzzle. */
const MOST_DOTS = 8;
const SHAPES = {
  first: "M12 1.5l3.1 6.6 7.2.9-5.3 5 1.4 7.1-6.4-3.5-6.4 3.5L7 14 1.7 9l7.2-.9z",
  found: "M12 3.5a8.5 8.5 0 100 17 8.5 8.5 0 000-17zM8 12.3l2.8 2.8 5.2-5.8",
  shown: "M12 5a7 7 0 100 14 7 7 0 000-14z",
  present: "M12 4a8 8 0 100 16 8 8 0 000-16z",
  coming: "M12 7a5 5 0 100 10 5 5 0 000-10z",
};

/** @param {keyof typeof SHAPES} kind */
export const dot = (kind) =>
  h(
    "svg.cible-dot",
    { key: kind, class: kind, viewBox: "0 0 24 24", "aria-hidden": true },
    h("path", { d: SHAPES[kind] }),
  );

/** @param {CibleEnded["mark"]} mark */
export const markName = (mark) => ({ first: _("At the first try"), found: _("Found"), shown: _("Explained") })[mark];

/** @param {CibleView} view */
export const puzzleName = ({ round, rounds }) => _("Puzzle {number} of {count}", { number: round, count: rounds });

/** @param {CibleView} view */
export function dots(view) {
  const { round, rounds, ended } = view;
  const first = Math.max(1, Math.min(round - MOST_DOTS / 2, rounds - MOST_DOTS + 1));
  const one = (/** @type {number} */ number) =>
    dot(ended.find((each) => each.round === number)?.mark ?? (number === round ? "present" : "coming"));
  const shown = Array.from({ length: Math.min(rounds, MOST_DOTS) }, (_dot, at) => h("span", null, one(first + at)));
  return h("span.cible-dots", { role: "img", "aria-label": puzzleName(view) }, shown);
}
