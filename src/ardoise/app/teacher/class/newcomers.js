/** Pupils who are about to join a class: their list as it is read, and a year for each. */

import { firstSettings } from "../../core/device.js";
import { h } from "../../core/dom.js";
import { _, listing, ngettext } from "../../core/i18n.js";
import { recallDraft, rememberDraft } from "../../core/storage.js";
import { isSameName } from "../../core/typed-names.js";
import { asOptions, fieldset, select, textField, toggle } from "../../ui/fields.js";
import { YEARS } from "../../ui/house-rules.js";
import { ClassTable } from "../reading/class-table.js";
import { tableFields } from "../reading/fields.js";
import { drawReading } from "../reading/view.js";

/** @import {Year} from "../../core/device.js" */

const NOTHING = { text: "", corrections: {} };

/** One tap gives a year to all who lack one. @param {number} count @param {(year: Year) => unknown} give */
export function yearForTheRest(count, give) {
  const key = (/** @type {Year} */ year) => h("button.key", { onclick: () => give(year) }, year);
  const label = ngettext("Give a year to the pupil who has none", "Give a year to the {count} who have none", count);
  return count > 0 && h("div.note", null, fieldset(label, h("div.year-keys", null, YEARS.map(key))));
}

export class Newcomers {
  table = new ClassTable("/api/class-list", recallDraft("class", NOTHING), (typed) => rememberDraft("class", typed));
  /** The years given here, by name and rank among namesakes, so that they survive an edit of the list.
   * @type {Map<string, Year | null>} */
  #years = new Map();
  #addsNamesakes = false;
  #present;

  /** @param {{name: string}[]} [present] Those who are in the class already. */
  constructor(present = []) {
    this.#present = present;
  }

  get #read() {
    const all = this.table.isEmpty ? [] : (this.table.reading?.pupils ?? []);
    return all.map(({ name, year }, at) => {
      const rank = all.slice(0, at).filter((other) => isSameName(other.name, name)).length;
      const key = `${rank} ${name}`;
      const isKnown = rank < this.#present.filter((other) => isSameName(other.name, name)).length;
      return {
        key,
        name,
        isKnown,
        year: this.#years.has(key) ? this.#years.get(key) : (YEARS.find((one) => one === year) ?? null),
      };
    });
  }

  /** The whole list may be pasted again, for the sake of one arrival. */
  get pupils() {
    return this.#read.filter(({ isKnown }) => !isKnown || this.#addsNamesakes);
  }

  /** As the routes take them, once the list is read. */
  async asked() {
    await this.table.check();
    return this.pupils.map(({ name, year }) => ({ name, year, settings: firstSettings(year) }));
  }

  clear() {
    this.table.replace(NOTHING, null);
  }

  drawList() {
    const { table } = this;
    table.follow();
    const field = textField(_("Pupils' names, one a line"), table.text, (text) => table.type(text), {
      rows: 6,
      placeholder: _("Paste your list. First names are enough, and a column of years is read too."),
    });
    return [tableFields(table, (file) => table.open(file), field), drawReading(table, { hasAnswers: false })];
  }

  drawPupils() {
    const { pupils } = this;
    const lacking = pupils.filter(({ year }) => !year);
    const give = (/** @type {Year} */ year) => lacking.map(({ key }) => this.#years.set(key, year));
    const line = (/** @type {(typeof pupils)[number]} */ { key, name, year }) => {
      const choose = (/** @type {Year | null} */ year) => this.#years.set(key, year);
      return h(
        "li.card.row",
        { key },
        h("b.grow.whole", null, name),
        select(
          { "aria-label": _("Year of {name}", { name }) },
          [[null, "?"], ...asOptions(YEARS)],
          year ?? null,
          choose,
        ),
      );
    };
    return [
      this.#drawKnown(),
      pupils.length > 0 && [yearForTheRest(lacking.length, give), h("ul.plain.newcomers", null, pupils.map(line))],
    ];
  }

  #drawKnown() {
    const known = this.#read.filter(({ isKnown }) => isKnown).map(({ name }) => name);
    const set = (/** @type {boolean} */ isOn) => {
      this.#addsNamesakes = isOn;
    };
    return (
      known.length > 0 &&
      h(
        "div.note",
        null,
        h("p", null, _("Already in the class: {names}.", { names: listing(known) })),
        toggle(_("Add them as namesakes"), this.#addsNamesakes, set),
      )
    );
  }
}
