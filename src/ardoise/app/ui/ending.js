/** What every game shows after a round: who won, and the way on. */

import { h } from "../core/dom.js";
import { _, listing, minutesAndSeconds, ngettext } from "../core/i18n.js";
import { go } from "../core/router.js";
import { notAtOnce } from "../core/stray-taps.js";
import { icon, iconKey } from "./icons.js";
import { sharePuzzle } from "./share.js";

/** @typedef {import("../core/table.js").Table} Table */

const MOST_WINNERS_NAMED = 3;

/** Those who only watched are no rivals. @param {Table["room"]} room */
const isSolo = (room) =>
  room.seats.filter(({ removed }, seat) => removed || room.credit?.played.includes(seat)).length <= 1;

/** Whether a player of this device has won against rivals, with something to show for it, or beaten a record.
 * @param {Table["room"]} room */
export const deservesCheers = (room) =>
  room.records.some(({ beaten }) => beaten) ||
  (!isSolo(room) && room.mine.some((seat) => room.credit?.trophies.includes(seat)));

/** A player sees only a trophy of their own; a projector, the winner's. @param {Table["room"]} room */
const showsTrophy = (room) =>
  deservesCheers(room) || room.credit?.trophies.some((seat) => room.mine.length === 0 || room.mine.includes(seat));

/** @param {Table} table @param {{scores: number[], winners: number[]}} outcome */
function headline({ room }, { winners }) {
  if (isSolo(room) || winners.length === 0) return _("Game over");
  if (winners.length === 1 && room.mine.length === 1 && room.mine[0] === winners[0]) return _("You win!");
  if (winners.length > MOST_WINNERS_NAMED) return _("{count} players share the win!", { count: winners.length });
  const names = listing(winners.map((seat) => room.seats[seat].name));
  return ngettext("{names} wins!", "{names} share the win!", winners.length, { names });
}

/** How a seat's record stands, or why the game set none. @param {Table} table @param {number} seat */
function recordNews({ room, card }, seat) {
  const record = room.records.find((each) => each.seat === seat);
  if (room.credit?.helped.includes(seat)) return _("No record with help");
  if (room.credit?.seen.includes(seat)) return _("No record on a puzzle seen before");
  if (!record || record.best === null) return null;
  if (record.beaten) return _("New record!");
  // Points past the goal count for nothing, so from there on the record is a time.
  if (!card.lowest_wins && record.best < (room.outcome?.scores[seat] ?? 0)) {
    return _("Record: the goal in {time}", { time: minutesAndSeconds(record.milliseconds) });
  }
  return _("Record: {score}", { score: record.best });
}

/** On a shared device, each line says whose it is. @param {Table} table @param {number[]} scores */
function ownLines(table, scores) {
  const { mine, seats, credit, setup } = table.room;
  if (setup.rules.enigma) return []; // it is solved or not, and sets no record
  return mine
    .filter((seat) => credit?.played.includes(seat))
    .map((seat) => {
      const news = recordNews(table, seat);
      if (mine.length > 1) return news && `${seats[seat].name} · ${news}`;
      const score = table.card.lowest_wins
        ? ngettext("Your score: {count} point left", "Your score: {count} points left", scores[seat])
        : ngettext("Your score: {count} point", "Your score: {count} points", scores[seat]);
      return news ? `${score} · ${news}` : score;
    });
}

/** The result of a finished match; nothing before then.
 * @param {Table} table @param {string} [title] In place of the usual one.
 * @param {import("../core/dom.js").Child} [more] What the game adds under the score. */
export function ending(table, title, more) {
  const { outcome } = table.room;
  if (!outcome) return null;
  return h(
    "section.slate.ending.pop",
    null,
    showsTrophy(table.room) && icon("trophy"),
    h(
      "div",
      null,
      h("h2", null, title ?? headline(table, outcome)),
      ownLines(table, outcome.scores).map((line) => line && h("p.soft", null, line)),
      more,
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
  const share = async () =>
    code && (daily ? (await import("../screens/daily/share.js")).shareReviewed(daily, code) : sharePuzzle(code));
  const label = daily ? _("Share my result") : _("Share this puzzle");
  return h(
    "div.keys.wrapping",
    { created: notAtOnce },
    code && [
      iconKey("share", label, share),
      // It comes with the review, where the way on has been until then.
      h("a.key", { href: replayLink(code, table.room.setup), created: notAtOnce }, _("Replay")),
    ],
    wayOn(table, round, leader, next),
  );
}

/** @param {string} code @param {import("../core/types.js").RoomSetup} setup */
const replayLink = (code, { level, year }) =>
  `/p/${code}?practice&${new URLSearchParams({ level, ...(year && { year }) })}`;

/** @param {Table} table @param {number} round @param {number | null} leader @param {string} next */
function wayOn(table, round, leader, next) {
  const { status, seats, daily, part_of } = table.room;
  const { back } = table;
  const key = (/** @type {string} */ text, /** @type {(() => unknown) | null} */ onclick) =>
    h("button.key.go", { onclick, disabled: !onclick, "data-way-on": true }, text);
  if (back) return key(_("Back"), () => go(back));
  if (status === "finished" && part_of?.startsWith("calendar:"))
    return key(_("Daily puzzles"), () => go(`/daily/${daily}`));
  if (status === "finished" && daily) return key(_("Today's puzzles"), () => go("/daily"));
  if (status === "finished") {
    return table.directs ? key(_("New game"), () => table.direct({ type: "rematch" })) : key(_("Home"), () => go("/"));
  }
  const mayPlayOn = table.directs || (table.seat !== null && (leader === null || leader === table.seat));
  if (mayPlayOn) return key(next, () => table.next(round));
  return key(leader === null ? _("Waiting…") : _("Waiting for {name}…", { name: seats[leader].name }), null);
}
