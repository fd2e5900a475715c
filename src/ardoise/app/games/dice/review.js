/** After a round: each answer explained, the points added up, and what was missed. */

import { h } from "../../core/dom.js";
import { _, minutesAndSeconds, ngettext, signed } from "../../core/i18n.js";
import { redraw } from "../../core/redraw.js";
import { afterRound, ending } from "../../ui/ending.js";
import { menu } from "../../ui/fields.js";
import { icon } from "../../ui/icons.js";
import { Leafing } from "../../ui/leafing.js";
import { scoreboard } from "../../ui/scores.js";
import { tooLate } from "../../ui/too-late.js";
import { scoresEachAnswer } from "./board.js";
import { tidied } from "./calculation.js";
import { Findings } from "./findings.js";
import { fitted } from "./tray.js";

/** @import {DiceReview, DiceSeatReview, DiceTallyRow, DiceView} from "../../core/types.js" */
/** @import {Table} from "./play.js" */

const MOST_NAMES_IN_A_ROW = 4;
const MOST_TARGETS_RECALLED = 4;
const TURNS = 6;

/** An enigma that is the whole game is solved or not: rounds and points would say nothing. @param {Table} table */
export const isLoneEnigma = ({ view, room }) =>
  Boolean(room.setup.rules.enigma) && view.rounds === 1 && view.seats.length === 1;

/** @param {DiceView | DiceReview} view */
export function roundName({ shake, turn }) {
  return turn ? _("Round {number}, turn {turn}", { number: shake, turn }) : _("Round {number}", { number: shake });
}

export class Review {
  /** @param {Table} table @param {number} round */
  constructor(table, round) {
    this.table = table;
    this.round = round;
    this.leafing = new Leafing(table, round);
    this.findings = new Findings();
    /** Whose answers are open. */
    this.shownSeat = table.seat;
    const nextAt = table.view.me?.next_at ?? 0;
    if (nextAt > table.now()) setTimeout(redraw, nextAt - table.now() + 50);
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    if (event.key !== "Enter") return false;
    const wayOn = document.querySelector("[data-way-on]");
    if (wayOn instanceof HTMLElement) wayOn.click();
    return true;
  }

  /** What `findings` is about. @type {DiceSeatReview | null} */
  #read = null;

  draw() {
    const { table, shownSeat } = this;
    // Each player of a shared device sees their own misses.
    const review = this.leafing.review(
      shownSeat !== null && table.room.mine.includes(shownSeat) ? shownSeat : table.seat,
    );
    const { me, leader, turn } = table.view;
    const mayPlayOn = typeof me?.next_at === "number" && table.now() >= me.next_at;
    const keys = afterRound(table, {
      round: this.round,
      code: review?.code,
      leader: mayPlayOn ? null : leader,
      next: turn && turn < TURNS ? _("Next turn") : undefined,
    });
    return h("div.dice-review", null, review ? this.#body(review) : h("div.middle"), keys);
  }

  /** @param {DiceSeatReview} seatReview @param {import("./board.js").Board} board */
  #open(seatReview, board) {
    if (seatReview === this.#read) return;
    this.#read = seatReview;
    this.findings = new Findings();
    this.findings.start(seatReview?.answers ?? [], board);
  }

  /** @param {DiceReview} review */
  #body(review) {
    const { table } = this;
    const { seats, board } = review;
    const chooser = seats.length > 1 && sheetChooser(table, review, this);
    const seatReview = seats[this.shownSeat ?? 0];
    this.#open(seatReview, board);
    const { findings } = this;
    const totals = seats.map(({ score }) => score);
    const gains = seats.map(({ played, points }) => (played ? points : null));
    const isSuite = typeof board.first === "number";
    const withValues = board.targets.length !== 1 || isSuite;
    if (isLoneEnigma(table)) return this.#enigma(review);
    const sheetPart = [
      chooser,
      seatReview?.played && h("section.stack", null, answers(findings, review, seatReview), tally(review, seatReview)),
      this.shownSeat === table.seat && tooLate(table, review.round, tidied),
    ];
    const scores = seats.length > 1 && scoreboard(table, totals, { gains, detail: (seat) => finishTime(seats[seat]) });
    const toFind = table.room.setup.rules.enigma ? _("The only solution") : _("To discover, easiest first");
    const solutions = [
      findings.drawSolutions(isSuite ? _("The steps left to make") : toFind, review.missed, {
        unlisted: review.more,
        withValues,
      }),
      findings.drawSolutions(_("No exact solution. The nearest:"), review.nearest ?? []),
    ];
    // Whoever only watched wants the scores first. A class's would bury what a player missed.
    const parts =
      review.seat === null
        ? [scores, sheetPart, solutions]
        : seats.length > MOST_NAMES_IN_A_ROW
          ? [sheetPart, solutions, scores]
          : [sheetPart, scores, solutions];
    return [
      fitted(findings.drawTray(board, isSuite ? (seatReview?.found ?? 0) : undefined)),
      summarySlate(review, this.leafing),
      h("div.scroll.stack.loose", { tabindex: 0 }, review.round === this.round && ending(table), parts),
    ];
  }

