/** Writing an answer by tapping dice and signs, or by typing it. */

import { Refused } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { _, PRINTED_SIGNS, signName, typedSign } from "../../core/i18n.js";
import { iconButton } from "../../ui/icons.js";
import { benchText, drop, EMPTY, take, usedCells } from "./bench.js";
import { valueText, written } from "./calculation.js";
import { tray } from "./tray.js";

/**
 * @typedef {import("./bench.js").Bench} Bench
 * @typedef {import("./calculation.js").Calculation} Calculation
 * @typedef {{benches: Bench[], typed: string | null}} Draft `typed` is null while tapping.
 */

const LONGEST_RESULT = 4;

/** @param {string} message */
const notYet = (message) => new Refused({ code: "not-yet", message });

export class TapEntry {
  /** @param {import("./desk.js").Desk} desk */
  constructor(desk) {
    this.desk = desk;
  }

  /** @returns {Draft} */
  get #draft() {
    return this.#kept ?? this.blank();
  }

  get #kept() {
    return /** @type {Draft | null} */ (this.desk.draft);
  }

  get #bench() {
    return this.#draft.benches.at(-1) ?? EMPTY;
  }

  /** Whoever was typing goes on typing. @returns {Draft} */
  blank() {
    return { benches: [], typed: typeof this.#kept?.typed === "string" ? "" : null };
  }

  get isEmpty() {
    return !this.#draft.typed && this.#draft.benches.length === 0;
  }

  /** The answer to hand in. */
  text() {
    const { held, sign, aside } = this.#bench;
    if (this.#draft.typed) return this.#draft.typed;
    if (!held || sign || "cell" in held) throw notYet(_("Tap a die, a sign, then another die."));
    if (aside.length > 0) throw notYet(_("Join your calculations: tap a sign, then the other one."));
    const { fewest } = this.desk.board;
    if (this.cells.length < fewest) throw notYet(_("No fewer than {count} dice.", { count: fewest }));
    return benchText(this.#bench);
  }

  /** The dice that were tapped, in written order. A typed answer has none. */
  get cells() {
    return usedCells(this.#bench);
  }

  undo() {
    const { benches, typed } = this.#draft;
    this.desk.write({ benches: benches.slice(0, -1), typed: typed?.trimEnd().slice(0, -1) ?? null });
  }

  /** @param {Bench} bench */
  #advance(bench) {
    this.desk.write({ benches: [...this.#draft.benches, bench], typed: null });
  }

  /** @param {string | null} typed */
  #type(typed) {
    this.desk.write({ benches: [], typed }, { quietly: true });
  }

  /** @param {number} cell */
  #tapDie(cell) {
    const { grid, hand, most } = this.desk.board;
    const { held } = this.#bench;
    if (hand && !hand.includes(cell)) throw notYet(_("Use your own dice: they are the bright ones."));
    if (this.#draft.typed) return this.#type(this.#draft.typed + grid[cell]);
    if (held && "cell" in held && held.cell === cell) return this.#advance(drop(this.#bench));
    if (usedCells(this.#bench).includes(cell)) throw notYet(_("This die is already in your calculation."));
    const next = take(this.#bench, { cell, face: grid[cell] });
    if (usedCells(next).length > most) throw notYet(_("No more than {count} dice.", { count: most }));
    this.#advance(next);
  }

  /** @param {string} sign */
  #tapSign(sign) {
    if (this.#draft.typed) return this.#type(this.#draft.typed + PRINTED_SIGNS[sign]);
    if (!this.#bench.held) throw notYet(_("Tap a die first."));
    this.#advance({ ...this.#bench, sign, stated: null });
  }

  #tapEquals() {
    if (this.#draft.typed) return this.#type(`${this.#draft.typed}=`);
    this.text();
    this.#advance({ ...this.#bench, stated: "" });
  }

  /** @param {string} digit */
  #tapDigit(digit) {
    this.#advance({ ...this.#bench, stated: (this.#bench.stated + digit).slice(0, LONGEST_RESULT) });
  }

  /** @param {string} key A character. @returns {boolean} Whether it was used. */
  press(key) {
    const sign = typedSign(key);
    const { held, stated } = this.#bench;
    if (held && sign && this.desk.board.signs.includes(sign)) this.#tapSign(sign);
    else if (held && key === "=") this.#tapEquals();
    else if (stated !== null && /\d/.test(key)) this.#tapDigit(key);
    else if (/[\d([]/.test(key) || (this.#draft.typed && key !== " ")) {
      this.#type((this.#draft.typed ?? benchText(this.#bench)) + key);
      document.getElementById("typed-answer")?.focus();
    } else return false;
    return true;
  }

  /** Far dice only fade: a later die may still join them to the others. @param {import("./tray.js").Marks} marks */
  drawTray(marks) {
    const { neighbours, most, touch } = this.desk.board;
    const used = usedCells(this.#bench);
    const from = touch === "path" ? used.slice(-1) : used;
    const isApart = (/** @type {number} */ cell) =>
      Boolean(neighbours && !from.some((near) => neighbours[near].includes(cell)));
    const isFar = (/** @type {number} */ cell) => used.length > 0 && (used.length >= most || isApart(cell));
    const tap = (/** @type {number} */ cell) => this.desk.attempt(() => this.#tapDie(cell));
    return tray(this.desk.board, { ...marks, lit: used.length > 0 ? used : marks.lit, isFar, tap });
  }

  drawBench() {
    const { typed } = this.#draft;
    return h(
      "div.slate.dice-bench",
      null,
      typed === null ? this.#chips() : this.#field(typed),
      typed === null
        ? iconButton("keyboard", _("Type the calculation"), () => this.#type(benchText(this.#bench)))
        : iconButton("dice", _("Tap the dice"), () => this.#type(null)),
    );
  }

  /** @param {string} typed */
  #field(typed) {
    const created = (/** @type {HTMLInputElement} */ input) => {
      // After a reload or a new round, a phone's keyboard stays shut.
      if (this.desk.isFresh && matchMedia("(pointer: coarse)").matches) return;
      input.focus();
      input.setSelectionRange(input.value.length, input.value.length);
    };
    return h("input", {
      id: "typed-answer",
      value: typed,
      "aria-label": _("Your calculation"),
      placeholder: _("Your calculation"),
      autocomplete: "off",
      autocapitalize: "off",
      spellcheck: "false",
      enterkeyhint: "send",
      created,
      oninput: (/** @type {{target: HTMLInputElement}} */ { target }) => this.#type(target.value),
      onkeydown: (/** @type {KeyboardEvent} */ event) =>
        ["Enter", "Escape", "?"].includes(event.key) && this.desk.key(event),
    });
  }

  #chips() {
    const { held, sign, aside, stated } = this.#bench;
    const waiting = (/** @type {Calculation} */ chip) =>
      h("button.chip.aside", { onclick: () => this.#advance(take(this.#bench, chip)) }, this.#label(chip));
    const length = [...aside, ...(held ? [held] : [])].map((chip) => written(chip)).join("    ").length;
    return h(
      "div.dice-chips",
      { class: { long: length > 14 }, "aria-live": "polite" },
      aside.map(waiting),
      held && h("span.chip.pop", { key: written(held) }, this.#label(held)),
      sign && h("b", null, PRINTED_SIGNS[sign]),
      stated !== null && h("b", null, `= ${stated || "…"}`),
      length < 10 && h("small", null, this.#prompt()),
    );
  }

  /** In a match the arithmetic is the game, so a chip keeps its value to itself. @param {Calculation} chip */
  #label(chip) {
    const showsValue = this.desk.practice && "sign" in chip && this.#bench.stated === null;
    return [written(chip), showsValue && h("span.value", null, ` = ${valueText(chip)}`)];
  }

  #prompt() {
    const { held, sign, stated, aside } = this.#bench;
    if (stated !== null) return _("How much?");
    if (!held || sign) return aside.length > 0 ? null : _("Choose a die");
    return "cell" in held ? _("Choose a sign") : null;
  }

  drawKeys() {
    const { signs, nearest } = this.desk.board;
    const key = (/** @type {string} */ text, /** @type {object} */ props, /** @type {() => void} */ tap) =>
      h("button.key.sign", { key: text, ...props, onclick: () => this.desk.attempt(tap) }, text);
    if (this.#bench.stated !== null) {
      const digits = [..."1234567890"].map((digit) => key(digit, {}, () => this.#tapDigit(digit)));
      return h("div.keys.dice-digits", null, digits);
    }
    const signKey = (/** @type {string} */ sign) =>
      key(PRINTED_SIGNS[sign], { "aria-label": signName(sign), "aria-pressed": this.#bench.sign === sign }, () =>
        this.#tapSign(sign),
      );
    const equals = { class: "narrow", "aria-label": _("State another result"), title: _("State another result") };
    return h("div.keys", null, [...signs].map(signKey), nearest && key("=", equals, () => this.#tapEquals()));
  }
}
