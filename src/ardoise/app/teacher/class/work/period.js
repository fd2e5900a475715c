/** Five weeks of daily work, from one choice of year and period. */

import { get, post } from "../../../core/api.js";
import { addDays, mondayOf, today } from "../../../core/dates.js";
import { h } from "../../../core/dom.js";
import { _, listing } from "../../../core/i18n.js";
import { go } from "../../../core/router.js";
import { asOptions, choices, toggle } from "../../../ui/fields.js";
import { YEARS } from "../../../ui/house-rules.js";
import { toast } from "../../../ui/notices.js";
import { dayField, Recipients } from "./recipients.js";

/** The French school year's period, by month from January. */
const PERIODS = [3, 3, 4, 4, 5, 5, 1, 1, 1, 1, 2, 2];

/** @type {import("../class.js").TabOpener} */
export async function open(taught) {
  const years = /** @type {Record<string, string[][]>} */ ((await get("/api/periods")).years);
  const recipients = new Recipients(taught);
  const start = mondayOf(addDays(today(), 6)); // today, or else the next Monday
  const chosen = { year: "", period: PERIODS[Number(start.slice(5, 7)) - 1], start, wednesdays: false };
  const set = (/** @type {keyof typeof chosen} */ name) => (/** @type {unknown} */ value) =>
    Object.assign(chosen, { [name]: value });

  /** In a class of two years, each has its own. Only the collège has lessons on Wednesday. @param {string} year */
  function chooseYear(year) {
    Object.assign(chosen, { year, wednesdays: year.endsWith("e") });
    if (recipients.audience === "some") return;
    recipients.audience =
      recipients.years.length > 1 && recipients.years.some((each) => each === year) ? year : "class";
  }
  const given = (await get(`/api/classes/${taught.id}/work`)).work.filter(
    ({ period, day }) => period && day && day >= start,
  );
  const waiting = recipients.years.filter(
    (year) => !given.some(({ audience }) => [year, "class"].includes(audience ?? "")),
  );
  chooseYear(waiting[0] ?? recipients.years[0] ?? YEARS[0]);

  async function give() {
    const { work } = await post(`/api/classes/${taught.id}/periods`, { ...chosen, ...recipients.request });
    await go(`/class/${taught.id}/work`, { replace: true });
    const ready = _("{count} days of work are ready.", { count: work.length });
    const years = ["class", "some"].includes(recipients.audience)
      ? []
      : waiting.filter((year) => year !== recipients.audience);
    toast(years.length > 0 ? `${ready} ${_("Now do the same for {years}.", { years: listing(years) })}` : ready);
  }

  const draw = () =>
    recipients.drawForm({
      title: _("Five weeks at once"),
      what: [
        choices(_("School year"), asOptions(YEARS), chosen.year, chooseYear),
        choices(_("Period"), asOptions([1, 2, 3, 4, 5]), chosen.period, set("period")),
        h(
          "div.slate.stack.work-skills",
          null,
          h(
            "ol",
            null,
            years[chosen.year][chosen.period - 1].map((title) => h("li", null, title)),
          ),
          h("small", null, _("A few minutes a day: new puzzles that get harder, then two on earlier skills.")),
        ),
      ],
      how: [
        dayField(_("First day"), chosen.start, set("start"), true),
        toggle(_("Wednesdays too"), chosen.wednesdays, set("wednesdays")),
      ],
      give,
    });
  return { draw };
}