  /** @param {DiceReview} review */
  #enigma({ board, missed, seats: [own] }) {
    const { findings } = this;
    findings.chosen ??= missed[0] ?? null;
    const isSolved = own.answers.some(({ verdict }) => verdict === "right");
    return [
      fitted(findings.drawTray(board)),
      h(
        "div.slate.dice-summary.pop",
        null,
        isSolved && icon("trophy"),
        h("h2", null, isSolved ? _("Enigma solved!") : _("Here is the solution")),
      ),
      h(
        "div.scroll.stack.loose",
        { tabindex: 0 },
        findings.drawSolutions(_("The only solution"), missed),
        own.answers.length > 0 && findings.drawAnswers(own.answers, { withPoints: false }),
      ),
    ];
  }
}

/** @param {DiceSeatReview | undefined} seat */
const finishTime = (seat) =>
  typeof seat?.milliseconds === "number" && _("finished in {time}", { time: minutesAndSeconds(seat.milliseconds) });

/** @param {DiceReview} review @param {Leafing} leafing */
function summarySlate(review, leafing) {
  const mine = review.seat === null ? null : review.seats[review.seat];
  const { targets, first, spiral } = review.board;
  const recallsTargets = typeof first !== "number" && !spiral && targets.length <= MOST_TARGETS_RECALLED;
  return h(
    "div.slate.dice-summary",
    null,
    leafing.draw(roundName(review)),
    mine?.played &&
      h("p.big.pop", null, signed(mine.points), h("small", null, ngettext("point", "points", Math.abs(mine.points)))),
    h("p", null, review.summary),
    recallsTargets && h("small", null, _("to make {targets}", { targets: targets.join(", ") })),
  );
}

/** @param {Table} table @param {DiceReview} review @param {{shownSeat: number | null}} reader */
function sheetChooser(table, review, reader) {
  const players = review.seats.filter(({ played, seat }) => played && !table.room.seats[seat].removed);
  /** @type {[number | null, string][]} */
  const names = players.map(({ seat }) => [seat, table.nameOf(seat)]);
  if (!names.some(([seat]) => seat === reader.shownSeat)) reader.shownSeat = names[0]?.[0] ?? null;
  const open = (/** @type {number | null} */ shownSeat) => Object.assign(reader, { shownSeat });
  if (names.length > MOST_NAMES_IN_A_ROW) return menu(_("Whose answers?"), names, reader.shownSeat, open);
  const pill = (/** @type {[number | null, string]} */ [seat, name]) =>
    h(
      "button.pill",
      { "aria-pressed": seat === reader.shownSeat, onclick: () => open(seat) },
      h("span.clipped", null, name),
    );
  return h("div.wrap.dice-names", { role: "group", "aria-label": _("Whose answers?") }, names.map(pill));
}

/** @param {Findings} findings @param {DiceReview} review @param {DiceSeatReview} seatReview */
function answers(findings, { board }, seatReview) {
  if (seatReview.answers.length === 0) return h("p.soft", null, _("No answer this time."));
  return findings.drawAnswers(seatReview.answers, { withPoints: scoresEachAnswer(board) });
}

/** @param {DiceReview} review @param {DiceSeatReview} seatReview */
function tally({ board, round, turn }, seatReview) {
  const lines = seatReview.tally.filter(({ points }) => points || scoresEachAnswer(board));
  const line = (/** @type {Pick<DiceTallyRow, "label" | "points">} */ { label, points }) =>
    h("li", null, h("span", null, label), h("span", null, signed(points)));
  const sum = (/** @type {string} */ label, /** @type {string} */ points) =>
    h("li.sum", null, h("b", null, label), h("b", null, points));
  const before = seatReview.score - seatReview.points;
  const rows = [
    lines.length > 0 && [lines.map(line), sum(turn ? _("This turn") : _("This round"), signed(seatReview.points))],
    before !== 0 && [
      line({ label: round === 1 ? _("Starting points") : _("Points so far"), points: before }),
      sum(_("Total"), signed(seatReview.score).replace("+", "")),
    ],
  ];
  return rows.some(Boolean) && h("ul.plain.dice-tally", null, rows);
}
