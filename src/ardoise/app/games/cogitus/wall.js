/** One game of Cogitus for the whole class, which calls its moves as in “the 6 on C4”. */

import { Refused } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { _, ngettext } from "../../core/i18n.js";
import { sound } from "../../core/sound.js";
import { celebrate } from "../../ui/celebrate.js";
import { announce } from "../../ui/notices.js";
import { SIDE, TILE_COUNT } from "./board.js";
import { Mat } from "./mat.js";

/** @import {CogitusView} from "../../core/types.js" */

const COLUMNS = [..."ABCDEFG"];

/** @typedef {import("../../teacher/projector/projector.js").Action} Action */

export class CogitusWall {
  takesSigns = false;
  /** @type {[string, string]} */
  howToType = ["6 C 4", _("Lay a tile")];
  /** The column that has been typed, while its row is awaited. @type {number | null} */
  column = null;
  mat = new Mat(
    () => this.view,
    (move) => this.#lay(move),
  );

  /** @param {import("../../teacher/projector/lesson.js").Lesson} lesson @param {(job: () => unknown) => Promise<unknown>} inTurn */
  constructor(lesson, inTurn) {
    this.lesson = lesson;
    this.inTurn = inTurn;
  }

  /** @returns {CogitusView} */
  get view() {
    return this.lesson.wall.cogitus;
  }

  get #isOver() {
    return this.view.phase !== "playing";
  }

  /** @returns {Action} */
  get forward() {
    const { hint } = this.view;
    if (this.#isOver) return { name: _("Next puzzle"), run: () => this.lesson.next() };
    if (!hint) return { name: _("Suggest a move"), run: () => this.#suggest() };
    return { name: _("Lay this tile"), run: () => this.#play(hint).then(() => sound("lay")) };
  }

  async back() {
    const { moves, hint } = this.lesson.puzzle;
    this.mat.reset();
    if (!hint && moves.length === 0) return this.lesson.previous();
    await this.lesson.change({ moves: hint ? moves : moves.slice(0, -1), hint: false });
  }

  /** @returns {Action[]} */
  get actions() {
    return [{ key: "u", name: _("Undo"), run: () => this.view.laid > 0 && this.back(), isAside: true }];
  }

  /** A digit picks a tile. From then on letters name columns, and arrows move on the grid.
   * @param {KeyboardEvent} event */
  key(event) {
    const { mat, column } = this;
    const typed = event.key.toUpperCase();
    if (this.#isOver || !(mat.chosen || /^[1-8]$/.test(typed))) return false;
    this.column = mat.chosen && COLUMNS.includes(typed) ? COLUMNS.indexOf(typed) : null;
    if (this.column !== null) return true;
    if (mat.chosen && column !== null && /^[1-7]$/.test(typed)) return mat.press((Number(typed) - 1) * SIDE + column);
    if (typed === "ESCAPE") leaveGrid();
    return mat.key(event);
  }

  async #suggest() {
    this.mat.reset();
    leaveGrid();
    await this.lesson.change({ hint: true });
    announce(this.view.hint?.message ?? "");
  }

  /** @param {import("./board.js").Placement} move */
  async #lay(move) {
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
    const { lesson } = this;
    await lesson.change({ moves: [...lesson.puzzle.moves, { cell, tile }], hint: false });
    if (!this.mat.chosen) leaveGrid();
    if (this.#isOver) lesson.stop();
    else if (lesson.puzzle.stage === "ready") lesson.run();
    lesson.teams.choose();
    announce(this.#news());
    if (this.view.laid === TILE_COUNT) celebrate();
  }

  #news() {
    const { laid, score } = this.view;
    if (laid === TILE_COUNT) return _("All 32 tiles are laid!");
    if (this.#isOver) return _("No tile fits any more. The class scores {score}.", { score });
    const count = ngettext("{count} tile laid out of 32.", "{count} tiles laid out of 32.", laid);
    return `${count} ${_("Call a tile and a cell, as in 6 C4.")}`;
  }

  /** @param {import("../../core/dom.js").Child} clock */
  draw(clock) {
    const { mat, view } = this;
    const letter = (/** @type {string} */ name, /** @type {number} */ column) =>
      h("b", { class: { chip: mat.chosen && column === this.column } }, name);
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
        h("div.wall-hand", null, mat.drawHand()),
        h(
          "p.note.wall-news",
          { class: { wrong: mat.fault, right: this.#isOver } },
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
