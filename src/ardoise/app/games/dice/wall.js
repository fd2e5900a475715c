/** A dice game on the wall. */

import { h } from "../../core/dom.js";
import { _, PRINTED_SIGNS, typedSign } from "../../core/i18n.js";
import { AnswerWall } from "../../teacher/projector/answer-wall.js";
import { instruction } from "./board.js";
import { SLOTS, slotsOf, spiralTray } from "./spiral.js";
import { tray } from "./tray.js";

/** @import {DiceWallLine as Line, GameWall} from "../../core/types.js" */
/** @import {Action} from "../../teacher/projector/projector.js" */

/** @param {string} signs */
const printed = (signs) => [...signs].map((sign) => PRINTED_SIGNS[sign]).join(" ");

/** @extends {AnswerWall<Line>} */
export class DiceWall extends AnswerWall {
  get wall() {
    return /** @type {Required<GameWall>} */ (this.half.wall).dice;
  }

  get forward() {
    return (this.isDone && !this.lesson.puzzle.label && this.#tip) || super.forward;
  }

  /** @returns {Action | null} */
  get #tip() {
    const { half, lesson } = this;
    return half.play.turn < this.wall.turns ? { key: "d", name: _("Tip the dice"), run: () => lesson.tip(half) } : null;
  }

  get actions() {
    return [...super.actions, this.#tip && { ...this.#tip, isAside: true }];
  }

  /** An Escargot may be called as signs alone, so there + and − start an answer. */
  get takesSigns() {
    return Boolean(this.wall.board.spiral);
  }

  get revealing() {
    return this.wall.board.given ? _("Explain a gap") : super.revealing;
  }

  /** @param {string} key */
  startsAnswer(key) {
    return super.startsAnswer(key) || Boolean(this.takesSigns && typedSign(key));
  }

  /** @param {Line | undefined} line */
  picture(line) {
    const { board } = this.wall;
    if (board.spiral)
      return spiralTray(board, line?.signs.length === SLOTS ? slotsOf(line.signs) : [], { at: line?.slot });
    return tray(board, { [line?.verdict === "wrong" ? "faults" : "lit"]: line?.cells, tumbles: true });
  }

  /** @param {boolean} isSearching */
  goal(isSearching) {
    const { board, turns, notes } = this.wall;
    const said = board.hand ? _("With 3 or 4 dice of the top row") : instruction(board);
    const turn = turns > 1 && _("Turn {turn} of {turns}", { turn: this.half.play.turn, turns });
    // On their slates, pupils go on with a Suite by themselves.
    const sequence =
      isSearching && board.base && `${board.targets[0]} → ${Number(board.first) + board.grid.length - 1}`;
    const targets = (sequence ? [sequence] : board.targets).map((target) => h("b.pop", { key: target }, target, " "));
    return [
      h(
        "p.wall-rule",
        null,
        turn && h("b", null, turn, " · "),
        said,
        notes.map((note) => h("b.wall-note", null, " ", note)),
      ),
      h(
        "p.wall-targets",
        { "data-size": targets.length > 4 ? "crowded" : targets.length > 1 || sequence ? "several" : "one" },
        targets.length > 0 ? [h("span.unseen", null, _("Make"), " "), targets] : "✓",
      ),
    ];
  }

  /** @param {Line} line */
  text(line) {
    return this.takesSigns && line.slot === null && line.signs.length === SLOTS ? printed(line.signs) : line.text;
  }

  /** @param {Line} line */
  steps({ steps }) {
    return !this.takesSigns && steps.length > 1 ? steps : [];
  }
}
