/**
 * The answer in the making. Taps build chips on a bench, as in every dice game. Typing, or a stage that asks for one
 * written expression, writes a line instead.
 *
 * @typedef {import("../bench.js").Bench} Bench
 * @typedef {{text: string, cell?: number}} Mark One character of a line, and the die that was tapped for it.
 * @typedef {{benches: Bench[], line: Mark[]}} Draft
 */

import { PRINTED_SIGNS } from "../../../core/i18n.js";
import { benchText, EMPTY, take, usedCells } from "../bench.js";

const LONGEST_LINE = 24;

export class Entry {
  /** @param {import("../board.js").Board} board @param {boolean} isWritten @param {Draft | null} draft */
  constructor(board, isWritten, draft) {
    this.board = board;
    this.isWritten = isWritten;
    /** @type {Draft} */
    this.draft = draft ?? { benches: [], line: [] };
  }

  get bench() {
    return this.draft.benches.at(-1) ?? EMPTY;
  }

  get isLine() {
    return this.isWritten || this.draft.line.length > 0;
  }

  get isEmpty() {
    return this.draft.benches.length + this.draft.line.length === 0;
  }

  /** With one sign there is nothing to choose, so it is put in for the player. */
  get onlySign() {
    return !this.isWritten && this.board.signs.length === 1 ? this.board.signs : null;
  }

  get lit() {
    return this.isLine ? this.draft.line.flatMap(({ cell }) => cell ?? []) : usedCells(this.bench);
  }

  /** How many dice are still to come. */
  get missing() {
    const used = this.isLine ? this.draft.line.filter(({ text }) => /\d/.test(text)) : this.lit;
    return Math.max(0, this.board.most - used.length);
  }

  /** What the player should tap now. @returns {"die" | "sign" | "chip" | "hand-in"} */
  get next() {
    const { held, sign, aside } = this.bench;
    if (this.isLine) {
      const isOperand = /[\d)]$/.test(this.text);
      if (this.missing === 0) return "hand-in";
      return isOperand ? "sign" : "die";
    }
    if (this.missing === 0 && aside.length === 0) return "hand-in";
    if (held && !sign && !this.onlySign) return "sign";
    return this.missing > 0 ? "die" : "chip";
  }

  get text() {
    if (!this.isLine) return benchText(this.bench);
    return this.draft.line.map(({ text }) => (/[\d()]/.test(text) ? text : ` ${text} `)).join("");
  }

  /** None once a digit was typed: the referee then finds the dice. */
  get cells() {
    return this.draft.line.some(({ text, cell }) => /\d/.test(text) && cell === undefined) ? [] : this.lit;
  }

  /** Whether a die touches none of those chosen. @param {number} cell */
  isApart(cell) {
    const { lit } = this;
    return lit.length > 0 && !lit.some((near) => this.board.neighbours?.[near].includes(cell));
  }

  clear() {
    this.draft = { benches: [], line: [] };
  }

  undo() {
    this.draft = { benches: this.draft.benches.slice(0, -1), line: this.draft.line.slice(0, -1) };
  }

  /** A chosen die goes back, with all that followed it. One die too many takes the last one's place.
   * @param {number} cell @returns {boolean} False for a last die that touches no other. */
  tapDie(cell) {
    const before = this.draft;
    if (this.lit.includes(cell)) {
      while (this.lit.includes(cell)) this.undo();
      return true;
    }
    while (this.missing === 0) this.undo();
    const joins = this.isLine || this.bench.sign || this.onlySign;
    if (joins && this.missing === 1 && this.isApart(cell)) {
      this.draft = before;
      return false;
    }
    const face = this.board.grid[cell];
    if (this.isLine) this.#write({ text: String(face), cell });
    else this.take({ cell, face });
    return true;
  }

  /** @param {import("../calculation.js").Calculation} piece A die, or a chip that was set aside. */
  take(piece) {
    this.#advance(take({ ...this.bench, sign: this.bench.sign ?? this.onlySign }, piece));
  }

  /** On a finished calculation, it changes the last sign. @param {string} sign */
  tapSign(sign) {
    const { held } = this.bench;
    if (this.isLine) this.#write({ text: PRINTED_SIGNS[sign] });
    else if (held && "sign" in held && this.next === "hand-in") this.#amend({ ...this.bench, held: { ...held, sign } });
    else if (this.bench.sign) this.#amend({ ...this.bench, sign });
    else if (held) this.#advance({ ...this.bench, sign });
  }

  /** A digit or a bracket. What was tapped so far becomes the start of the line. @param {string} text */
  type(text) {
    const tapped = [...benchText(this.bench).replaceAll(" ", "")].map((mark) => ({ text: mark }));
    this.draft = { benches: [], line: [...tapped, ...this.draft.line] };
    this.#write({ text });
  }

  /** @param {Mark} mark */
  #write(mark) {
    this.draft = { benches: [], line: [...this.draft.line, mark].slice(0, LONGEST_LINE) };
  }

  /** @param {Bench} bench */
  #advance(bench) {
    this.draft = { benches: [...this.draft.benches, bench], line: [] };
  }

  /** @param {Bench} bench */
  #amend(bench) {
    this.undo();
    this.#advance(bench);
  }
}
