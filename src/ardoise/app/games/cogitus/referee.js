/** For owners of the box: copy the board and the hand, then have them checked, scored and continued. */

import { Refused } from "../../core/api.js";
import { h, useStyle } from "../../core/dom.js";
import { _, ngettext } from "../../core/i18n.js";
import { act } from "../../core/redraw.js";
import { startGame } from "../../core/start.js";
import { recallDraft, rememberDraft } from "../../core/storage.js";
import { areAlike, ask, askReferee } from "../../core/verbs.js";
import { asOptions, choices, form, textField } from "../../ui/fields.js";
import { icon } from "../../ui/icons.js";
import { drawBoard, focusCell, placeName, readBoard, SIDE, TILE_COUNT, writeBoard } from "./board.js";
import { sumOfTiles } from "./score.js";

/** @import {CogitusAdvised, CogitusChecked, CogitusSolved, CogitusView} from "../../core/types.js" */

await useStyle(import.meta.url, "./cogitus.css");

const DRAFT = "referee:cogitus";
const TILES = [1, 2, 3, 4, 5, 6, 7, 8];
const HAND = 8;
const NOTHING = { board: Array.from({ length: SIDE * SIDE }, () => 0), hand: /** @type {number[]} */ ([]) };

/** @param {import("../../core/device.js").Card} card @returns {import("../index.js").Panel} */
export const referee = (card) => new Referee(card);

/** The same tiles laid and the same hand, wherever they were copied on the board.
 * @param {typeof NOTHING} typed @param {CogitusView} view */
const isInPlay = (typed, { phase, board, hand }) =>
  phase === "playing" && areAlike(typed.board, board) && areAlike(typed.hand, hand);

class Referee {
  cursor = (SIDE * SIDE - 1) / 2;
  fillsHand = false;
  typed = "";
  /** @type {CogitusChecked | null} */
  checked = null;
  /** @type {CogitusSolved | null} */
  solved = null;
  /** @type {string | null} */
  refusal = null;

  /** @param {import("../../core/device.js").Card} card */
  constructor(card) {
    this.option = card.options[0];
    this.position = recallDraft(DRAFT, { ...NOTHING, limit: Number(this.option.default) });
    act(() => this.#change({}));
  }

  /** Asks the server, and drops an answer that comes after the position has changed.
   * @template {"check" | "solve"} Verb @param {Verb} verb */
  async #ask(verb) {
    const { position } = this;
    try {
      const question = { ...position, board: writeBoard(position.board) };
      // A check tells no more than the game's own screen does.
      /** @type {{check: CogitusChecked, solve: CogitusSolved}[Verb]} */
      const answer = await (verb === "check"
        ? ask(verb, "cogitus", question)
        : askReferee(verb, "cogitus", question, (/** @type {CogitusView} */ view) => isInPlay(position, view)));
      return position === this.position ? answer : null;
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      if (position === this.position) this.refusal = error.message;
      return null;
    }
  }

  /** @param {Partial<Referee["position"]>} changes */
  async #change(changes) {
    this.position = { ...this.position, ...changes };
    this.checked = this.solved = this.refusal = null;
    rememberDraft(DRAFT, this.position);
    this.checked = (await this.#ask("check")) ?? this.checked;
  }

