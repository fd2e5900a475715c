/** The ten puzzles of the day, the week behind them, and the streak. */

import { post } from "../../core/api.js";
import { cardOf, currentPlayer, ensurePlayer, isTablet, refreshDevice } from "../../core/device.js";
import { h } from "../../core/dom.js";
import { _, ngettext } from "../../core/i18n.js";
import { go, reopen } from "../../core/router.js";
import { once } from "../../core/stray-taps.js";
import { picture } from "../../games/pictures.js";
import { icon } from "../../ui/icons.js";
import { page } from "../../ui/page.js";
import { dateText, finishedOf, loadDay, streakText, today } from "./day.js";
import { resultText, shareDay } from "./share.js";

/** @import {Day} from "../../core/types.js" */

const WATCH_THE_DATE = 5000;

/** @type {import("../../core/router.js").Opener} */
export async function open() {
  await refreshDevice();
  const day = await loadDay();
  const player = currentPlayer();
  const draw = () =>
    page(
      {
        title: _("Today's puzzles"),
        layout: "wide",
        tools: player && h("a.pill", { href: "/players" }, icon("person"), h("span.clipped", null, player.name)),
      },
      h("section.slate.daily-top", null, heading(day), week(day)),
      day.open
        ? h("small", null, _("The same for everybody. Your first try counts, and the clock starts at once."))
        : h("p.note", { role: "alert" }, _("The date on this device looks wrong. Set it right to play.")),
      h(
        "ul.plain.games.daily-games",
        null,
        day.puzzles.map((puzzle) => h("li", null, puzzleCard(day, puzzle))),
      ),
      h(
        "div.keys.daily-keys",
        { class: { dock: finishedOf(day).length > 0 } },
        !isTablet() && h("a.key", { href: "/progress" }, _("Progress")),
        finishedOf(day).length > 0 &&
          h("button.key.go", { onclick: () => shareDay(day.day) }, icon("share"), _("Share")),
      ),
    );
  // A page left open overnight must not offer yesterday's.
  const watch = setInterval(() => today() === day.day || reopen(), WATCH_THE_DATE);
  return { draw, close: () => clearInterval(watch) };
}

/** @param {Day} day */
function heading(day) {
  return h(
    "div",
    null,
    h("h2", null, dateText(day.day, { weekday: "long", day: "numeric", month: "long" })),
    h("p.row", null, h("span.daily-flame", { class: { lit: day.streak.days > 0 } }, icon("flame")), cheer(day)),
  );
}

/** @param {Day} day */
function cheer(day) {
  const { days } = day.streak;
  const done = finishedOf(day).length;
  if (days === 0) return _("Finish one puzzle to start a streak.");
  if (done === 0) return `${streakText(days)}. ${_("Play one to keep it going!")}`;
  return done === day.puzzles.length ? `${streakText(days)}. ${_("All done: see you tomorrow!")}` : streakText(days);
}

/** @param {Day} day */
function week({ week: days, day: present }) {
  const cell = (/** @type {Day["week"][0]} */ { day, finished }) =>
    h(
      "li",
      { class: { lit: finished > 0, present: day === present } },
      h("small", { "aria-hidden": true }, dateText(day, { weekday: "narrow" })),
      h("b", { "aria-hidden": true }, finished > 0 && icon("check")),
      h(
        "span.unseen",
        null,
        ngettext("{day}: {count} puzzle", "{day}: {count} puzzles", finished, {
          day: dateText(day, { weekday: "long" }),
        }),
      ),
    );
  return h("ol.plain.daily-week", { "aria-label": _("The last seven days") }, days.map(cell));
}

/** @param {Day} day @param {import("../../core/types.js").Try} puzzle */
function puzzleCard(day, puzzle) {
  const { game, status } = puzzle;
  const { title, line } = cardOf(game);
  const said = status === "finished" ? resultText(puzzle) : status === "playing" ? _("Begun: tap to go on") : line;
  return h(
    "button.card.game-card",
    { class: status, disabled: isTablet() && status === "finished", onclick: () => once(play(day.day, game)) },
    picture(game),
    h("span.grow", null, h("b", null, title), h("small", null, said)),
    icon(status === "finished" ? "check" : "play"),
  );
}

/** Starts, resumes or reviews: the server knows which. @param {string} day @param {string} game */
async function play(day, game) {
  const player = await ensurePlayer();
  const { room, match } = await post(`/api/daily/${day}/${game}`, { player: player.id });
  if (match) return go(`/progress/${player.id}/${match}?from=daily`);
  // Joining takes up again a room that the player had left.
  await post(`/api/rooms/${room}/join`, { watch: true });
  return go(`/room/${room}`);
}
