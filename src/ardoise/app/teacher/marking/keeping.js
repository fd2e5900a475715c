/**
 * Keeps a marked sheet in a class. Whose answers are whose is shown first, and can be corrected.
 *
 * @import {MatchedName, Matching, Report, WholeClass} from "../../core/types.js"
 * @typedef {{table: number, told: {name: number, pupil: string | null}[], kept: string[]}} Told What the teacher has
 *   said of one table's names, and the pupils for whom it was last kept.
 */

import { get, post } from "../../core/api.js";
import { taughtClasses } from "../../core/device.js";
import { h } from "../../core/dom.js";
import { _, listing, ngettext } from "../../core/i18n.js";
import { redraw } from "../../core/redraw.js";
import { recall, recallDraft, remember, rememberDraft } from "../../core/storage.js";
import { menu, toggle } from "../../ui/fields.js";
import { icon } from "../../ui/icons.js";
import { announce } from "../../ui/notices.js";
import { Submission } from "../../ui/submission.js";

/** Tells one table's names from another's, without keeping them. @param {Report} report */
const fingerprint = ({ pupils }) =>
  [...pupils.map(({ name }) => name).join("\n")].reduce((sum, mark) => (sum * 31 + mark.charCodeAt(0)) | 0, 0);

/** The class that the next report is offered to. @param {string | null} id */
export const markFor = (id) => id && remember("marked-class", id);

export class Keeping {
  #classes = taughtClasses();
  #submission = new Submission();
  #marking;
  #table;
  /** @type {{taught: WholeClass, matching: Matching, said: Told} | null} */
  #shown = null;
  /** Who loses their earlier marks, where the teacher has said. @type {Map<string, boolean>} */
  #drops = new Map();
  #isKept = false;

  /** @param {object} marking What `/api/mark` was asked. @param {Report} report */
  constructor(marking, report) {
    this.#marking = marking;
    this.#table = fingerprint(report);
    const first = this.#classes.find(({ id }) => id === recall("marked-class", null)) ?? this.#classes[0];
    if (first) this.#open(first.id).then(redraw);
  }