  /** @param {number} tile 0 rubs out. */
  #write(tile) {
    const { board, hand } = this.position;
    if (!this.fillsHand) return this.#change({ board: board.with(this.cursor, tile) });
    return this.#change({ hand: tile ? [...hand, tile].slice(0, HAND) : hand.slice(0, -1) });
  }

  /** @param {KeyboardEvent} event */
  key({ key }) {
    if (key === "Backspace" || key === "Delete") return this.#write(0);
    if (!/^[1-9.]$/.test(key)) return false;
    const written = this.#write(key === "." ? 0 : Number(key));
    // A board is typed as it is read, with a dot for an empty cell.
    if (!this.fillsHand) focusCell(Math.min(this.cursor + 1, SIDE * SIDE - 1));
    return written;
  }

  async #solve() {
    this.solved = (await this.#ask("solve")) ?? this.solved;
  }

  /** @param {CogitusAdvised} move */
  #follow({ row, col, tile }) {
    const { board, hand } = this.position;
    this.fillsHand = true;
    return this.#change({ board: board.with(row * SIDE + col, tile), hand: hand.toSpliced(hand.indexOf(tile), 1) });
  }

  async #paste() {
    /** @type {CogitusChecked} */
    const { board } = await ask("check", "cogitus", { board: this.typed });
    await this.#change({ board: readBoard(board) });
  }

  draw() {
    return [this.#drawPosition(), this.#drawQuestions()];
  }

  #drawPosition() {
    return h(
      "div.stack",
      null,
      h("small.centred", null, _("Pick a cell or your hand, then its tile.")),
      h("div.cog-desk.cog-typed-board", null, this.#drawBoard()),
      h("small.centred", { "aria-hidden": true }, _("Your tiles")),
      this.#drawHand(),
      h(
        "div.keys.cog-keypad",
        null,
        TILES.map((tile) => h("button.key", { onclick: () => this.#write(tile) }, tile)),
        h("button.key", { onclick: () => this.#write(0), "aria-label": _("Rub out") }, icon("close")),
      ),
    );
  }

  #drawQuestions() {
    const { board, hand, limit } = this.position;
    const { low, high } = this.option;
    const limits = Array.from({ length: high - low + 1 }, (_nothing, step) => low + step);
    const isLegal = Boolean(this.checked?.legal) && !this.refusal;
    const playOn = () =>
      startGame({ game: "cogitus", rules: { limit }, puzzle: { board: writeBoard(board), hand }, practice: true });
    return h(
      "div.stack.cog-referee",
      null,
      h("div.stack", { role: "status" }, this.#drawVerdict(), this.#drawAdvice()),
      h(
        "div.keys",
        null,
        h("button.key", { onclick: playOn, disabled: !isLegal }, _("Play on from here")),
        h("button.key.go", { onclick: () => this.#solve(), disabled: !isLegal }, _("Ask the coach")),
      ),
      this.checked?.legal &&
        this.checked.laid > 0 &&
        sumOfTiles([[_("Not on the board"), this.checked.left]], this.checked.score),
      choices(this.option.label, asOptions(limits), limit, (chosen) => this.#change({ limit: chosen })),
      h(
        "details.card",
        null,
        h("summary", null, _("Type or paste the board")),
        form(
          "form.stack",
          () => this.#paste(),
          textField(
            _("7 rows of 7, with a dot for an empty cell"),
            this.typed,
            (text) => {
              this.typed = text;
            },
            { rows: SIDE },
          ),
          h("button.key", { type: "submit" }, _("Use this board")),
        ),
      ),
      h("button.key.danger", { onclick: () => this.#change(NOTHING) }, icon("bin"), _("Empty the board")),
    );
  }

  get #cannotStart() {
    const { board, hand } = this.position;
    return !this.solved?.move && hand.length > 0 && !board.some(Boolean);
  }

  #drawBoard() {
    const { move, completion } = this.solved ?? {};
    const moveCursor = (/** @type {number} */ cell) => {
      this.cursor = cell;
      this.fillsHand = false;
    };
    return drawBoard(
      {
        ...this.position,
        runs: this.checked?.runs,
        fault: this.checked?.faults.flatMap(({ cells }) => cells),
        hint: move && { cell: move.row * SIDE + move.col, tile: move.tile },
        plan: completion && !this.#cannotStart ? readBoard(completion) : null,
      },
      { cursor: this.cursor, aim: this.fillsHand ? null : this.cursor, press: moveCursor, moveCursor },
    );
  }

  #drawHand() {
    const { hand } = this.position;
    const onclick = () => {
      this.fillsHand = true;
    };
    return h(
      "button.tray.cog-typed-hand",
      { onclick, "aria-pressed": this.fillsHand, "aria-label": `${_("Your tiles")} ${hand.join(", ")}` },
      Array.from({ length: HAND }, (_nothing, place) =>
        hand[place] ? h("i.die", null, hand[place]) : h("span.cog-hole", null),
      ),
    );
  }

  #drawVerdict() {
    if (this.refusal) return h("p.note.wrong", null, this.refusal);
    if (!this.checked) return null;
    const { faults, laid, score } = this.checked;
    if (faults.length > 0) return faults.map(({ message }) => h("p.note.wrong", null, message));
    if (laid === TILE_COUNT) return h("p.note.right", null, _("All 32 tiles are laid!"));
    const verdict = ngettext(
      "The board keeps to the rules. Score: {count} point.",
      "The board keeps to the rules. Score: {count} points.",
      score,
    );
    return h("p.note.right", null, verdict);
  }

  #drawAdvice() {
    if (!this.solved) return null;
    const { move, message, completable } = this.solved;
    const lacksHand = this.position.hand.length === 0 && this.checked?.laid !== TILE_COUNT;
    const outlook = new Map([
      [true, _("The chalk digits show one way to fill the grid.")],
      [false, _("No full grid is possible from here.")],
      [null, null],
    ]).get(completable);
    return h(
      "div.note.row",
      null,
      h(
        "p.grow",
        null,
        lacksHand ? _("Enter your tiles to be shown a move.") : message,
        move && h("span.unseen", null, placeName(move.row * SIDE + move.col)),
        (completable || !move) && !this.#cannotStart && outlook && ` ${outlook}`,
      ),
      move && h("button.key", { onclick: () => this.#follow(move) }, _("Lay it")),
    );
  }
}
