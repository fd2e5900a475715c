/**
 * What has happened on the wall. It is saved at every change, so a reload loses nothing.
 *
 * @typedef {{cell: number, tile: number}} Placement
 * @typedef {{text: string | null} & Partial<import("./teams.js").Award>} Call An answer, or without a text a solution.
 *
 * @typedef {object} Play What the class has done with a code.
 * @property {string} code
 * @property {string | null} [year] Whose it is: solutions are written as that year does.
 * @property {number} turn
 * @property {Call[]} calls
 * @property {Placement[]} moves
 * @property {boolean} hint
 *
 * @typedef {object} Step
 * @property {string} label Its place in a series, if it has one.
 * @property {{id: string, at: number}} [series]
 * @property {Play} [beside] A second puzzle, under the same hourglass.
 * @property {"ready" | "search" | "answers"} stage
 * @property {number} total The milliseconds that the hourglass holds; 0 until the puzzle has been shown.
 * @property {number} left Those on top, while it stands still.
 * @property {number | null} ends When it will be empty, while it runs.
 *
 * @typedef {Play & Step} Puzzle
 *
 * @typedef {{game: string, year: string | null, level: string | null, skill?: string, enigma?: boolean}} Wish
 * @typedef {Wish & {seconds: number | null, beside?: Wish | null}} Choices
 * @import {GameWall} from "../../core/types.js"
 */

import { post } from "../../core/api.js";
import { cardOf } from "../../core/device.js";
import { ownKit } from "../../core/start.js";
import { recall, remember } from "../../core/storage.js";
import { cardsOffering } from "../../games/index.js";
import { BREAK, keepPlace } from "./places.js";
import { Teams } from "./teams.js";

const MINUTE = 60_000;
const PUZZLES_KEPT = 200;

/** @param {string} game */
export const isTimed = (game) => cardOf(game).options.some(({ name }) => name === "seconds");

/** @param {string} code @param {string | null} [year] @returns {Play} */
const untouched = (code, year = null, turn = 1) => ({ code, year, turn, calls: [], moves: [], hint: false });

/** @param {Play[]} plays One, or two side by side. @returns {Puzzle} */
function unplayed([first, beside], label = "") {
  return { ...first, beside, label, stage: "ready", total: 0, left: 0, ends: null };
}

/** @param {Puzzle} puzzle @returns {Play[]} */
const playsOf = (puzzle) => (puzzle.beside ? [puzzle, puzzle.beside] : [puzzle]);

/** @returns {{puzzles: Puzzle[], at: number, touched: number}} */
const keptLesson = () => recall("lesson", { puzzles: [], at: -1, touched: 0 });

/** Makes a series the lesson. If the class was working on it just now, its answers stay on the wall.
 * @param {string} id @param {{title: string, year: string | null, puzzles: {code: string, label: string}[]}} series @param {number} at */
export function planLesson(id, { title, year, puzzles }, at) {
  const kept = keptLesson();
  const begun = Date.now() - kept.touched > BREAK ? [] : kept.puzzles.filter(({ series }) => series?.id === id);
  const planned = puzzles.map(({ code, label }, place) => ({
    ...(begun.find((puzzle) => puzzle.code === code) ?? unplayed([untouched(code, year)])),
    label: [`${place + 1}/${puzzles.length}`, label || title].filter(Boolean).join(" · "),
    series: { id, at: place },
  }));
  for (const puzzle of planned) if (puzzle !== planned[at]) holdHourglass(puzzle);
  remember("lesson", { puzzles: planned, at, touched: Date.now() });
}

/** @param {Puzzle} puzzle */
const timeLeft = ({ ends, left }) => (ends === null ? left : Math.max(0, ends - Date.now()));

/** @param {Puzzle} puzzle */
const holdHourglass = (puzzle) => Object.assign(puzzle, { left: timeLeft(puzzle), ends: null });

/** One of two puzzles side by side, or the only one. It stays that puzzle's when the lesson has moved on. */
export class Half {
  /** @param {Lesson} lesson @param {Play} play @param {number} place @param {GameWall} wall */
  constructor(lesson, play, place, wall) {
    this.lesson = lesson;
    this.play = play;
    this.place = place;
    /** What the engine says of it. */
    this.wall = wall;
  }

  /** Nothing changes if the engine refuses. @param {Partial<Play>} change */
  async change(change) {
    this.wall = await askWall({ ...this.play, ...change });
    Object.assign(this.play, change);
    this.lesson.save();
  }
}

export class Lesson {
  /** @type {Choices} */
  choices = recall("projector", { game: cardsOffering("project")[0].id, year: null, level: null, seconds: null });
  teams = new Teams();
  /** @type {Half[]} */
  halves = [];
  #kept = keptLesson();

  get puzzle() {
    return this.#kept.puzzles[this.#kept.at];
  }

  get hasEarlier() {
    return this.#kept.at > 0;
  }

