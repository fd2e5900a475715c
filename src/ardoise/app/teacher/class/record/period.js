/**
 * The period and the school year that a teacher looks at. The grid and the reports share them.
 *
 * @typedef {{period: string, first: string, last: string, year: string | null}} Chosen
 * @typedef {{first: string | null, last: string | null, zone: number, year: string | null}} Query
 * @import {Class} from "../class.js"
 */

import { addDays, shortDay, today } from "../../../core/dates.js";
import { h } from "../../../core/dom.js";
import { _, ngettext } from "../../../core/i18n.js";
import { recall, remember } from "../../../core/storage.js";
import { closeDialog, openDialog } from "../../../ui/dialog.js";
import { asOptions, form, select, textField } from "../../../ui/fields.js";
import { yearsOf } from "../../../ui/house-rules.js";
import { iconButton } from "../../../ui/icons.js";

const AUGUST = 7;

/** @param {string} period */
function firstDay(period) {
  if (period !== "school-year") return Number(period) ? addDays(today(), 1 - Number(period)) : null;
  const now = new Date();
  return `${now.getFullYear() - (now.getMonth() < AUGUST ? 1 : 0)}-08-01`;
}

/** What a route answers for the chosen period, asked again at each change. @template Reply */
export class OverPeriod {
  #name;
  #years;
  #ask;
  #asked = 0;
  /** @type {Chosen} */
  #chosen;
  /** @type {Chosen} */
  #shown;
  reply = /** @type {Reply} */ (/** @type {unknown} */ (null));

  /** @param {Class} taught @param {(query: Query) => Promise<Reply>} ask */
  constructor(taught, ask) {
    this.#name = `period:${taught.id}`;
    this.#years = yearsOf(taught.pupils);
    this.#ask = ask;
    /** @type {Chosen} */
    const kept = recall(this.#name, { period: "35", first: "", last: "", year: null });
    const isOffered = this.#years.length > 1 && this.#years.some((year) => year === kept.year);
    this.#chosen = this.#shown = { ...kept, year: isOffered ? kept.year : null };
  }

  /** @returns {Query} */
  get query() {
    const { period, first, last, year } = this.#chosen;
    const days = period === "dates" ? { first, last } : { first: firstDay(period), last: null };
    return { ...days, zone: -new Date().getTimezoneOffset(), year };
  }

  /** If the request fails, the menus go back to what is on screen. @param {Partial<Chosen>} [change] */
  async load(change) {
    const number = ++this.#asked;
    this.#chosen = { ...this.#chosen, ...change };
    try {
      const reply = await this.#ask(this.query);
      if (number !== this.#asked) return;
      [this.reply, this.#shown] = [reply, this.#chosen];
      remember(this.#name, this.#chosen);
    } finally {
      if (number === this.#asked) this.#chosen = this.#shown;
    }
  }

  drawYears() {
    /** @type {[string | null, string][]} */
    const years = [[null, _("Whole class")], ...asOptions(this.#years)];
    return (
      this.#years.length > 1 && pillMenu(_("School year"), years, this.#chosen.year, (year) => this.load({ year }))
    );
  }

  drawPeriods() {
    const { period, first, last } = this.#chosen;
    const weeks = (/** @type {number} */ count) => ngettext("Last {count} week", "Last {count} weeks", count);
    /** @type {[string, string][]} */
    const periods = [
      ["7", _("Last 7 days")],
      ["35", weeks(5)],
      ["91", weeks(13)],
      ["school-year", _("This school year")],
      ["always", _("Since the start")],
      ["dates", period === "dates" ? `${shortDay(first)} – ${shortDay(last)}` : _("Choose dates…")],
    ];
    const choose = (/** @type {string} */ period) => (period === "dates" ? this.#askDates() : this.load({ period }));
    return [
      pillMenu(_("Period"), periods, period, choose),
      period === "dates" && iconButton("calendar", _("Choose dates…"), () => this.#askDates()),
    ];
  }

  #askDates() {
    const dates = { first: this.query.first ?? firstDay("35") ?? "", last: this.query.last ?? today() };
    const field = (/** @type {string} */ label, /** @type {"first" | "last"} */ end) =>
      textField(label, dates[end], (day) => Object.assign(dates, { [end]: day }), { type: "date", required: true });
    const show = () => this.load({ period: "dates", ...dates }).then(closeDialog);
    openDialog(_("Period"), () =>
      form(
        "form.stack.loose",
        show,
        h("div.row", null, field(_("First day"), "first"), field(_("Last day"), "last")),
        h("button.key.go", { type: "submit" }, _("Show this period")),
      ),
    );
  }
}

/** @template T @param {string} label @param {[T, string][]} options @param {T} chosen
 * @param {(value: T) => unknown} choose */
const pillMenu = (label, options, chosen, choose) =>
  select({ class: "record-menu", "aria-label": label }, options, chosen, choose);
