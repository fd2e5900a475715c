/** Filling Escargot's fourteen slots, or an enigma's gaps. */

import { Refused } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { _, ngettext, PRINTED_SIGNS, signName, typedSign } from "../../core/i18n.js";
import { icon } from "../../ui/icons.js";
import { isOffLimits, runningTotals, SLOTS, slotsOf, spiralTray } from "./spiral.js";

/** @typedef {{signs: string[], at: number, unhinted?: Draft}} Draft An empty slot holds "". */

/** @param {string[]} signs @param {number} slot @param {string} sign */
const replaced = (signs, slot, sign) => signs.map((own, at) => (at === slot ? sign : own));

export class SpiralEntry {
  /** @param {import("./desk.js").Desk} desk */
  constructor(desk) {
    this.desk = desk;
    /** A wrong try stays in the slots, to be corrected. */
    this.keepsAnswer = true;
  }

  /** @returns {Draft} */
  get #draft() {
    return /** @type {Draft | null} */ (this.desk.draft) ?? this.blank();
  }

  /** @returns {Draft} */
  blank() {
    return { signs: slotsOf(this.desk.board.given), at: this.#gaps[0] };
  }

  /** The slots that are the player's to fill. */
  get #gaps() {
    return slotsOf(this.desk.board.given).flatMap((sign, slot) => (sign ? [] : [slot]));
  }

  /** The gap before or after the one being filled, which stays itself at either end. @param {-1 | 1} way */
  #beside(way) {
    const { at } = this.#draft;
    return this.#gaps[this.#gaps.indexOf(at) + way] ?? at;
  }

  get isEmpty() {
    return !this.#gaps.some((slot) => this.#draft.signs[slot]);
  }

  text() {
    const count = this.#draft.signs.filter((sign) => !sign).length;
    if (count === 0) return this.#draft.signs.join("");
    throw new Refused({
      code: "not-yet",
      message: ngettext("{count} sign is missing.", "{count} signs are missing.", count),
    });
  }

  /** The spiral leaves no choice of dice. @type {number[]} */
  cells = [];

  /** The signs so far, as a hint takes them. */
  get begun() {
    return this.#draft.signs.map((sign) => sign || "?").join("");
  }

  undo() {
    const { signs, at, unhinted } = this.#draft;
    if (unhinted) return this.desk.write(unhinted);
    const slot = signs[at] ? at : this.#beside(-1);
    this.desk.write({ signs: replaced(signs, slot, ""), at: slot });
  }

  /** @param {string} sign */
  #fill(sign) {
    const { signs, at } = this.#draft;
    const { board } = this.desk;
    this.desk.write({ signs: replaced(signs, at, sign), at: this.#beside(1) });
    const total = runningTotals(board, this.#draft.signs).find((each) => isOffLimits(board, each));
    if (total === "?") this.desk.say({ message: _("Careful: you cannot divide by 0.") });
    else if (total) this.desk.say({ message: _("Careful: {total} is not a whole number of 0 or more.", { total }) });
  }

  /** @param {number} slot */
  #choose(slot) {
    this.desk.write({ ...this.#draft, at: slot });
  }

  /** Puts in the first signs of a solution. The later ones stay, and Undo brings back the others.
   * @param {string} hinted */
  follow(hinted) {
    const unhinted = this.#draft;
    if (hinted === this.begun) return this.desk.advise(_("Your signs are right: hand them in."));
    const signs = unhinted.signs.map((own, slot) => hinted[slot] ?? own);
    const changed = unhinted.signs.filter((own, slot) => own && own !== signs[slot]).length;
    this.desk.write({ signs, at: Math.min(hinted.length, SLOTS - 1), unhinted });
    const given = _("Here are the first {count} signs of a solution.", { count: hinted.length });
    const warning = ngettext(
      "I changed {count} of yours: Undo brings it back.",
      "I changed {count} of yours: Undo brings them back.",
      changed,
    );
    this.desk.advise(changed > 0 ? `${given} ${warning}` : given);
  }

  /** Goes to the gap that an enigma's hint is about, and puts its sign in once that is told.
   * @param {number} slot @param {string} sign @param {string} advice */
  reason(slot, sign, advice) {
    const { signs } = this.#draft;
    this.desk.write({ signs: sign ? replaced(signs, slot, sign) : signs, at: slot });
    this.desk.advise(advice);
  }

  /** @param {string} key @returns {boolean} Whether it was used. */
  press(key) {
    const sign = typedSign(key);
    if (sign && this.desk.board.signs.includes(sign)) this.#fill(sign);
    else if (key === "ArrowLeft" || key === "ArrowUp") this.#choose(this.#beside(-1));
    else if (key === "ArrowRight" || key === "ArrowDown") this.#choose(this.#beside(1));
    else return false;
    return true;
  }

  drawTray() {
    const { signs, at } = this.#draft;
    return spiralTray(this.desk.board, signs, { at, choose: (slot) => this.#choose(slot) });
  }

  drawBench() {
    const { grid, spiral } = this.desk.board;
    const { signs, at } = this.#draft;
    const faces = (spiral ?? []).map((cell) => grid[cell]);
    const totals = [faces[0], ...runningTotals(this.desk.board, signs)];
    const step = [
      h("span.chip", null, totals[at] ?? "…"),
      h("b", null, PRINTED_SIGNS[signs[at]] ?? "?"),
      h("span", null, faces[at + 1], totals[at + 1] && ` = ${totals[at + 1]}`),
    ];
    const long = totals.slice(at, at + 2).join("").length > 11;
    return h("div.slate.dice-bench", null, h("div.dice-chips", { class: { long }, "aria-live": "polite" }, step));
  }

  drawKeys() {
    const key = (/** @type {string} */ sign) => {
      const isUsed = !this.desk.board.given && this.#draft.signs.includes(sign);
      const name = isUsed ? _("{sign}, used", { sign: signName(sign) }) : signName(sign);
      const props = { "aria-label": name, onclick: () => this.#fill(sign) };
      return h("button.key.sign.dice-required", props, PRINTED_SIGNS[sign], isUsed && icon("check"));
    };
    return h("div.keys", null, [...this.desk.board.signs].map(key));
  }
}
