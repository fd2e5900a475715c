/**
 * What has happened on the wall. It is saved at every change, so a reload loses nothing.
 *
 * @typedef {{cell: number, tile: number}} Placement
 * @typedef {{text: string | null, team?: number, points?: number}} Call An answer, or without a text a solution.
 *
 * @typedef {object} Puzzle
 * @property {string} code
 * @property {string} label Its place in a series, if it has one.
 * @property {number} turn
 * @property {"ready" | "search" | "answers"} stage
 * @property {number} total The milliseconds that the hourglass holds; 0 until the puzzle has been shown.
 * @property {number} left Those on top, while it stands still.
 * @property {number | null} ends When it will be empty, while it runs.
 * @property {Call[]} calls
 * @property {Placement[]} moves
 * @property {boolean} hint
 *
 * @typedef {{game: string, year: string | null, level: string | null, seconds: number | null}} Choices
 */

import { post } from "../../core/api.js";
import { cardOf } from "../../core/device.js";
import { ownKit } from "../../core/start.js";
import { recall, remember } from "../../core/storage.js";
import { cardsOffering } from "../../games/index.js";
import { Teams } from "./teams.js";

const MINUTE = 60_000;
/** After so long, coming back to the projector is another lesson. */
const BREAK = 30 * MINUTE;
const PUZZLES_KEPT = 200;

/** @param {string} game */
export const isTimed = (game) => cardOf(game).options.some(({ name }) => name === "seconds");

/** @param {string} code @returns {Puzzle} */
function unplayed(code, label = "", turn = 1) {
  return { code, label, turn, stage: "ready", total: 0, left: 0, ends: null, calls: [], moves: [], hint: false };
}

/** Makes these puzzles the lesson. @param {{code: string, label: string}[]} puzzles @param {number} at */
export function planLesson(puzzles, at) {
  remember("lesson", { puzzles: puzzles.map(({ code, label }) => unplayed(code, label)), at, touched: Date.now() });
}

export class Lesson {
  /** @type {Choices} */
  choices = recall("projector", { game: cardsOffering("project")[0].id, year: null, level: null, seconds: null });
  teams = new Teams();
  /** What the server says of the present puzzle. @type {any} */
  wall = null;
  /** @type {{puzzles: Puzzle[], at: number, touched: number}} */
  #kept = recall("lesson", { puzzles: [], at: -1, touched: 0 });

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
      await this.change({});
    } catch (error) {
      // A kept puzzle that can no longer be shown must not lock the projector.
      if (/** @type {any} */ (error).code !== "bad-code") throw error;
      await this.deal(this.choices);
    }
  }

  save() {
    remember("lesson", Object.assign(this.#kept, { touched: Date.now() }));
  }

  /** Nothing changes if the server refuses. @param {Partial<Puzzle>} change */
  async change(change) {
    const { puzzle } = this;
    this.wall = await askWall({ ...puzzle, ...change });
    Object.assign(puzzle, change);
    this.#fillHourglass();
  }

  async next() {
    return this.#kept.at + 1 < this.#kept.puzzles.length ? this.#goTo(this.#kept.at + 1) : this.deal(this.choices);
  }

  async previous() {
    if (this.hasEarlier) await this.#goTo(this.#kept.at - 1);
  }

  /** @param {Choices} choices @param {object} [typed] A position, in place of a dealt one. */
  async deal(choices, typed) {
    const { game, year, level, seconds } = choices;
    const rules = seconds && isTimed(game) ? { seconds } : {};
    const { code } = await post("/api/projector/puzzle", {
      game,
      year,
      level,
      rules,
      puzzle: typed,
      kit: ownKit()?.text,
    });
    await this.show(code);
    this.choices = { ...choices };
    remember("projector", choices);
  }

  /** Puts a puzzle in place of those to come. @param {string} code */
  async show(code) {
    const wall = await askWall(unplayed(code));
    this.#insert(unplayed(wall.code), wall, []);
  }

  /** The same puzzle at its next turn. */
  async tip() {
    const tipped = unplayed(this.puzzle.code, this.puzzle.label, this.puzzle.turn + 1);
    const later = this.#kept.puzzles.slice(this.#kept.at + 1);
    if (later[0]?.code === tipped.code && later[0].turn === tipped.turn) return this.next();
    this.#insert(tipped, await askWall(tipped), later);
  }

  /** @param {Puzzle} puzzle @param {unknown} wall @param {Puzzle[]} later */
  #insert(puzzle, wall, later) {
    if (this.puzzle) this.pause();
    const earlier = this.#kept.puzzles.slice(0, this.#kept.at + 1).slice(-PUZZLES_KEPT);
    Object.assign(this.#kept, { puzzles: [...earlier, puzzle, ...later], at: earlier.length });
    this.wall = wall;
    this.#fillHourglass();
  }

  /** @param {number} at */
  async #goTo(at) {
    const wall = await askWall(this.#kept.puzzles[at]);
    if (this.puzzle) this.pause();
    this.#kept.at = at;
    this.wall = wall;
    this.#fillHourglass();
  }

  #fillHourglass() {
    const { puzzle, wall } = this;
    if (!puzzle.total) puzzle.total = puzzle.left = 1000 * wall.seconds;
    this.save();
  }

  get isRunning() {
    return this.puzzle.ends !== null;
  }

  get left() {
    const { ends, left } = this.puzzle;
    return ends === null ? left : Math.max(0, ends - Date.now());
  }

  run() {
    Object.assign(this.puzzle, { stage: "search", ends: Date.now() + this.left });
  }

  pause() {
    Object.assign(this.puzzle, { left: this.left, ends: null });
  }

  stop() {
    this.pause();
    this.puzzle.stage = "answers";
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

/** @param {Puzzle} puzzle */
function askWall({ code, turn, calls, moves, hint }) {
  return post("/api/projector/wall", { code, turn, calls: calls.map(({ text }) => text), moves, hint });
}
