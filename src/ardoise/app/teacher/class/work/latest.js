/** The latest work that has fallen due, as a card for the Skills tab. */

import { get } from "../../../core/api.js";
import { dateText, mondayOf, today } from "../../../core/dates.js";
import { h } from "../../../core/dom.js";
import { _ } from "../../../core/i18n.js";
import { workEmblem } from "../../../screens/work/cards.js";
import { dayOf, handedIn, whoIsMissing } from "./words.js";

/** With none due yet, the next. @param {import("../class.js").Class} taught */
export async function latestWork(taught) {
  const { work: all } = await get(`/api/classes/${taught.id}/work`);
  all.sort((one, other) => dayOf(one).localeCompare(dayOf(other)));
  const work = all.filter((each) => dayOf(each) <= today()).pop() ?? all[0];
  if (!work) return null;
  const { id, day, title } = work;
  const name =
    day && mondayOf(day) === mondayOf(today()) ? _("{day}'s work", { day: dateText(day, { weekday: "long" }) }) : title;
  return h(
    "a.card.work-card",
    { href: `/class/${taught.id}/work/${id}` },
    workEmblem(work),
    h("span.grow", null, h("b", null, `${name} · ${handedIn(work)}`), h("small", null, whoIsMissing(taught, work))),
  );
}
