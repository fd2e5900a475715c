/** The form that gives work, and who gets it: the class, one of its years, or pupils who are ticked. */

import { h } from "../../../core/dom.js";
import { _, ngettext } from "../../../core/i18n.js";
import { asOptions, choices, form } from "../../../ui/fields.js";
import { yearsOf } from "../../../ui/house-rules.js";
import { icon } from "../../../ui/icons.js";
import { sides } from "../../../ui/page.js";
import { Submission } from "../../../ui/submission.js";

/** @import {Child} from "../../../core/dom.js" */

export class Recipients {
  /** "class", a year, or "some". */
  audience = "class";
  #submission = new Submission();

  /** @param {import("../class.js").Class} taught @param {string[]} [ticked] */
  constructor(taught, ticked = []) {
    this.pupils = taught.pupils;
    this.years = yearsOf(this.pupils);
    this.ticked = new Set(this.pupils.map(({ id }) => id).filter((id) => ticked.includes(id)));
    if (ticked.length > 0) this.audience = "some";
  }

  get count() {
    if (this.audience === "some") return this.ticked.size;
    return this.pupils.filter(({ year }) => this.audience === "class" || this.audience === year).length;
  }

  get request() {
    return this.audience === "some" ? { pupils: [...this.ticked] } : { audience: this.audience };
  }

  /** With no `give`, something is still to be chosen.
   * @param {{title: string, what: Child, how: Child, give: (() => Promise<unknown>) | null}} parts */
  drawForm({ title, what, how, give }) {
    const submission = this.#submission;
    const label = submission.isBusy
      ? _("Dealing…")
      : ngettext("Give to {count} pupil", "Give to {count} pupils", this.count);
    const key = h(
      "button.key.go.large",
      { type: "submit", disabled: this.count === 0 || !give },
      icon("pencil"),
      label,
    );
    return form(
      "form.stack.loose",
      () => give && submission.run(give),
      h("h2", null, title),
      sides(what, [this.#draw(), how]),
      submission.drawFault(),
      h("div.keys.dock", null, key),
    );
  }

  #draw() {
    const years = this.pupils.every(({ year }) => year === this.years[0]) ? [] : this.years;
    /** @type {[string, string][]} */
    const options = [["class", _("The whole class")], ...asOptions(years), ["some", _("Some pupils")]];
    const pill = (/** @type {{id: string, label: string}} */ { id, label }) =>
      h(
        "button.pill",
        { "aria-pressed": this.ticked.has(id), onclick: () => this.ticked.delete(id) || this.ticked.add(id) },
        label,
      );
    return [
      choices(_("For whom"), options, this.audience, (audience) => Object.assign(this, { audience })),
      this.audience === "some" &&
        h("div.wrap.work-pupils", { role: "group", "aria-label": _("Some pupils") }, this.pupils.map(pill)),
    ];
  }
}

/** @param {string} label @param {string} day @param {(day: string) => unknown} set @param {boolean} [required] */
export function dayField(label, day, set, required = false) {
  const onchange = (/** @type {any} */ { target }) => set(target.value);
  const input = h("input", { type: "date", min: "2000-01-01", max: "2999-01-01", required, ".value": day, onchange });
  return h("label.field", null, h("span", null, label), input);
}
