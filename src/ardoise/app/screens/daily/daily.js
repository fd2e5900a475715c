/**
 * A day's puzzles: one to play now, those that are finished, and the others folded away.
 *
 * @import {Day, Try} from "../../core/types.js"
 */

import { get, post } from "../../core/api.js";
import { dateText, today } from "../../core/dates.js";
import { cardOf, currentPlayer, ensurePlayer, isTablet, refreshDevice } from "../../core/device.js";
import { h } from "../../core/dom.js";
import { _ } from "../../core/i18n.js";
import { go, reopen } from "../../core/router.js";
import { once } from "../../core/stray-taps.js";
import { picture } from "../../games/pictures.js";
import { icon, iconButton, iconKey } from "../../ui/icons.js";
import { page } from "../../ui/page.js";
import { openCalendar, weekStrip } from "./calendar.js";
import { finishedOf, loadDay, nextOf, streakText, titleOf, triesOf } from "./day.js";
import { levelOf, resultText, shareTry } from "./share.js";

const WATCH_THE_DATE = 5000;

/** @type {import("../../core/router.js").Opener} */
export async function open([date]) {
  await refreshDevice();
  return screen(date ?? today(), null);
}

/** A friend's link opens here if it is to one of this player's own daily puzzles, so that it counts as their try.
 * @param {string} date @param {string} code */
export async function openLinked(date, code) {
  const path = /** @type {const} */ (`/api/daily/${encodeURIComponent(date)}/codes/${code}`);
  const linked = await get(path, { player: currentPlayer()?.id }).catch(() => null);
  return linked?.id ? screen(date, linked.id) : null;
}

/** @param {string} date @param {string | null} linked The puzzle to lead with. */
async function screen(date, linked) {
  const openedOn = today();
  const [day, present] = await Promise.all([loadDay(date), date === openedOn ? null : loadDay()]);
  const player = currentPlayer();
  const first = triesOf(day).find(({ id, status }) => id === linked && status !== "finished") ?? nextOf(day);
  const others = triesOf(day).filter((each) => each !== first && each.status !== "finished");
  const draw = () =>
    page(
      {
        title: present ? _("Daily puzzles") : _("Today's puzzles"),
        back: present && !linked ? "/daily" : "/",
        tools: player && h("a.pill", { href: "/players" }, h("span.clipped", null, player.name), day.year),
      },
      top(day, present ?? day),
      warning(day),
      finishedOf(day).map((puzzle) => finishedCard(day, puzzle)),
      day.playable && first && leadingCard(day, first),
      day.playable && others.length > 0 && otherPuzzles(day, others),
    );
  // A page left open overnight must not offer yesterday's as today's.
  const watch = setInterval(() => today() === openedOn || reopen(), WATCH_THE_DATE);
  return { draw, close: () => clearInterval(watch) };
}

/** @param {Day} day @param {Day} present */
function top(day, present) {
  const flame = h("span.daily-flame", { class: { lit: present.streak.days > 0 } }, icon("flame"));
  const year = day.day.slice(0, 4) === present.day.slice(0, 4) ? undefined : "numeric";
  return h(
    "section.slate.daily-top",
    null,
    h(
      "div.row",
      null,
      h("h2.grow", null, dateText(day.day, { weekday: "long", day: "numeric", month: "long", year })),
      iconButton("calendar", _("Calendar"), () => openCalendar(day)),
    ),
    day.day < present.day
      ? h("p", null, _("A past day: play it for fun. It does not count for the streak."))
      : h("p.row", null, flame, cheer(present)),
    weekStrip(present.week, day.day),
  );
}

/** @param {Day} day */
function cheer(day) {
  const { days } = day.streak;
  if (days === 0) return _("Finish one puzzle to start a streak.");
  if (finishedOf(day).length === 0) return `${streakText(days)}. ${_("Play one to keep it going!")}`;
  return nextOf(day) ? streakText(days) : `${streakText(days)}. ${_("All done: see you tomorrow!")}`;
}

/** @param {Day} day */
function warning({ day, open, playable }) {
  const isClockWrong = day === today() && !open;
  if (isClockWrong)
    return h("p.note", { role: "alert" }, _("The date on this device looks wrong. Set it right to play."));
  return !playable && h("p.note", { role: "alert" }, _("This day has no puzzles to play."));
}

/** @param {Day} day @param {Try} puzzle */
function leadingCard(day, puzzle) {
  const isBegun = puzzle.status === "playing";
  const isFavourite = day.favourites > 0 && day.order[0] === puzzle.id;
  const kicker = finishedOf(day).length > 0 ? _("One more?") : isFavourite ? _("Your favourite") : _("To play now");
  return h(
    "section.card.daily-lead",
    null,
    h(
      "div.row",
      null,
      picture(puzzle.game),
      h(
        "div.grow",
        null,
        h("small.daily-kicker", null, isBegun ? _("You have begun") : kicker),
        h("h2", null, titleOf(puzzle)),
        h("p", null, lineOf(puzzle)),
      ),
    ),
    h(
      "button.key.go.large",
      { onclick: () => once(play(day.day, puzzle)) },
      icon("play"),
      isBegun ? _("Carry on") : _("Play"),
    ),
    h(
      "small.centred",
      null,
      puzzle.enigma
        ? _("The same for everybody. Only your first try counts.")
        : _("The same for everybody. Your first try counts, and the clock starts at once."),
    ),
  );
}

/** @param {Try} puzzle */
const lineOf = (puzzle) =>
  puzzle.enigma ? `${levelOf(puzzle)} · ${_("One solution, and no clock.")}` : cardOf(puzzle.game).line;

/** @param {Day} day @param {Try} puzzle */
function finishedCard(day, puzzle) {
  return h(
    "div.card.row.daily-done",
    { key: puzzle.id },
    puzzleKey(day, puzzle, resultText(puzzle), "button.game-card.grow"),
    iconKey("share", `${_("Share my result")}, ${titleOf(puzzle)}`, () => shareTry(day, puzzle)),
  );
}

/** @param {Day} day @param {Try[]} puzzles */
function otherPuzzles(day, puzzles) {
  const item = (/** @type {Try} */ puzzle) => {
    const said = puzzle.status === "playing" ? _("Begun: tap to go on") : lineOf(puzzle);
    return h("li", null, puzzleKey(day, puzzle, said, "button.card.game-card"));
  };
  return h(
    "details.daily-others",
    null,
    h("summary", null, _("Other puzzles of the day")),
    h("ul.plain.stack", null, puzzles.map(item)),
  );
}

/** @param {Day} day @param {Try} puzzle @param {string} said @param {string} selector */
function puzzleKey(day, puzzle, said, selector) {
  const isShut = puzzle.status === "finished" && isTablet(); // it shows no past answers
  return h(
    selector,
    { class: puzzle.status, disabled: isShut, onclick: () => once(play(day.day, puzzle)) },
    picture(puzzle.game),
    h("span.grow", null, h("b", null, titleOf(puzzle)), h("small", null, said)),
    puzzle.status !== "finished" && icon("play"),
  );
}

/** Starts, resumes or reviews: the server knows which. @param {string} day @param {Try} puzzle */
async function play(day, { id }) {
  const player = await ensurePlayer();
  const { room, match } = await post(`/api/daily/${day}/${id}`, { player: player.id, today: today() });
  if (match) return go(`/progress/${player.id}/${match}?from=daily`);
  // Joining takes up again a room that the player had left.
  await post(`/api/rooms/${room}/join`, { watch: true });
  return go(`/room/${room}`);
}
