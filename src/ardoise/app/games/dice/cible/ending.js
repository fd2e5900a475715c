/** The end of a match of Cible: what went well first, then each puzzle, which opens on its review. */

import { h } from "../../../core/dom.js";
import { _, ngettext } from "../../../core/i18n.js";
import { openDialog } from "../../../ui/dialog.js";
import { afterRound, ending } from "../../../ui/ending.js";
import { icon } from "../../../ui/icons.js";
import { scoreboard } from "../../../ui/scores.js";
import { sharePuzzle } from "../../../ui/share.js";
import { snail } from "../../../ui/snail.js";
import { goalSlate } from "../board.js";
import { Findings } from "../findings.js";
import { dot, markName, puzzleName } from "./dots.js";

/** @import {CibleEnded} from "../../../core/types.js" */
/** @typedef {import("./play.js").Table} Table */

/** @param {CibleEnded[]} ended */
export const deservesApplause = (ended) => 2 * ended.filter(({ mark }) => mark === "first").length > ended.length;

/** @param {CibleEnded[]} ended */
export function tally(ended) {
  const [total, firsts] = [ended.length, ended.filter(({ mark }) => mark === "first").length];
  const found = ended.filter(({ mark }) => mark !== "shown").length;
  if (firsts > 0) return _("{count} of {total} at the first try", { count: firsts, total });
  if (found > 0) return ngettext("{count} target reached", "{count} targets reached", found);
  return _("You went all the way");
}

/** @param {Table} table */
export function drawEnding(table) {
  const { ended, title, seats, round } = table.view;
  const scores = seats.map(({ score }) => score);
  const own = h(
    "section.slate.cible-tally.pop",
    null,
    h("div.cible-snail", null, snail(deservesApplause(ended) ? "cheering" : "idle")),
    h("div", null, title && h("p.soft", null, title), h("h2", null, tally(ended))),
  );
  return h(
    "div.cible-ending",
    null,
    seats.length > 1 || ended.length === 0 ? ending(table) : own,
    h(
      "div.scroll.stack",
      { tabindex: 0 },
      seats.length > 1 && scoreboard(table, scores),
      h(
        "ol.stack",
        null,
        ended.map((each) => h("li", null, puzzleKey(table, each))),
      ),
    ),
    afterRound(table, { round }),
  );
}

/** @param {Table} table @param {CibleEnded} ended */
function puzzleKey(table, { round, mark, calculation }) {
  return h(
    "button.card.row.cible-past",
    { onclick: () => openReview(table, round) },
    dot(mark),
    h("b.grow", null, calculation),
    h("small", null, markName(mark)),
    icon("forward"),
  );
}

/** @param {Table} table @param {number} round */
function openReview(table, round) {
  const findings = new Findings();
  openDialog(puzzleName({ ...table.view, round }), () => {
    const review = table.review(round);
    if (!review) return null;
    const { board, seats, seat, missed, code } = review;
    const answers = seat === null ? [] : seats[seat].answers;
    findings.chosen ??= answers.find(({ verdict }) => verdict === "right") ?? missed[0] ?? null;
    return [
      goalSlate(board),
      h("div.cible-reviewed", null, findings.drawTray(board)),
      findings.drawAnswers(answers, { withPoints: false }),
      findings.drawSolutions(review.found ? _("Other ways") : _("Solutions"), missed, { withValues: true }),
      code && h("button.key", { onclick: () => sharePuzzle(code) }, icon("share"), _("Share this puzzle")),
    ];
  });
}
