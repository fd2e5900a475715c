/** The referee's word on lines and points, as play, the review and the Referee panel show it. */

import { h } from "../../core/dom.js";
import { _, number, signed, unbroken } from "../../core/i18n.js";
import { verdictMark } from "../../ui/verdicts.js";
import { pricesInWords } from "./costs.js";
import { spaced } from "./tiles.js";

/** @import {EchecTallyRow, EchecTileSet, EchecVerdict} from "../../core/types.js" */

/** A wrong line shows on all its tiles, and each line ends with a tick or a cross. @param {EchecVerdict[]} verdicts */
export function verdictMarks(verdicts) {
  const [right, wrong] = [true, false].map((truth) => verdicts.filter((verdict) => verdict.true === truth));
  const ends = (/** @type {EchecVerdict[]} */ lines) => lines.map(({ cells }) => cells[cells.length - 1]);
  return {
    right: right.flatMap(({ cells }) => cells),
    wrong: wrong.flatMap(({ cells }) => cells),
    ticked: ends(right),
    crossed: ends(wrong),
  };
}

/** Wrong lines first, each with its reason. @param {EchecVerdict[]} verdicts */
export function verdictList(verdicts) {
  const draw = (/** @type {EchecVerdict} */ verdict) =>
    h(
      "li.card.row",
      { class: { wrong: !verdict.true } },
      verdictMark(verdict.true ? "right" : "wrong"),
      h("div", null, h("b", null, spaced(verdict.faces)), !verdict.true && h("small", null, unbroken(verdict.message))),
    );
  const sorted = [...verdicts].sort((a, b) => Number(a.true) - Number(b.true));
  return sorted.length > 0 && h("ul.wrap.ec-verdicts", { "aria-label": _("Lines") }, sorted.map(draw));
}

/** How a score adds up. @param {EchecTallyRow[]} tally @param {number} points @param {EchecTileSet} kit */
export function sum(tally, points, kit) {
  const row = (/** @type {string} */ label, /** @type {string} */ value, working = "") =>
    h("div", null, h("dt", null, label, working && h("small", null, working)), h("dd", null, value));
  const rows = h(
    "dl.card.ec-sum",
    null,
    tally.length === 0 && row(_("Everything is laid, and true."), ""),
    tally.map((item) => row(item.label, signed(item.points), item.working)),
    row(_("Points (the fewer the better)"), number(points)),
  );
  return [rows, tally.some(({ working }) => working) && h("small", null, pricesInWords(kit))];
}
