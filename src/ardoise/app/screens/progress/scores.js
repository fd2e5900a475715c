/**
 * One game's scores, oldest first, as a chalk line. Up is always better.
 *
 * @typedef {import("../../core/types.js").ScoreSeries} Series
 */

import { shortDay } from "../../core/dates.js";
import { cardOf } from "../../core/device.js";
import { h } from "../../core/dom.js";
import { _, listing, number } from "../../core/i18n.js";
import { select } from "../../ui/fields.js";
import { scoreText } from "../daily/share.js";

const [WIDTH, HEIGHT] = [300, 112];
const [LEFT, RIGHT, TOP, BOTTOM] = [34, 290, 10, 88];

/** @param {Series[]} all */
export function scoresPlot(all) {
  const plotted = all.filter(({ games }) => games.length > 1);
  let [shown] = plotted;
  /** @type {[Series, string][]} */
  const options = plotted.map((series) => [series, cardOf(series.game).title]);
  const show = (/** @type {Series} */ series) => {
    shown = series;
  };
  return () =>
    shown &&
    h(
      "div.slate.progress-plot",
      null,
      select({ "aria-label": _("Scores in") }, options, shown, show),
      plot(shown),
      h("small", null, _("Latest: {score}", { score: scoreText(shown.games[shown.games.length - 1]) })),
    );
}

/** @param {Series} series */
function plot({ game, games }) {
  const scores = games.map(({ score }) => score);
  const [low, high] = [Math.min(0, ...scores), Math.max(1, ...scores)];
  const [worst, best] = cardOf(game).lowest_wins ? [high, low] : [low, high];
  const y = (/** @type {number} */ score) => BOTTOM - ((score - worst) / (best - worst)) * (BOTTOM - TOP);
  const points = scores.map((score, index) => [LEFT + (index / (scores.length - 1)) * (RIGHT - LEFT), y(score)]);
  const level = (/** @type {number} */ score) => [
    h("line", { x1: LEFT - 4, x2: RIGHT + 4, y1: y(score), y2: y(score) }),
    h("text", { x: LEFT - 9, y: y(score) + 4, "text-anchor": "end" }, number(score)),
  ];
  const date = (/** @type {number} */ index, /** @type {number} */ x, /** @type {string} */ anchor) =>
    h("text", { x, y: HEIGHT - 4, "text-anchor": anchor }, shortDay(games[index].finished));
  const label = _("Scores, from the oldest: {scores}", { scores: listing(scores) });
  return h(
    "svg",
    { key: game, viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label },
    [worst, best].map(level),
    h("polygon", { points: [[LEFT, BOTTOM], ...points, [RIGHT, BOTTOM]].join(" ") }),
    h("polyline", { points: points.join(" ") }),
    points.map(([cx, cy], index) => h("circle", { cx, cy, r: index === points.length - 1 ? 5 : 3 })),
    date(0, LEFT - 4, "start"),
    date(games.length - 1, RIGHT + 4, "end"),
  );
}
