/** A finished enigma: its solution, and the reasoning that leads there, a step at a time. */

import { h } from "../../core/dom.js";
import { _ } from "../../core/i18n.js";
import { afterRound, ending } from "../../ui/ending.js";
import { iconButton } from "../../ui/icons.js";
import { scoreboard } from "../../ui/scores.js";
import { drawBoard, drawTiles, TILE_COUNT } from "./board.js";

export class EnigmaReview {
  /** The position shown, once the player has chosen one. @type {number | null} */
  #chosen = null;

  /** @param {import("./race.js").Table} table */
  constructor(table) {
    this.table = table;
  }

  get #positions() {
    return this.table.review()?.reasoning ?? [];
  }

  get #shown() {
    return this.#chosen ?? this.#positions.length - 1;
  }

  /** The steps go round, so that the solution leads on to the first of them. @param {number} by */
  #move(by) {
    const { length } = this.#positions;
    if (length > 0) this.#chosen = (this.#shown + by + length) % length;
  }

  /** @param {KeyboardEvent} event */
  key({ key }) {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (by) this.#move(by);
    return Boolean(by);
  }

  draw() {
    const { table } = this;
    const { view, room } = table;
    const isAlone = view.players.length === 1;
    const isSolved = view.laid === TILE_COUNT;
    const [start, position] = [this.#positions[0], this.#positions[this.#shown]];
    const own = position?.board.flatMap((tile, cell) => (tile === start.board[cell] ? [] : [cell]));
    const picture = position ? { ...position, own, limit: view.limit } : view;
    return [
      h(
        "div.scroll.cog-review.cog-won.cog-reasoning",
        { tabindex: 0 },
        ending(table, isAlone ? (isSolved ? _("Enigma solved!") : _("Here is the solution")) : undefined),
        h("div.cog-replay", null, drawBoard({ ...picture, isFull: isSolved && this.#chosen === null })),
        position && this.#step(position),
        !isAlone && room.outcome && scoreboard(table, room.outcome.scores),
      ),
      afterRound(table, { round: view.round, code: table.review()?.code }),
    ];
  }

  /** @param {import("../../core/types.js").CogitusReasoned} position */
  #step({ hand, hint }) {
    const blanks = { number: this.#shown + 1, total: this.#positions.length - 1 };
    return h(
      "div.note.row.cog-reason",
      null,
      iconButton("back", _("Previous step"), () => this.#move(-1)),
      h(
        "div.grow",
        { role: "status" },
        hint ? drawTiles(hand, _("Your tiles")) : h("b", null, _("The only solution")),
        h(
          "p",
          null,
          hint && h("b", null, _("Step {number} of {total}.", blanks), " "),
          hint?.message ?? _("See how to work it out, step by step."),
        ),
      ),
      iconButton("forward", _("Next step"), () => this.#move(1)),
    );
  }
}
