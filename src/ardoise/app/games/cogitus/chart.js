/** The chance of a full grid, move by move. The chart is also the slider that walks through the game. */

import { h } from "../../core/dom.js";
import { _ } from "../../core/i18n.js";

/**
 * @param {number[]} chances In percent, for each position.
 * @param {{shown: number, lost: number | null, label: string, show: (step: number) => unknown}} state
 */
export function chart(chances, { shown, lost, label, show }) {
  const last = chances.length - 1;
  const x = (/** @type {number} */ step) => (100 * step) / Math.max(1, last);
  const line = chances.map((chance, step) => `${x(step)},${100 - chance}`).join(" ");
  const at = (/** @type {number} */ step) => ({ left: `${x(step)}%`, top: `${100 - chances[step]}%` });
  const oninput = (/** @type {Event} */ { target }) => show(/** @type {HTMLInputElement} */ (target).valueAsNumber);
  return h(
    "figure.slate.cog-chart",
    null,
    h(
      "figcaption.row",
      null,
      h("small.grow", null, _("Chance of a full grid (estimate)")),
      h("b", null, _("{number}%", { number: chances[shown] })),
    ),
    h(
      "div.cog-plot",
      null,
      h(
        "svg",
        { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": true },
        h("path.rule", { d: "M0 0H100M0 50H100M0 100H100" }),
        h("polygon", { points: `0,100 ${line} ${x(last)},100` }),
        h("polyline", { points: line }),
        lost !== null &&
          h("path.fall", { d: `M${x(lost - 1)} ${100 - chances[lost - 1]}L${x(lost)} ${100 - chances[lost]}` }),
        h("path.now", { d: `M${x(shown)} 0V100` }),
      ),
      lost !== null && h("i.cog-lost", { style: at(lost), "aria-hidden": true }),
      h("i.cog-thumb", { style: at(shown) }),
      h("input", {
        type: "range",
        min: 0,
        max: last,
        value: shown,
        oninput,
        "aria-label": _("Position in the game"),
        "aria-valuetext": `${label}, ${_("{number}%", { number: chances[shown] })}`,
      }),
    ),
  );
}
