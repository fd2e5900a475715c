/** The finished game: its result, a walk through its moves, and the move that lost the full grid. */

import { get } from "../../core/api.js";
import { h, useStyle } from "../../core/dom.js";
import { _, ngettext } from "../../core/i18n.js";
import { redraw } from "../../core/redraw.js";
import { startGame } from "../../core/start.js";
import { openDialog } from "../../ui/dialog.js";
import { afterRound, ending } from "../../ui/ending.js";
import { icon, iconButton } from "../../ui/icons.js";
import { scoreboard } from "../../ui/scores.js";
import { sharePuzzle } from "../../ui/share.js";
import { tooLate } from "../../ui/too-late.js";
import { drawBoard, drawTiles, TILE_COUNT } from "./board.js";
import { chart } from "./chart.js";
import { sumOfHandAndBag } from "./score.js";

/** @import {CogitusReview} from "../../core/types.js" */

await useStyle(import.meta.url, "./review.css");

/** @typedef {import("./race.js").Table} Table */

/** How this seat's own grid ended. @param {Table} table */
export function endingTitle({ view, seat }) {
  const status = seat !== null && view.players[seat].status;
  if (status === "full") return _("Full grid!");
  return status === "stuck" ? _("No tile fits any more") : _("Game over");
}

/** @param {CogitusReview} review @param {unknown} puzzle */
const playOn = ({ rules }, puzzle) => startGame({ game: "cogitus", rules, puzzle, practice: true });

/** @param {{code: string}} point */
const keepKey = ({ code }) =>
  h("button.key", { onclick: () => sharePuzzle(code) }, icon("share"), _("Keep that position"));

