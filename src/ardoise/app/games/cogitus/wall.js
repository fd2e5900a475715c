/** One game of Cogitus for the whole class, which calls its moves as in “the 6 on C4”. */

import { Refused } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { _, ngettext } from "../../core/i18n.js";
import { sound } from "../../core/sound.js";
import { celebrate } from "../../ui/celebrate.js";
import { announce } from "../../ui/notices.js";
import { SIDE, TILE_COUNT } from "./board.js";
import { Mat } from "./mat.js";

/** @import {CogitusView, GameWall} from "../../core/types.js" */

const COLUMNS = [..."ABCDEFG"];

/** @typedef {import("../../teacher/projector/projector.js").Action} Action */

export class CogitusWall {
  takesSigns = false;
  /** @type {[string, string]} */
  howToType = ["6 C 4", _("Lay a tile")];
  /** The move that is being typed. @type {{tile: number, letter: string} | null} */
  called = null;
  /** Whether the last key ended a move. */
  #hasJustLaid = false;
  mat = new Mat(
    () => this.view,
    (move) => this.#lay(move),
    (cell) => this.#takeBack(cell),
  );

  /** @param {import("../../teacher/projector/lesson.js").Half} half @param {(job: () => unknown) => Promise<unknown>} inTurn */
  constructor(half, inTurn) {
    this.half = half;
    this.lesson = half.lesson;
    this.inTurn = inTurn;
  }

  /** @returns {CogitusView} */
  get view() {
    return /** @type {Required<GameWall>} */ (this.half.wall).cogitus;
  }

  get isDone() {
    return this.view.phase !== "playing";
  }

  /** @returns {Action} */
  get forward() {
    const { hint } = this.view;
    const { lesson } = this;
    if (this.isDone) return { name: _("Next puzzle"), run: () => lesson.next() };
    if (lesson.puzzle.beside && lesson.puzzle.stage === "ready")
      return { name: _("Start the hourglass"), run: () => lesson.run() };
    if (!hint) return { name: _("Suggest a move"), run: () => this.#suggest() };
    if (hint.takes_back) return { name: _("Take it back"), run: () => this.#takeBack(hint.cell) };
    return { name: _("Lay this tile"), run: () => this.#play(hint).then(() => sound("lay")) };
  }

  get canGoBack() {
    return this.half.play.hint || this.half.play.moves.length > 0;
  }

  async back() {
    const { moves, hint } = this.half.play;
    this.#dropCall();
    if (!this.canGoBack) return this.lesson.previous();
    await this.half.change({ moves: hint ? moves : moves.slice(0, -1), hint: false });
  }

  /** @returns {Action[]} */
  get actions() {
    return [{ key: "u", name: _("Undo"), run: () => this.half.play.moves.length > 0 && this.back(), isAside: true }];
  }

  /** A digit picks a tile. Until its cell is named, or Escape, no character is a shortcut, and arrows move on the grid.
   * @param {KeyboardEvent} event */
  key(event) {
    const { mat } = this;
    const typed = event.key.toUpperCase();
    const endsMove = this.#hasJustLaid && [" ", "ENTER", ".", ",", ";"].includes(typed);
    this.#hasJustLaid = endsMove && typed !== " " && typed !== "ENTER";
    if (endsMove) return true;
    if (this.isDone) return false;
    if (/^\d$/.test(typed)) return this.#typeDigit(Number(typed));
    if (mat.chosen && COLUMNS.includes(typed)) this.called ??= { tile: mat.chosen.tile, letter: "" };
    if (!this.called && !mat.chosen) return false;
    if (["ESCAPE", "BACKSPACE"].includes(typed)) return this.#dropCall();
    if (this.called && typed.length === 1) {
      // A cell that kept the focus would be pressed by the space in “6 C4”.
      leaveGrid();
      if (/^\p{L}$/u.test(typed)) this.called.letter = typed;
      return true;
    }
    return typed === "ENTER" && this.called?.letter ? true : mat.key(event);
  }

  /** After a letter it is a row, and else a tile. @param {number} digit */
  #typeDigit(digit) {
    const { mat, called } = this;
    if (!called?.letter) {
      this.called = { tile: digit, letter: "" };
      mat.type(digit);
      return true;
    }
    const { tile, letter } = called;
    [this.called, this.#hasJustLaid] = [null, true];
    if (!COLUMNS.includes(letter) || digit < 1 || digit > SIDE) {
      mat.refuse({ message: _("There is no cell {cell}. They go from A1 to G7.", { cell: letter + digit }) });
      return true;
    }
    return this.#layTyped(tile, (digit - 1) * SIDE + COLUMNS.indexOf(letter));
  }

  /** The engine has the last word: the hand on the wall may still lack the tile that the move before draws.
   * @param {number} tile @param {number} cell */
  async #layTyped(tile, cell) {
    const { mat } = this;
    mat.chosen = { tile, copy: 0 };
    await mat.press(cell);
    if (!this.called && mat.chosen && !this.view.hand.includes(mat.chosen.tile)) mat.chosen = null;
  }

  #dropCall() {
    this.called = null;
    this.mat.reset();
    leaveGrid();
    return true;
  }

  /** The moves that came after it go too, since they may rest on it. @param {number} cell */
  #takeBack(cell) {
    const { moves } = this.half.play;
    const place = moves.findIndex((/** @type {{cell: number}} */ move) => move.cell === cell);
    this.#dropCall();
    return place >= 0 && this.half.change({ moves: moves.slice(0, place), hint: false });
  }

