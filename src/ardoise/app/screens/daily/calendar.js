/**
 * The way to past days: the week on the slate, and a month at a time in a dialog.
 *
 * @import {Day, WeekDay} from "../../core/types.js"
 */

import { dateOf, dateText, dayInWords, isoDay, today, weekdayOf } from "../../core/dates.js";
import { h } from "../../core/dom.js";
import { _, ngettext } from "../../core/i18n.js";
import { closeDialog, openDialog } from "../../ui/dialog.js";
import { icon, iconButton } from "../../ui/icons.js";
import { dayLink, loadDay } from "./day.js";

const A_WEEK_FROM_MONDAY = [1, 2, 3, 4, 5, 6, 7].map((date) => `2024-01-0${date}`);

/** @param {WeekDay} each @param {string} shown The day on screen. */
function dayTile({ day, finished, in_streak }, shown) {
  const number = Number(day.slice(-2));
  if (day > today()) return h("span.daily-tile.ahead", { "aria-hidden": true }, number);
  const blanks = { day: dayInWords(day) };
  const played = in_streak
    ? ngettext("{day}: {count} puzzle", "{day}: {count} puzzles", finished, blanks)
    : ngettext("{day}: {count} puzzle, played later", "{day}: {count} puzzles, played later", finished, blanks);
  const props = {
    href: dayLink(day),
    class: { lit: in_streak, late: finished > 0 && !in_streak },
    "aria-current": day === shown ? "date" : null,
    "aria-label": finished > 0 ? played : blanks.day,
  };
  return h("a.daily-tile", props, number, finished > 0 && icon(in_streak ? "flame" : "check"));
}

/** @param {string} day */
const initial = (day) => h("small", { "aria-hidden": true }, dateText(day, { weekday: "narrow" }));

/** @param {WeekDay[]} week @param {string} shown */
export function weekStrip(week, shown) {
  const days = week.map((each) => h("li", null, initial(each.day), dayTile(each, shown)));
  return h("ol.plain.daily-week", { "aria-label": _("The last seven days") }, days);
}

/** @param {Day} shown */
export function openCalendar(shown) {
  let { month } = shown;
  const turn = async (/** @type {number} */ by) => {
    const first = dateOf(month[0].day);
    first.setMonth(first.getMonth() + by);
    const other = await loadDay(isoDay(first));
    if (other.playable) ({ month } = other);
  };
  openDialog(_("Calendar"), () => [
    h(
      "div.slate.daily-month",
      null,
      h(
        "div.row",
        null,
        iconButton("back", _("Previous month"), () => turn(-1)),
        h("h3.grow", { "aria-live": "polite" }, dateText(month[0].day, { month: "long", year: "numeric" })),
        h(
          "button.round",
          { "aria-label": _("Next month"), onclick: () => turn(1), disabled: month[month.length - 1].day >= today() },
          icon("forward"),
        ),
      ),
      h(
        "div.daily-days",
        // A link to the day that is on screen leads nowhere else.
        { onclick: (/** @type {Event} */ { target }) => target instanceof HTMLAnchorElement && closeDialog() },
        A_WEEK_FROM_MONDAY.map(initial),
        Array.from({ length: weekdayOf(month[0].day) }, () => h("span", null)),
        month.map((each) => dayTile(each, shown.day)),
      ),
    ),
    h("small", null, _("You can play any past day. Only a puzzle begun on its own day counts for the streak.")),
  ]);
}
