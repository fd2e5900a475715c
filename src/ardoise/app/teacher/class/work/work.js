/** The Work tab: what was given, week by week, and the ways to give more and to collect hand-ins. */

import { get } from "../../../core/api.js";
import { dateText, mondayOf, today } from "../../../core/dates.js";
import { h, useStyle } from "../../../core/dom.js";
import { edition } from "../../../core/edition.js";
import { _ } from "../../../core/i18n.js";
import { workEmblem } from "../../../screens/work/cards.js";
import { icon } from "../../../ui/icons.js";
import { snail } from "../../../ui/snail.js";
import { audienceOf, dayOf, handedIn } from "./words.js";

/**
 * @import {ListedWork} from "../../../core/types.js"
 * @import {Class, TabOpener} from "../class.js"
 */

await useStyle(import.meta.url, "./work.css");

/** @type {Record<string, () => Promise<{open: TabOpener}>>} */
const PAGES = {
  give: () => import("./give.js"),
  period: () => import("./period.js"),
  "hand-ins": () => import("./hand-ins.js"),
};

/** @type {import("../class.js").TabOpener} */
export async function open(taught, parts, query) {
  const asked = parts[0] ?? (query.has("skill") || query.has("series") ? "give" : null);
  if (asked)
    return (await (Object.hasOwn(PAGES, asked) ? PAGES[asked]() : import("./one.js"))).open(taught, parts, query);
  const { work } = await get(`/api/classes/${taught.id}/work`);
  return { draw: () => [ways(taught, work.length === 0), weeks(taught, work)] };
}

/** @param {Class} taught @param {boolean} isFirst */
function ways({ id }, isFirst) {
  /** @param {string} page @param {import("../../../ui/icons.js").IconName} mark @param {string} title @param {string} line */
  const way = (page, mark, title, line) =>
    h("a.key", { href: `/class/${id}/work/${page}` }, icon(mark), h("span", null, title, h("small", null, line)));
  const welcome = edition.hasServer
    ? _("What you give appears on each pupil's home page, and you see every answer.")
    : _("Give work, send it home by link, and see every answer that comes back.");
  return h(
    "section.slate.work-ways",
    null,
    isFirst && h("div.work-welcome", null, h("div", null, snail("happy")), h("h2", null, welcome)),
    way("give", "pencil", _("Give work"), _("A skill or a series")),
    way("period", "calendar", _("Five weeks at once"), _("A little each day")),
    !isFirst && way("hand-ins", "download", _("Collect hand-ins"), _("Homework that came back by link")),
  );
}

/** This week, then those to come, then the past. @param {Class} taught @param {ListedWork[]} all */
function weeks(taught, all) {
  const byDay = [...all].sort((one, other) => dayOf(one).localeCompare(dayOf(other)));
  const mondays = [...new Set(byDay.map((work) => mondayOf(dayOf(work))))];
  const now = mondayOf(today());
  const week = (/** @type {string} */ monday) =>
    h(
      "section.stack",
      { key: monday },
      h(
        "h2",
        null,
        monday === now
          ? _("This week")
          : _("Week of {day}", { day: dateText(monday, { day: "numeric", month: "long" }) }),
      ),
      h(
        "div.work-week",
        null,
        byDay.filter((work) => mondayOf(dayOf(work)) === monday).map((work) => card(taught, work)),
      ),
    );
  const past = mondays.filter((monday) => monday < now).reverse();
  const coming = mondays.filter((monday) => monday >= now);
  const later = coming.slice(2);
  return [
    coming.slice(0, 2).map(week),
    later.length > 0 &&
      h(
        "details.work-later",
        null,
        h("summary.card", null, _("Later weeks")),
        h("div.stack.loose", null, later.map(week)),
      ),
    past.map(week),
  ];
}

/** @param {Class} taught @param {ListedWork} work */
function card(taught, work) {
  const { id, title, day, pupils, missing } = work;
  const isComing = day !== null && day > today() && missing.length === pupils.length;
  const when = day ? dateText(day, { weekday: "long", day: "numeric" }) : _("Any day");
  return h(
    "a.card.work-card",
    {
      key: id,
      href: `/class/${taught.id}/work/${id}`,
      class: { finished: missing.length === 0, today: day === today() },
    },
    workEmblem(work),
    h(
      "span.grow",
      null,
      h("small", null, `${when} · ${audienceOf(taught, work)}`),
      h("b", null, title),
      !isComing && [
        h("span.work-bar", { style: { "--share": 1 - missing.length / Math.max(1, pupils.length) } }),
        h("small", null, handedIn(work)),
      ],
    ),
  );
}
