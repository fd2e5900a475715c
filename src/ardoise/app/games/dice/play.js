/** The eight dice games in play. Between rounds the screen is the review's. */

import { h } from "../../core/dom.js";
import { _ } from "../../core/i18n.js";
import { sound } from "../../core/sound.js";
import { closeDialog, confirmFirst } from "../../ui/dialog.js";
import { handOver } from "../../ui/hand-over.js";
import { hourglass } from "../../ui/hourglass.js";
import { announce } from "../../ui/notices.js";
import { scoreboard } from "../../ui/scores.js";
import { answerList, answerStrip, progressText } from "./answer-list.js";
import { goalSlate, instruction, scoresEachAnswer } from "./board.js";
import { noteBoardSeen } from "./board-seen.js";
import { Desk, smallKey } from "./desk.js";
import { isLoneEnigma, Review, roundName } from "./review.js";
import { slotsOf, spiralTray } from "./spiral.js";
import { fitted, tray } from "./tray.js";
import { stopWaitingKey } from "./waiting.js";

/** @import {DiceBoard, DiceCommand, DiceHint, DiceMe, DiceReview, DiceView} from "../../core/types.js" */

/** @typedef {import("../../core/table.js").Table<DiceView, DiceReview, DiceCommand>} Table */

/** @param {Table} table @returns {import("../index.js").GameScreen} */
export function play(table) {
  /** @type {{name: string, screen: import("../../core/router.js").Screen} | null} */
  let stage = null;
  const present = () => {
    const { phase, round, me } = table.view;
    const name = `${round}:${phase === "play" ? me?.status : "review"}`;
    if (stage?.name !== name) {
      if (stage) markChange(table);
      stage = { name, screen: screenFor(table) };
    }
    return stage;
  };
  return {
    draw() {
      const turn = seatToShow(table);
      if (turn !== table.seat) table.connection.look(/** @type {number} */ (turn));
      const { name, screen } = present();
      return turn === table.seat && h("div.dice-stage", { key: name }, screen.draw());
    },
    key: (event) => present().screen.key?.(event),
    totals: () => (isLoneEnigma(table) ? null : totals(table)),
    finish: () => table.view.me?.status === "playing" && table.send({ type: "done", round: table.view.round }),
  };
}

/** One's own score grows with each answer that is judged at once and earns points. @param {Table} table */
function totals({ view: { seats, me, phase, board } }) {
  const earned = (phase === "play" && board && scoresEachAnswer(board) && me?.points) || 0;
  return seats.map(({ score }, seat) => score + (seat === me?.seat ? earned : 0));
}

/** On a shared device, the seat whose turn it is. @param {Table} table */
function seatToShow({ room, view, seat }) {
  const withStatus = (/** @type {string} */ status) => room.mine.find((mine) => view.seats[mine]?.status === status);
  return view.phase === "play" && room.mine.length > 1
    ? (withStatus("playing") ?? withStatus("waiting") ?? seat)
    : seat;
}

/** @param {Table} table */
function markChange({ view }) {
  closeDialog();
  if (view.phase !== "play") {
    sound("bell");
    announce(view.turn ? _("End of the turn") : _("End of the round"));
  } else if (view.me?.status === "playing" && view.board) {
    sound("shake");
    announce(`${roundName(view)}. ${instruction(view.board)}. ${_("Make")} ${view.board.targets.join(", ")}`);
  }
}

/** @param {Table} table @returns {import("../../core/router.js").Screen} */
function screenFor(table) {
  const { phase, round, me, board } = table.view;
  if (phase === "deal") return { draw: () => null };
  if (phase !== "play") return new Review(table, round);
  if (me?.status === "playing" && board) return new Round(table, board, me);
  if (me?.status === "waiting")
    return { draw: () => handOver(table, me.seat, () => table.send({ type: "begin", round })) };
  return { draw: () => watching(table) };
}

/** @param {Table} table @param {DiceView | DiceMe} clock */
function sand(table, { started, ends }) {
  return started !== null && ends !== null && hourglass(() => ends - table.now(), ends - started);
}