  /** @param {string} id */
  #open(id) {
    return this.#submission.run(async () => {
      const taught = await get(`/api/classes/${id}`);
      /** @type {Told} */
      const blank = { table: this.#table, told: [], kept: [] };
      const before = recallDraft(`told:${id}`, blank);
      const said = before.table === this.#table ? before : blank;
      const told = said.told.filter(({ pupil }) => !pupil || taught.pupils.some(({ id }) => id === pupil));
      await this.#match(taught, { ...said, told });
      markFor(id);
    });
  }

  /** @param {WholeClass} taught @param {Told} said */
  async #match(taught, said) {
    const matching = await post(`/api/classes/${taught.id}/marks/matching`, {
      marking: this.#marking,
      told: said.told,
    });
    [this.#shown, this.#isKept] = [{ taught, matching, said }, false];
    rememberDraft(`told:${taught.id}`, said);
  }

  /** @param {number} name @param {string | null} pupil */
  #tell(name, pupil) {
    if (!this.#shown) return;
    const { taught, said } = this.#shown;
    const others = said.told.filter((each) => each.name !== name && (!pupil || each.pupil !== pupil));
    return this.#submission.run(() => this.#match(taught, { ...said, told: [...others, { name, pupil }] }));
  }

  /** A pupil who was given this table's answers by mistake loses them. @param {string} pupil */
  #isDropped = (pupil) => this.#drops.get(pupil) ?? this.#shown?.said.kept.includes(pupil) ?? false;

  async #keep() {
    if (!this.#shown) return;
    const { taught, said } = this.#shown;
    const drop = this.#shown.matching.missing.filter(this.#isDropped);
    const matching = await post(`/api/classes/${taught.id}/marks`, { marking: this.#marking, told: said.told, drop });
    const kept = matching.names.flatMap(({ pupil }) => pupil ?? []);
    [this.#shown, this.#isKept] = [{ taught, matching, said: { ...said, kept } }, true];
    rememberDraft(`told:${taught.id}`, this.#shown.said);
    announce(keptText(matching));
  }

  draw() {
    if (this.#classes.length === 0) return null;
    const classes = this.#classes.map(({ id, name }) => /** @type {[string, string]} */ ([id, name]));
    const { taught, matching } = this.#shown ?? {};
    return h(
      "section.card.stack.mark-keeping",
      { "aria-busy": this.#submission.isBusy },
      h("h2.whole", null, classes.length > 1 ? _("Keep in my class") : _("Keep in {name}", { name: classes[0][1] })),
      classes.length > 1 && menu(_("Class"), classes, taught?.id, (id) => id && this.#open(id)),
      taught && matching && [this.#drawNames(taught, matching), this.#drawKey(taught, matching)],
      this.#submission.drawFault(),
      !taught &&
        !this.#submission.isBusy &&
        h("button.key", { onclick: () => this.#open(classes[0][0]) }, _("Try again")),
    );
  }

  /** @param {WholeClass} taught @param {Matching} matching */
  #drawNames({ pupils }, { names, missing, earlier }) {
    const label = (/** @type {string | null} */ id) => pupils.find((pupil) => pupil.id === id)?.label ?? "";
    /** @type {[string | null, string][]} */
    const options = [
      [null, _("Leave out")],
      ...pupils.map(({ id, label }) => /** @type {[string, string]} */ ([id, label])),
    ];
    const line = (/** @type {MatchedName} */ one) => {
      const place = names.indexOf(one);
      const hasNamesake = names.some((other) => other !== one && other.name === one.name);
      const name = hasNamesake ? _("{name}, row {row}", { name: one.name, row: one.rows[0] }) : one.name;
      return h(
        "li",
        { key: place, class: one.how },
        menu(name, options, one.pupil, (pupil) => this.#tell(place, pupil)),
        h("small", null, remark(one)),
      );
    };
    const [sure, doubtful] = [true, false].map((isSure) => names.filter(({ how }) => (how === "name") === isSure));
    const absent = names.flatMap(({ absent, pupil }) => (absent && pupil ? label(pupil) : []));
    const never = missing.filter((id) => !earlier.includes(id)).map(label);
    const dropping = (/** @type {string} */ id) =>
      toggle(
        _("Take out the earlier marks of {name}", { name: label(id) }),
        this.#isDropped(id),
        (isOn) => this.#drops.set(id, isOn) && this.#unkeep(),
        _("This pupil has marks for these puzzles, and is not in this table."),
      );
    const found = ngettext("{count} name is in the class list", "{count} names are in the class list", sure.length);
    return [
      doubtful.length > 0 && h("ul.plain.mark-names-told", null, doubtful.map(line)),
      sure.length > 0 &&
        h("details", null, h("summary", null, found), h("ul.plain.mark-names-told", null, sure.map(line))),
      absent.length > 0 && h("p.whole", null, _("Marked absent: {names}", { names: listing(absent) })),
      never.length > 0 && h("p.whole", null, _("Not in this table: {names}", { names: listing(never) })),
      missing.filter((id) => earlier.includes(id)).map(dropping),
    ];
  }

  #unkeep() {
    this.#isKept = false;
  }

  /** @param {WholeClass} taught @param {Matching} matching */
  #drawKey(taught, matching) {
    if (this.#isKept) {
      const grid = h("a", { href: `/class/${taught.id}/skills` }, _("See the class's skills"));
      return h("p.note.right", null, keptText(matching), " ", grid);
    }
    const matched = matching.names.filter(({ pupil }) => pupil);
    const replaces = matched.some(({ pupil }) => pupil && matching.earlier.includes(pupil));
    const count = matched.filter(({ answers }) => answers > 0).length;
    const isIdle = count === 0 && !replaces && !matching.earlier.some(this.#isDropped);
    const onclick = () => isIdle || this.#submission.run(() => this.#keep());
    return [
      replaces && h("p.note", null, _("These puzzles were kept before. The new marks replace the old.")),
      h(
        "button.key.go",
        { onclick, "aria-disabled": isIdle || this.#submission.isBusy },
        icon("people"),
        ngettext("Keep for {count} pupil", "Keep for {count} pupils", count),
      ),
    ];
  }
}

/** @param {Matching} matching */
function keptText({ names }) {
  const count = names.reduce((sum, { pupil, answers }) => sum + (pupil ? answers : 0), 0);
  return ngettext("{count} answer is in the class's record.", "{count} answers are in the class's record.", count);
}

/** @param {MatchedName} name */
function remark({ how, absent, answers }) {
  const doubts = /** @type {Record<string, string>} */ ({
    guess: _("A guess: check it"),
    namesakes: _("Namesakes: choose who"),
    stranger: _("Not found in the class"),
  });
  return [doubts[how], absent ? _("Absent") : ngettext("{count} answer", "{count} answers", answers)]
    .filter(Boolean)
    .join(" · ");
}
