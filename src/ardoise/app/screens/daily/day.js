/**
 * The player's day: its date, its puzzles and the streak, as Home and the daily page both show them.
 *
 * @import {Day} from "../../core/types.js"
 */

import { get } from "../../core/api.js";
import { currentPlayer } from "../../core/device.js";
import { h, useStyle } from "../../core/dom.js";
import { _, language, ngettext } from "../../core/i18n.js";
import { icon } from "../../ui/icons.js";

await useStyle(import.meta.url, "./daily.css");

/** The date where the player is, as 2027-03-14. `toISOString` would give Greenwich's. @param {Date} date */
export const isoDay = (date) =>
  [date.getFullYear(), date.getMonth() + 1, date.getDate()].map((part) => `${part}`.padStart(2, "0")).join("-");

export const today = () => isoDay(new Date());

/** @param {string | number} when A day, or milliseconds since 1970. @param {Intl.DateTimeFormatOptions} parts */
export function dateText(when, parts) {
  const date = new Date(typeof when === "string" ? `${when}T12:00` : when);
  return date.toLocaleString(language === "fr" ? "fr" : "en-GB", parts);
}

export const loadDay = (day = today()) => get(`/api/daily/${encodeURIComponent(day)}`, { player: currentPlayer()?.id });

/** Holds the card's place on Home while the engine starts. @returns {Day} */
export const unknownDay = () => ({ day: today(), open: true, puzzles: [], streak: { days: 0, best: 0 }, week: [] });

/** @param {Day} day */
export const finishedOf = ({ puzzles }) => puzzles.filter(({ status }) => status === "finished");

/** @param {number} days */
export const streakText = (days) => ngettext("{count} day in a row", "{count} days in a row", days);

/** Home's way in. @param {Day} day */
export function dailyCard(day) {
  const [done, total] = [finishedOf(day).length, day.puzzles.length];
  const { days } = day.streak;
  return h(
    "a.card.daily-card",
    { href: "/daily" },
    h(
      "span.daily-leaf",
      { "aria-hidden": true },
      h("i", null, dateText(day.day, { month: "short" })),
      h("b", null, Number(day.day.slice(-2))),
    ),
    h(
      "span.grow",
      null,
      h("b", null, _("Today's puzzles")),
      h(
        "span.daily-pips",
        { role: "img", "aria-hidden": total === 0, "aria-label": _("{done} of {total} played", { done, total }) },
        day.puzzles.map(({ status }) => h("i", { class: status })),
      ),
    ),
    days > 0 && h("span.daily-streak", { role: "img", "aria-label": streakText(days) }, icon("flame"), days),
    icon("forward"),
  );
}