/** For a spectator, a late joiner, and a player who has finished. @param {Table} table */
function watching(table) {
  const { view } = table;
  const hasArrived = Boolean(view.me && view.seats[view.me.seat].place);
  const finished = hasArrived ? _("Well done! Waiting for the others…") : _("Waiting for the others…");
  const waits = view.me?.status === "next-round" ? _("You play from the next round.") : finished;
  return h(
    "div.dice-play.watching",
    null,
    view.board && goalSlate(view.board, { caption: roundName(view), clock: sand(table, view) }),
    view.board && fitted(view.board.spiral ? spiralTray(view.board) : tray(view.board, { tumbles: !view.me })),
    h(
      "div.scroll.stack",
      { tabindex: 0 },
      view.me && h("p.note.centred", { role: "status", class: { right: hasArrived } }, waits),
      stopWaitingKey(table),
      scoreboard(table, totals(table), { detail: (seat) => progressText(table, seat) }),
    ),
  );
}

class Round {
  /** @param {Table} table @param {DiceBoard} board @param {DiceMe} me As they are when the round opens. */
  constructor(table, board, me) {
    this.table = table;
    this.round = table.view.round;
    this.seated = me;
    noteBoardSeen(table);
    const keeping = {
      load: () => {
        const kept = table.recall("answer", { round: 0, draft: null });
        return kept.round === this.round ? kept.draft : null;
      },
      save: (/** @type {unknown} */ draft) => table.remember("answer", { round: this.round, draft }),
    };
    this.desk = new Desk({
      board: () => table.view.board ?? board,
      practice: table.view.practice,
      handIn: (text, cells) => this.#handIn(text, cells),
      hint: table.view.allows_hints ? () => this.#hint() : undefined,
      keeping,
    });
    this.desk.advice = me.hint && !me.hint.signs ? hintText(me.hint, board.grid) : me.advice;
  }

  get #me() {
    return this.table.view.me ?? this.seated;
  }

  /** @param {string} text @param {number[]} cells @returns {Promise<import("./desk.js").Remark | null>} */
  async #handIn(text, cells) {
    await this.table.send({ type: "answer", round: this.round, text, cells });
    const { hidden } = this.table.view;
    if (hidden) announce(_("Written down: {answer}", { answer: text }));
    return hidden ? null : (this.#me.sheet.at(-1) ?? null);
  }

  async #hint() {
    const { entry } = this.desk;
    await this.table.send({ type: "hint", round: this.round, signs: "begun" in entry ? entry.begun : "" });
    const { hint, advice } = this.#me;
    if (!hint) return;
    if (!("follow" in entry)) this.desk.advise(hintText(hint, this.desk.board.grid));
    else if (advice && hint.slot !== null) entry.reason(hint.slot, slotsOf(hint.signs)[hint.slot], advice);
    else entry.follow(hint.signs ?? "");
  }

  #finish() {
    const done = () => this.table.send({ type: "done", round: this.round });
    const consequence = this.desk.hasUnsent
      ? _("The calculation on your slate is not handed in, and will not count.")
      : _("You will not be able to add an answer.");
    confirmFirst(_("Have you finished?"), consequence, _("I have finished"), done);
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    return this.desk.key(event);
  }

  draw() {
    const { table, desk } = this;
    const me = this.#me;
    const reached = me.sheet.filter(({ verdict }) => verdict === "right").flatMap(({ target }) => target ?? []);
    return h(
      "div.dice-play",
      null,
      goalSlate(desk.board, { caption: captionOf(table), clock: sand(table, me), reached }),
      fitted(desk.drawTray({ hinted: me.hint?.cells, tumbles: true })),
      h("div.dice-answer-list.scroll", { tabindex: 0 }, answerList(table)),
      h("div.dice-between", null, desk.drawRemark() ?? answerStrip(table)),
      desk.drawKeys(smallKey("flag", _("Finish"), () => this.#finish())),
    );
  }
}

/** @param {DiceHint} hint @param {number[]} grid */
function hintText({ target, cells, step, text, shown, near }, grid) {
  const whole = shown ?? (near ? text : `${text} = ${target}`); // a hint stored by version 1.0 has no `shown`
  if (text) return near ? _("As near as can be: {calculation}", { calculation: whole }) : `${whole}`;
  if (step) return _("Start with {step}.", { step });
  const faces = cells.map((cell) => grid[cell]).sort();
  const advice = _("Try for {target} with the circled dice: {faces}.", { target, faces: faces.join(", ") });
  return near ? `${_("There is no exact solution, so the nearest scores.")} ${advice}` : advice;
}

/** @param {Table} table */
function captionOf(table) {
  const { view } = table;
  if (isLoneEnigma(table)) return _("Enigma");
  return view.turn ? _("Turn {turn} of 6", { turn: view.turn }) : roundName(view);
}