export class Review {
  /** The position shown, once the player has chosen one. @type {number | null} */
  #chosen = null;
  #showsBetter = false;
  /** Null until it is asked for. @type {{score?: number | null} | null} */
  #coach = null;

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
  }

  /** @param {CogitusReview} review The position just after the losing move. @returns {number | null} */
  #lost(review) {
    return review.turning_point ? review.turning_point.step + 1 : null;
  }

  /** @param {CogitusReview} review @returns {number} */
  #shown(review) {
    return this.#chosen ?? review.steps.length - 1;
  }

  /** @param {CogitusReview} review @param {number} step */
  #show(review, step) {
    this.#chosen = Math.max(0, Math.min(review.steps.length - 1, step));
    this.#showsBetter = false;
  }

  /** @param {KeyboardEvent} event */
  key({ key }) {
    const review = this.table.review();
    const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (review && by) this.#show(review, this.#shown(review) + by);
    return Boolean(review && by);
  }

  draw() {
    const { table } = this;
    const { view, room } = table;
    const review = table.review();
    const isAlone = view.players.length === 1;
    const picture = review ? this.#picture(review) : view;
    return [
      h(
        "div.scroll.cog-review",
        { tabindex: 0, class: { "cog-won": view.laid === TILE_COUNT } },
        ending(table, isAlone ? endingTitle(table) : undefined, this.#coachLine(review?.code)),
        tooLate(table, view.round),
        h(
          "div.cog-replay",
          null,
          drawBoard({ ...picture, isFull: picture.board.filter(Boolean).length === TILE_COUNT }),
        ),
        review ? this.#analysis(review) : h("p.cog-step.soft", { role: "status" }, _("The coach is thinking…")),
        review && sumOfHandAndBag(review.steps[review.steps.length - 1].hand, review.bag, review.score),
        !isAlone && room.outcome && scoreboard(table, room.outcome.scores, { detail: (seat) => this.#gridKey(seat) }),
      ),
      afterRound(table, { round: view.round, code: review?.code }),
    ];
  }

  /** It takes a whole game to work out, so it is asked for once the review is there. @param {string | null} [code] */
  #coachLine(code) {
    if (code && !this.#coach) {
      this.#coach = {};
      get(`/api/codes/${code}/coach`)
        .catch(() => ({ score: null }))
        .then((reply) => {
          this.#coach = reply;
          redraw();
        });
    }
    const score = this.#coach?.score;
    if (score === null) return null;
    const said =
      score === undefined
        ? _("The coach is playing…")
        : ngettext("The coach, same bag: {count} point", "The coach, same bag: {count} points", score);
    return h("p.soft.cog-coach", { role: "status" }, said);
  }

  /** @param {CogitusReview} review @returns {import("./board.js").Picture} */
  #picture(review) {
    const shown = this.#shown(review);
    const { limit } = this.table.view;
    const last = review.steps[shown - 1]?.played?.cell;
    if (!review.turning_point || shown !== this.#lost(review)) return { ...review.steps[shown], limit, last };
    const { better } = review.turning_point;
    if (this.#showsBetter) return { ...review.steps[shown - 1], limit, hint: better, plan: better.plan };
    return { ...review.steps[shown], limit, fault: last === undefined ? [] : [last], hint: better };
  }

  /** @param {CogitusReview} review */
  #analysis(review) {
    const [shown, lost] = [this.#shown(review), this.#lost(review)];
    const { board } = review.steps[shown];
    const number = board.filter(Boolean).length;
    const label = number === 0 ? _("First hand") : _("Move {number}", { number });
    const show = (/** @type {number} */ step) => this.#show(review, step);
    // At the losing move, the hand and the way back are those from just before it.
    const { hand, resume } = review.steps[shown === lost ? shown - 1 : shown];
    const wayBack = shown === lost ? _("Try that move again") : _("Play on from here");
    return [
      h(
        "div.cog-step",
        null,
        review.seat !== this.table.seat && h("b.clipped", null, this.table.nameOf(review.seat)),
        h("h3", null, label),
        h(
          "div.row",
          null,
          iconButton("back", _("Previous move"), () => show(shown - 1)),
          iconButton("forward", _("Next move"), () => show(shown + 1)),
        ),
        hand.length > 0 && drawTiles(hand, _("Your tiles")),
        resume && h("button.key", { onclick: () => playOn(review, resume) }, wayBack),
      ),
      chart(
        review.steps.map(({ chance }) => chance),
        { shown, lost, label, show },
      ),
      this.#verdict(review, shown === lost),
      review.turning_point && shown === lost && keepKey(review.turning_point),
    ];
  }

  /** @param {CogitusReview} review @param {boolean} isAtTurningPoint */
  #verdict(review, isAtTurningPoint) {
    const point = review.turning_point;
    if (!point) {
      const { chance } = review.steps[review.steps.length - 1];
      const stopped = chance > 0 ? _("A full grid was still within reach.") : _("No single move lost the full grid.");
      return h("p.note.right.cog-verdict", null, review.ending === "full" ? _("All 32 tiles are laid!") : stopped);
    }
    const onclick = () => {
      const showsBetter = isAtTurningPoint && !this.#showsBetter;
      this.#show(review, point.step + 1);
      this.#showsBetter = showsBetter;
    };
    const next = isAtTurningPoint && !this.#showsBetter ? _("Better move") : _("See this move");
    return h(
      "div.note.row.cog-verdict",
      { class: this.#showsBetter ? "right" : "wrong" },
      h("p.grow", { role: "status" }, this.#showsBetter ? point.better.message : point.message),
      h("button.key", { onclick }, next),
    );
  }

  /** @param {number} seat */
  #gridKey(seat) {
    const { table } = this;
    const { board, laid, status } = table.view.players[seat];
    if (status === "watching" || !board) return _("next game");
    // The players of a shared device each have a review; of the others, there is the grid.
    const onclick = () =>
      table.room.mine.includes(seat) && seat !== table.seat
        ? table.connection.look(seat)
        : openDialog(table.nameOf(seat), () => drawBoard({ board }));
    return h("button.cog-link", { onclick }, icon("eye"), ngettext("{count} tile laid", "{count} tiles laid", laid));
  }
}
