/** What every game shows after a round: who won, and the way on. */

import { h } from "../core/dom.js";
import { _, listing, ngettext } from "../core/i18n.js";
import { go } from "../core/router.js";
import { notAtOnce } from "../core/stray-taps.js";
import { icon } from "./icons.js";
import { sharePuzzle } from "./share.js";

/** @typedef {import("../core/table.js").Table} Table */

const MOST_WINNERS_NAMED = 3;

/** @param {Table} table @param {{scores: number[], winners: number[]}} outcome */
function headline({ room }, { winners }) {
  if (room.seats.length === 1 || winners.length === 0) return _("Game over");
  if (winners.length === 1 && room.mine.length === 1 && room.mine[0] === winners[0]) return _("You win!");
  if (winners.length > MOST_WINNERS_NAMED) return _("{count} players share the win!", { count: winners.length });
  const names = listing(winners.map((seat) => room.seats[seat].name));
  return ngettext("{names} wins!", "{names} share the win!", winners.length, { names });
}

/** The result of a finished match; nothing before then.
 * @param {Table} table @param {string} [title] In place of the usual one. */
export function ending(table, title) {
  const { outcome, records } = table.room;
  if (!outcome) return null;
  const record = records?.find(({ seat }) => seat === table.seat);
  const details = [
    table.seat !== null &&
      table.room.mine.length === 1 &&
      ngettext("Your score: {count} point", "Your score: {count} points", outcome.scores[table.seat] ?? 0),
    record?.beaten && _("New record!"),
    record &&
      !record.beaten &&
      record.best !== null &&
      (record.best > 0 || table.card.lowest_wins) &&
      _("Record: {score}", { score: record.best }),
  ];
  return h(
    "section.slate.ending.pop",
    null,
    icon("trophy"),
    h(
      "div",
      null,
      h("h2", null, title ?? headline(table, outcome)),
      h("p.soft", null, details.filter(Boolean).join(" · ")),
      table.room.open && !table.directs && h("small", null, _("Stay here: the host may start another game.")),
    ),
  );
}

/**
 * The keys under a review.
 * @param {Table} table
 * @param {{round: number, code?: string | null, leader?: number | null, next?: string}} review `leader` alone may play
 *   on, with the host; when null, anybody may. `next` names the key that does so.
 */
export function afterRound(table, { round, code, leader = null, next = _("Next round") }) {
  const { daily } = table.room;
  // A daily puzzle's code would spoil it for a friend, so its result is shared instead.
  const share = async () =>
    daily ? (await import("../screens/daily/share.js")).shareDay(daily) : code && sharePuzzle(code);
  const label = daily ? _("Share my result") : _("Share this puzzle");
  return h(
    "div.keys",
    { created: notAtOnce },
    code && [
      h("button.key.narrow", { onclick: share, "aria-label": label }, icon("share")),
      h("a.key", { href: `/p/${code}?practice` }, _("Replay")),
    ],
    wayOn(table, round, leader, next),
  );
}

/** @param {Table} table @param {number} round @param {number | null} leader @param {string} next */
function wayOn(table, round, leader, next) {
  const { status, seats, daily } = table.room;
  const { back } = table;
  const key = (/** @type {string} */ text, /** @type {(() => unknown) | null} */ onclick) =>
    h("button.key.go", { onclick, disabled: !onclick, "data-way-on": true }, text);
  if (back) return key(_("Back"), () => go(back));
  if (status === "finished" && daily) return key(_("Today's puzzles"), () => go("/daily"));
  if (status === "finished") {
    return table.directs ? key(_("New game"), () => table.direct({ type: "rematch" })) : key(_("Home"), () => go("/"));
  }
  const mayPlayOn = table.directs || (table.seat !== null && (leader === null || leader === table.seat));
  if (mayPlayOn) return key(next, () => table.next(round));
  return key(leader === null ? _("Waiting…") : _("Waiting for {name}…", { name: seats[leader].name }), null);
}
