/**
 * The player's day: its date, its puzzles and the streak, as Home and the daily page both show them.
 *
 * @import {Day} from "../../core/types.js"
 */

import { get } from "../../core/api.js";
import { dateText, today } from "../../core/dates.js";
import { cardOf, currentPlayer } from "../../core/device.js";
import { h, useStyle } from "../../core/dom.js";
import { _, ngettext } from "../../core/i18n.js";
import { icon } from "../../ui/icons.js";

await useStyle(import.meta.url, "./daily.css");

/** @param {string} day */
export const dayLink = (day) => (day === today() ? "/daily" : `/daily/${day}`);

export const loadDay = (day = today()) => get(`/api/daily/${encodeURIComponent(day)}`, { player: currentPlayer()?.id });

/** Holds the card's place on Home while the engine starts. @returns {Day} */
export const unknownDay = () => ({
  day: today(),
  open: true,
  playable: true,
  year: null,
  puzzles: [],
  enigmas: [],
  order: [],
  favourites: 0,
  streak: { days: 0, best: 0 },
  week: [],
  month: [],
});

/** Favourites first. @param {Day} day */
export const triesOf = ({ puzzles, enigmas, order }) =>
  [...puzzles, ...enigmas].sort((one, other) => order.indexOf(one.id) - order.indexOf(other.id));

/** @param {Day} day */
export const finishedOf = (day) => triesOf(day).filter(({ status }) => status === "finished");

/** The one that was begun, or else the favourite of those that are left. @param {Day} day */
export const nextOf = (day) =>
  triesOf(day).find(({ status }) => status === "playing") ?? triesOf(day).find(({ status }) => status === "new");

/** @param {{game: string, enigma: boolean}} puzzle */
export const titleOf = ({ game, enigma }) =>
  enigma ? _("{game} enigma", { game: cardOf(game).title }) : cardOf(game).title;

/** @param {number} days */
export const streakText = (days) => ngettext("{count} day in a row", "{count} days in a row", days);

/** Home's way in. @param {Day} day */
export function dailyCard(day) {
  const [done, next] = [finishedOf(day).length, nextOf(day)];
  const { days } = day.streak;
  const said = done > 0 ? [icon("check"), ngettext("{count} played", "{count} played", done)] : next && titleOf(next);
  return h(
    "a.card.daily-card",
    { href: "/daily" },
    h(
      "span.daily-leaf",
      { "aria-hidden": true },
      h("i", null, dateText(day.day, { month: "short" })),
      h("b", null, Number(day.day.slice(-2))),
    ),
    h("span.grow", null, h("b", null, _("Today's puzzles")), h("small.daily-news", null, said)),
    days > 0 && h("span.daily-streak", { role: "img", "aria-label": streakText(days) }, icon("flame"), days),
    icon("forward"),
  );
}