  /** Shows the puzzle that was left, or after a break the one that follows it. @param {boolean} isReload */
  async resume(isReload) {
    const { puzzle } = this;
    const isOver = !isReload && Date.now() - this.#kept.touched > BREAK && (!puzzle?.label || puzzle.stage !== "ready");
    if (!puzzle || isOver) return this.next();
    try {
      await this.#open(puzzle, () => {});
    } catch (error) {
      // A kept puzzle that can no longer be shown must not lock the projector.
      if (/** @type {any} */ (error).code !== "bad-code") throw error;
      await this.deal(this.choices);
    }
  }

  save() {
    const { series, code, stage } = this.puzzle;
    if (series) keepPlace(series.id, { code, at: series.at, isBegun: stage !== "ready" });
    remember("lesson", Object.assign(this.#kept, { touched: Date.now() }));
  }

  async next() {
    return this.#kept.at + 1 < this.#kept.puzzles.length ? this.#goTo(this.#kept.at + 1) : this.deal(this.choices);
  }

  async previous() {
    if (this.hasEarlier) await this.#goTo(this.#kept.at - 1);
  }

  /** @param {Choices} choices @param {object} [typed] A position, in place of a dealt one. */
  async deal(choices, typed) {
    const { beside, seconds, ...first } = choices;
    const dealt = [dealPlay(first, seconds, typed), ...(beside ? [dealPlay(beside, seconds)] : [])];
    await this.#show(await Promise.all(dealt));
    this.choices = { ...choices };
    remember("projector", choices);
  }

  /** @param {string[]} codes One, or two to show side by side. */
  show(codes) {
    return this.#show(codes.slice(0, 2).map((code) => untouched(code)));
  }

  /** The rest of a series comes after it. Other puzzles to come were dealt on earlier choices, and go.
   * @param {Play[]} plays */
  #show(plays) {
    return this.#insert(
      unplayed(plays),
      this.#later.filter(({ label }) => label),
    );
  }

  /** The same puzzle at its next turn. A puzzle of another game, beside it, stays as it is. @param {Half} half */
  async tip(half) {
    const turn = half.play.turn + 1;
    const plays = this.halves.map(({ play, wall }) =>
      wall.game === half.wall.game ? untouched(play.code, play.year, turn) : { ...play },
    );
    const [next] = this.#later;
    if (next && playsOf(next)[half.place]?.turn === turn && next.code === this.puzzle.code) return this.next();
    await this.#insert({ ...unplayed(plays, this.puzzle.label), series: this.puzzle.series }, this.#later);
  }

  get #later() {
    return this.#kept.puzzles.slice(this.#kept.at + 1);
  }

  /** @param {Puzzle} puzzle @param {Puzzle[]} later */
  #insert(puzzle, later) {
    return this.#open(puzzle, () => {
      const earlier = this.#kept.puzzles.slice(0, this.#kept.at + 1).slice(-PUZZLES_KEPT);
      Object.assign(this.#kept, { puzzles: [...earlier, puzzle, ...later], at: earlier.length });
    });
  }

  /** @param {number} at */
  #goTo(at) {
    return this.#open(this.#kept.puzzles[at], () => Object.assign(this.#kept, { at }));
  }

  /** Nothing changes if the engine refuses. @param {Puzzle} puzzle @param {() => unknown} makePresent */
  async #open(puzzle, makePresent) {
    const plays = playsOf(puzzle);
    const walls = await Promise.all(plays.map(askWall));
    if (this.puzzle && this.puzzle !== puzzle) this.pause();
    makePresent();
    this.halves = plays.map(
      (play, place) => new Half(this, Object.assign(play, { code: walls[place].code }), place, walls[place]),
    );
    if (!puzzle.total) puzzle.total = puzzle.left = 1000 * Math.max(...walls.map(({ seconds }) => seconds));
    this.save();
  }

  get isRunning() {
    return this.puzzle.ends !== null;
  }

  get left() {
    return timeLeft(this.puzzle);
  }

  run() {
    Object.assign(this.puzzle, { stage: "search", ends: Date.now() + this.left });
  }

  pause() {
    holdHourglass(this.puzzle);
  }

  stop() {
    this.pause();
    this.puzzle.stage = "answers";
  }

  /** From the answers to the hourglass, then to before it, then to the puzzle before. */
  stepBack() {
    const { puzzle } = this;
    if (puzzle.stage === "ready") return this.previous();
    this.pause();
    puzzle.stage = puzzle.stage === "answers" && this.left > 0 ? "search" : "ready";
    if (this.left === 0) puzzle.left = puzzle.total;
  }

  addMinute() {
    const { puzzle } = this;
    const runs = this.isRunning || puzzle.stage === "answers";
    this.pause();
    puzzle.left += MINUTE;
    puzzle.total = Math.max(puzzle.total, puzzle.left);
    if (runs) this.run();
  }
}

/** @param {Wish} wish @param {number | null} seconds @param {object} [puzzle] */
async function dealPlay(wish, seconds, puzzle) {
  const rules = seconds && isTimed(wish.game) ? { seconds } : {};
  const { code } = await post("/api/projector/puzzle", { ...wish, rules, puzzle, kit: ownKit()?.text });
  return untouched(code, wish.year);
}

/** @param {Play} play @returns {Promise<GameWall>} */
function askWall({ code, year, turn, calls, moves, hint }) {
  return post("/api/projector/wall", { code, year, turn, calls: calls.map(({ text }) => text), moves, hint });
}