  async #suggest() {
    this.#dropCall();
    await this.half.change({ hint: true });
    announce(this.view.hint?.message ?? "");
  }

  /** @param {import("./board.js").Placement} move */
  async #lay(move) {
    this.called = null;
    try {
      await this.inTurn(() => this.#play(move));
      return null;
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      return error.where;
    }
  }

  /** @param {import("./board.js").Placement} move */
  async #play({ cell, tile }) {
    const { half, lesson } = this;
    await half.change({ moves: [...half.play.moves, { cell, tile }], hint: false });
    if (!this.mat.chosen) leaveGrid();
    if (this.isDone && !lesson.puzzle.beside) lesson.stop();
    else if (lesson.puzzle.stage === "ready") lesson.run();
    lesson.teams.choose();
    announce(this.#news());
    if (this.view.laid === TILE_COUNT) celebrate();
  }

  #news() {
    const { laid, score, enigma, fits } = this.view;
    if (laid === TILE_COUNT) return enigma ? _("Enigma solved!") : _("All 32 tiles are laid!");
    if (enigma && fits.length === 0) return _("No tile fits any more: one must be taken back.");
    if (enigma) return `${_("There is only one way to lay them all.")} ${_("Call a tile and a cell, as in 6 C4.")}`;
    if (this.isDone) return _("No tile fits any more. The class scores {score}.", { score });
    const count = ngettext("{count} tile laid out of 32.", "{count} tiles laid out of 32.", laid);
    return `${count} ${_("Call a tile and a cell, as in 6 C4.")}`;
  }

  /** @param {import("../../core/dom.js").Child} clock */
  draw(clock) {
    const { mat, view } = this;
    const letter = (/** @type {string} */ name) => h("b", { class: { chip: name === this.called?.letter } }, name);
    const digits = COLUMNS.map((_name, row) => h("b", null, row + 1));
    return [
      h(
        "div.dice-room",
        null,
        h(
          "div.wall-grid",
          null,
          h("p.wall-columns", { "aria-hidden": true }, COLUMNS.map(letter)),
          h("p.wall-rows", { "aria-hidden": true }, digits),
          mat.drawBoard(),
        ),
      ),
      h(
        "div.wall-side",
        null,
        h(
          "div.slate.wall-goal",
          null,
          h("p.wall-rule", null, _("Highest sum of a run")),
          h("p.wall-targets", { "data-size": "one" }, h("b", null, view.limit)),
          clock,
        ),
        h("div.wall-hand", null, mat.drawHand(view.enigma ? view.hand.length + view.own.length : undefined)),
        h(
          "p.note.wall-news",
          { class: { wrong: mat.fault, right: this.isDone } },
          mat.advice ?? view.hint?.message ?? this.#news(),
        ),
      ),
    ];
  }
}

/** While a cell has the focus, the arrows are the grid's. */
function leaveGrid() {
  /** @type {HTMLElement | null} */ (document.querySelector(".cog-cell:focus"))?.blur();
}
