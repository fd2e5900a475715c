/** A position that somebody types in from a real tray: its dice, and the targets where the game has some. */

import { Refused } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { _ } from "../../core/i18n.js";
import { recall, remember } from "../../core/storage.js";
import { choices, textField } from "../../ui/fields.js";
import { moveFocusInGrid } from "../../ui/grid-keys.js";
import { bareBoard, EXAMPLE_GRID } from "./layout.js";
import "./tray.js";

/** @typedef {{target: HTMLInputElement}} OnADie */

const WITH_TARGETS = ["unique-1", "unique-2", "unique-3", "calculator", "cible"];
const WITH_SMALL_TRAYS = ["cible"];

const BETWEEN = /[\s,;]+/;

/** A sign or a decimal point is refused: dropping it would answer another question.
 * @param {string[]} parts @param {(given: string) => string} complaint */
function wholeNumbers(parts, complaint) {
  const typed = parts.map((part) => part.normalize("NFKC").trim()).filter(Boolean);
  const odd = typed.find((part) => !/^\d{1,3}$/.test(part));
  if (odd) throw new Refused({ code: "bad-input", message: complaint(odd.slice(0, 20)) });
  return typed.map(Number);
}

/** @param {string} text */
const digitsIn = (text) => text.normalize("NFKC").replace(/\D/g, "");

export class TypedPosition {
  /** The tray is kept from one game, and one visit, to the next. @param {string} game */
  constructor(game) {
    this.game = game;
    /** @type {{faces: string[], targets: string, dice: string, side?: number}} */
    this.typed = recall("typed-position", { faces: EXAMPLE_GRID.map(String), targets: "24", dice: "8 5 3 4" });
  }

  /** A smaller tray takes the first dice. */
  get #side() {
    return WITH_SMALL_TRAYS.includes(this.game) ? (this.typed.side ?? 3) : 4;
  }

  get #faces() {
    return this.typed.faces.slice(0, this.#side ** 2);
  }

  /** @param {Partial<TypedPosition["typed"]>} change */
  #set(change) {
    // A hand that was the top row goes on being so.
    const topRow = () => this.typed.faces.slice(0, 4).join(" ");
    const follows = change.faces && digitsIn(this.typed.dice) === digitsIn(topRow());
    Object.assign(this.typed, change);
    if (follows) this.typed.dice = topRow();
    remember("typed-position", this.typed);
  }

  get board() {
    return bareBoard(this.game, this.#faces.map(Number));
  }

  /** As `solve`, `check` and a room's `puzzle` take it. @returns {{grid: string, targets?: number[]}} */
  get puzzle() {
    const [faces, { targets }] = [this.#faces, this.typed];
    if (faces.includes(""))
      throw new Refused({
        code: "bad-grid",
        message: faces.length < 16 ? _("Type a digit on each die.") : _("Type a digit on each of the sixteen dice."),
      });
    const grid = faces.join("");
    if (!WITH_TARGETS.includes(this.game)) return { grid };
    const parts = this.game === "calculator" ? targets.split(BETWEEN) : [targets];
    const complaint = (/** @type {string} */ given) =>
      _("A target is a whole number from 0 to 999, not “{given}”.", { given });
    return { grid, targets: wholeNumbers(parts, complaint) };
  }

  /** The puzzle of one player: in Appât, with their dice. @returns {{grid: string, targets?: number[], dice?: number[]}} */
  get query() {
    if (!this.board.baits) return this.puzzle;
    const complaint = (/** @type {string} */ given) => _("A die shows a digit from 0 to 9, not “{given}”.", { given });
    return { ...this.puzzle, dice: wholeNumbers([...this.typed.dice.split(BETWEEN).join("")], complaint) };
  }

  /** @param {{withHand?: boolean}} [options] Whether to ask for one player's dice in Appât. */
  draw({ withHand = true } = {}) {
    const { targets, dice } = this.typed;
    const sides = [2, 3, 4].map((side) => /** @type {[number, string]} */ ([side, `${side} × ${side}`]));
    const several = this.game === "calculator";
    return [
      WITH_SMALL_TRAYS.includes(this.game) && choices(_("Tray"), sides, this.#side, (side) => this.#set({ side })),
      h(
        "div.tray",
        {
          role: "group",
          "aria-label": _("The dice"),
          style: { "--columns": this.#side },
          onkeydown: moveFocusInGrid(this.#side),
        },
        this.#faces.map((_face, cell) => this.#die(cell)),
      ),
      WITH_TARGETS.includes(this.game) &&
        textField(several ? _("Targets") : _("Target"), targets, (targets) => this.#set({ targets }), {
          inputmode: several ? "text" : "numeric",
        }),
      this.game === "appat" &&
        withHand &&
        textField(_("Your dice"), dice, (dice) => this.#set({ dice }), { inputmode: "numeric" }),
    ];
  }

  /** Typing moves on to the next die, and a pasted grid fills them all. @param {number} cell */
  #die(cell) {
    const focusOn = (/** @type {HTMLElement} */ from, /** @type {number} */ next) =>
      /** @type {HTMLElement | undefined} */ (from.parentElement?.children[next])?.focus();
    const oninput = (/** @type {InputEvent & OnADie} */ { target, data }) => {
      const digits = [...digitsIn(data ?? target.value)].slice(0, 16 - cell);
      if (digits.length === 0 && target.value !== "") return;
      this.#set({ faces: this.typed.faces.map((face, at) => digits[at - cell] ?? (at === cell ? "" : face)) });
      focusOn(target, cell + digits.length);
    };
    return h("input.die.typed", {
      value: this.typed.faces[cell],
      class: { blue: this.board.baits?.includes(cell) },
      inputmode: "numeric",
      autocomplete: "off",
      "data-cell": cell,
      "aria-label": _("Row {row}, column {column}", {
        row: Math.floor(cell / this.#side) + 1,
        column: (cell % this.#side) + 1,
      }),
      oninput,
      onfocus: (/** @type {OnADie} */ { target }) => target.select(),
      onkeydown: (/** @type {KeyboardEvent & OnADie} */ { key, target }) =>
        key === "Backspace" && target.value === "" && focusOn(target, cell - 1),
    });
  }
}
