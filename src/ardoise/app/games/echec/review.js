/** The end of a round: each grid, each line, how the points add up, and how the leftovers could have been laid. */

import { h } from "../../core/dom.js";
import { _, minutesAndSeconds, ngettext, signed } from "../../core/i18n.js";
import { afterRound, ending } from "../../ui/ending.js";
import { Leafing } from "../../ui/leafing.js";
import { scoreboard } from "../../ui/scores.js";
import { tooLate } from "../../ui/too-late.js";
import { cellsOf, facesAt, linesOf } from "./cells.js";
import { gridPicture, spaced } from "./tiles.js";
import { sum, verdictList, verdictMarks } from "./verdicts.js";

/** @import {EchecBetter, EchecReview, EchecSeatReview} from "../../core/types.js" */

/** @typedef {import("./play.js").Table} Table */

/** @param {Table} table @param {{seat: number | null, leafing?: Leafing<EchecReview>}} shown Whose grid is open, and of which round. */
export function review(table, shown) {
  const { round, players, leader, next_at: nextAt } = table.view;
  if (shown.leafing?.last !== round) shown.leafing = new Leafing(table, round);
  const leafing = /** @type {Leafing<EchecReview>} */ (shown.leafing);
  const found = leafing.review();
  const results = players.map((_player, seat) => found?.seats.find((each) => each.seat === seat));
  const totals = results.map((result) => result?.total ?? null);
  const gains = results.map((result) => result?.points ?? null);
  const mayPlayOn = nextAt !== null && table.now() >= nextAt;
  const scores = players.length > 1 && scoreboard(table, totals, { gains });
  return [
    h(
      "div.scroll",
      { tabindex: 0, role: "region", "aria-label": _("End of the round") },
      found && h("div.ec-review", null, heading(table, found, leafing), details(table, found, shown, scores)),
    ),
    afterRound(table, { round, code: found?.code, leader: mayPlayOn ? null : leader }),
  ];
}

/** @param {Table} table @param {EchecReview} found @param {Leafing<EchecReview>} leafing */
function heading(table, { round, caller, timed_out: timedOut, milliseconds }, leafing) {
  const time = minutesAndSeconds(milliseconds);
  let text = timedOut ? _("The sand ran out.") : _("The pile is empty, and nobody went out.");
  if (caller === table.seat && caller !== null) text = _("You called “Échec aux Maths!” after {time}.", { time });
  else if (caller !== null) text = _("{name} called “Échec aux Maths!”", { name: table.nameOf(caller) });
  return h(
    "div.stack.ec-heading",
    null,
    leafing.last > 1 && leafing.draw(_("Round {number}", { number: round })),
    round === leafing.last && ending(table),
    h("p.note.centred", { role: "status" }, text),
    tooLate(table, round),
  );
}

/** @param {Table} table @param {EchecReview} found @param {{seat: number | null}} shown
 * @param {import("../../core/dom.js").Child} scores */
function details(table, { seats, squares, better }, shown, scores) {
  const open = seats.find(({ seat }) => seat === shown.seat) ?? seats[0];
  const tab = (/** @type {EchecSeatReview} */ { seat, points }) =>
    h(
      "button.pill",
      { "aria-pressed": seat === open.seat, onclick: () => Object.assign(shown, { seat }) },
      table.nameOf(seat),
      h("span.chip", null, signed(points)),
    );
  const marks = { ...verdictMarks(open.lines), wrong: open.wrong };
  const label = open.seat === table.seat ? _("Your grid") : _("Grid of {name}", { name: table.nameOf(open.seat) });
  return [
    h(
      "div.stack",
      null,
      seats.length > 1 && h("div.wrap", null, seats.map(tab)),
      Boolean(open.grid.rows?.length) && gridPicture(open.grid, label, { marks, squares }),
      sum(open.tally, open.points, table.view.kit),
      verdictList(open.lines),
    ),
    h(
      "div.stack",
      null,
      better && open.seat === table.seat && anotherWay(better, squares),
      scores && [h("h2", null, _("Scores")), scores],
    ),
  ];
}

/** @param {EchecBetter} better @param {number[]} squares */
function anotherWay({ grid, changed, unlaid, points }, squares) {
  const cells = cellsOf(grid);
  const lines = linesOf(cells).map((line) => spaced(facesAt(cells, line)));
  const title = unlaid
    ? ngettext("A way to score {count} point", "A way to score {count} points", points)
    : _("A way to lay everything");
  return [h("h2", null, title), gridPicture(grid, lines.join(", "), { marks: { fresh: changed }, squares })];
}
