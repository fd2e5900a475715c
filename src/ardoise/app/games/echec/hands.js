/** A player's hands on a grid: the cursor, typing, moving lines and undoing. Play, Learn and Referee share them. */

import { _, typedSign } from "../../core/i18n.js";
import { sound } from "../../core/sound.js";
import { ARROWS } from "../../ui/grid-keys.js";
import { announce } from "../../ui/notices.js";
import {
  ACROSS,
  beside,
  cellsOf,
  cleared,
  colOf,
  crosswise,
  DOWN,
  faceOf,
  facesAt,
  figureAt,
  filled,
  freshStart,
  gridOf,
  isClear,
  isCrossed,
  isDrawn,
  JOKER,
  keptInside,
  moved,
  onwards,
  rackOf,
  rowOf,
  runAt,
  shifted,
  turning,
} from "./cells.js";
import { spaced, tileName } from "./tiles.js";

/**
 * @typedef {import("./cells.js").Cells} Cells
 * @typedef {import("./cells.js").Grid} Grid
 *
 * @typedef {object} Place What the hands work on.
 * @property {() => Grid} grid
 * @property {(grid: Grid) => unknown} lay `grid()` must give it back at once.
 * @property {() => string | null} tiles The digits and jokers owned; null for as many as wanted.
 * @property {() => string} signs The signs in play.
 * @property {boolean} [crossing] Whether a tapped tile starts a crossing line, rather than a change to its own.
 *
 * @typedef {{cell: number, step: number, past: boolean}} Cursor `past`: the line has reached the edge at this cell.
 * @typedef {{text: string, cells?: number[], tone?: "right" | "wrong"}} Remark
 */

const UNDO_DEPTH = 60;

export class Hands {
  /** @param {Place} place */
  constructor(place) {
    this.place = place;
    /** @type {Cursor} */
    this.cursor = { cell: freshStart(this.cells) ?? 0, step: ACROSS, past: false };
    /** @type {{grid: Grid, cursor: Cursor}[]} */
    this.history = [];
    /** What the next tap or key does: offer a line's tools, move that line, or say what a joker stands for.
     * @type {"type" | "line" | "move" | "joker"} */
    this.mode = "type";
    /** Shown until the next gesture. @type {Remark | null} */
    this.remark = null;
  }

  get cells() {
    return cellsOf(this.place.grid());
  }

  get rack() {
    const tiles = this.place.tiles();
    return tiles === null ? null : rackOf(tiles, this.cells);
  }

  /** The line under the cursor, or the one that it has just typed. */
  get line() {
    const { cells, cursor } = this;
    if (!cells[cursor.cell]) return onwards(cells, beside(cursor.cell, -cursor.step), -cursor.step).reverse();
    return this.lineAt(cursor.cell);
  }

  /** At a crossing, the line that goes the cursor's way. @param {number} cell */
  lineAt(cell) {
    const along = runAt(this.cells, cell, this.cursor.step);
    return along.length > 1 ? along : runAt(this.cells, cell, crosswise(this.cursor.step));
  }

  /** @param {Remark} remark */
  say(remark) {
    this.remark = remark;
    announce(remark.text);
  }

  /** A tap on a cell. A second tap turns the cursor. @param {number} cell */
  tap(cell) {
    const { cells, cursor, line } = this;
    if (this.mode === "move" && line.length > 0) return this.move(line[0], cell);
    const again = cell === cursor.cell && !cursor.past;
    this.#goTo(cell, again ? crosswise(cursor.step) : this.#likelyStep(cell));
    if (cells[cell]) this.mode = "line";
    sound("tap");
  }

  turnCursor() {
    this.#goTo(this.cursor.cell, crosswise(this.cursor.step));
    announce(this.cursor.step === ACROSS ? _("Across") : _("Down"));
  }

  newLine() {
    this.#goTo(freshStart(this.cells) ?? this.cursor.cell, ACROSS);
  }

  /** A digit, a sign or the joker, laid at the cursor. @param {string} face */
  type(face) {
    return this.#put(face, ...this.#nextPlace(face));
  }

  /** A key dragged onto a cell. @param {string} face @param {number} cell */
  drop(face, cell) {
    const { mode } = this;
    this.#goTo(cell, cell === this.cursor.cell ? this.cursor.step : this.#likelyStep(cell));
    if (mode === "joker" && face !== JOKER) this.mode = mode;
    return this.#put(face, this.cells, cell);
  }

  /** Takes back the tile under the cursor, else the one before it. A crossing line keeps its tile unless tapped. */
  erase() {
    const { cells, cursor } = this;
    const here = cells[cursor.cell] && (this.mode === "line" || !isCrossed(cells, cursor.cell, cursor.step));
    let cell = here ? cursor.cell : beside(cursor.cell, -cursor.step);
    while (!here && cell !== null && isCrossed(cells, cell, cursor.step)) cell = beside(cell, -cursor.step);
    if (cell !== null) return this.change(cleared(cells, [cell]), { ...cursor, cell, past: false });
  }

  /** Takes a whole line back, but for the tiles that other lines need. */
  takeBack(line = this.line) {
    if (line.length === 0) return;
    const { cells } = this;
    const step = line[1] - line[0] === DOWN ? DOWN : ACROSS;
    const free = line.filter((cell) => !isCrossed(cells, cell, step));
    announce(_("{line} is taken back.", { line: spaced(facesAt(cells, line)) }));
    return this.change(cleared(cells, free.length > 0 ? free : line), { cell: line[0], step, past: false });
  }

  takeAllBack() {
    const cells = cleared(this.cells, filled(this.cells));
    return this.change(cells, { cell: freshStart(cells) ?? 0, step: ACROSS, past: false });
  }

  /** What moving the tile at `from` to `to` would give, with all that is joined to it.
   * @param {number} from @param {number} to */
  moving(from, to) {
    const figure = figureAt(this.cells, from);
    const [rows, cols] = keptInside(figure, rowOf(to) - rowOf(from), colOf(to) - colOf(from));
    const place = (/** @type {number} */ cell) => shifted(cell, rows, cols) ?? cell;
    return { figure, place, after: moved(this.cells, figure, place) };
  }

  /** @param {number} from @param {number} to */
  move(from, to) {
    const { place, after } = this.moving(from, to);
    if (!after) return this.#refuse(_("The line does not fit there."));
    const step = runAt(after, place(from), ACROSS).length > 1 ? ACROSS : DOWN;
    return this.change(after, cursorAfter(runAt(after, place(from), step), step));
  }

  turnLine() {
    const { cells, line } = this;
    if (line.length < 2) return;
    const figure = figureAt(cells, line[0]);
    const place = turning(cells, figure);
    const after = place && moved(cells, figure, place);
    if (!place || !after) return this.#refuse(_("There is no room to turn this line."));
    const done = this.change(after, { cell: place(line[0]) ?? 0, step: crosswise(line[1] - line[0]), past: false });
    this.mode = "line";
    return done;
  }

  undo() {
    const last = this.history.pop();
    if (!last) return;
    this.#goTo(last.cursor.cell, last.cursor.step, last.cursor.past);
    sound("tap");
    return this.place.lay(last.grid);
  }

  /** @param {Cells} cells @param {Cursor} [cursor] */
  change(cells, cursor = this.cursor) {
    const before = { grid: this.place.grid(), cursor: this.cursor };
    const isSame = cells.join() === this.cells.join();
    this.#goTo(cursor.cell, cursor.step, cursor.past);
    if (isSame) return;
    this.history = [...this.history.slice(1 - UNDO_DEPTH), before];
    sound("lay");
    return this.place.lay(gridOf(cells));
  }

  /** What a key of the keyboard does, if anything. @param {KeyboardEvent} event @returns {(() => unknown) | null} */
  actionFor({ key, shiftKey, ctrlKey, metaKey }) {
    if (key === "z") return ctrlKey || metaKey ? () => this.undo() : null;
    if (ARROWS[key]) return () => this.#arrow(ARROWS[key], shiftKey);
    const face = typedSign(key) ?? key.toUpperCase();
    if (face.length === 1 && (isDrawn(face) || this.place.signs().includes(face))) return () => this.type(face);
    /** @type {Record<string, () => unknown>} */
    const others = {
      " ": () => this.turnCursor(),
      T: () => this.turnLine(),
      ENTER: () => this.newLine(),
      BACKSPACE: () => this.erase(),
      DELETE: () => this.takeBack(),
      ESCAPE: () => this.#goTo(this.cursor.cell, this.cursor.step),
    };
    return others[face] ?? null;
  }

  /** @param {[number, number]} by @param {boolean} withLine */
  #arrow([rows, cols], withLine) {
    const from = withLine ? this.line[0] : this.cursor.cell;
    const to = from === undefined ? null : shifted(from, rows, cols);
    if (to === null) return;
    if (withLine) return this.move(from, to);
    this.#goTo(to, this.cursor.step);
    if (this.cells[to]) this.mode = "line";
  }

  /** @param {number} cell @param {number} step */
  #goTo(cell, step, past = false) {
    this.cursor = { cell, step, past };
    this.mode = "type";
    this.remark = null;
  }

  /** @param {string} text @param {number[]} [cells] */
  #refuse(text, cells) {
    this.say({ text, cells, tone: "wrong" });
    sound("wrong");
  }

  /** @param {string} face @param {Cells} cells @param {number | null} cell */
  #put(face, cells, cell) {
    if (face === JOKER && this.rack !== null) return this.#pickJoker();
    if (cell === null) return this.#refuse(_("There is no more room that way."));
    const isThere = faceOf(cells[cell]) === face && this.mode !== "joker" && this.#keeps(cells, cell);
    const after = isThere ? cells : this.#withTile(cells, cell, face);
    if (!after) return;
    announce(tileName(after[cell]));
    return this.change(after, cursorAfter([cell], this.cursor.step));
  }

  #pickJoker() {
    if (!this.rack?.includes(JOKER)) return this.#refuse(_("You have no joker to lay."));
    const isPutDown = this.mode === "joker";
    this.#goTo(this.cursor.cell, this.cursor.step, this.cursor.past);
    if (isPutDown) return;
    this.mode = "joker";
    this.say({ text: _("Which tile does the joker stand for?") });
  }

  /** Along the line that the cell is in or beside. @param {number} cell */
  #likelyStep(cell) {
    const cells = this.cells.with(cell, this.cells[cell] || "?");
    const [across, down] = [ACROSS, DOWN].map((step) => runAt(cells, cell, step).length);
    if (across === down) return across > 1 ? this.cursor.step : ACROSS;
    const along = across > down ? ACROSS : DOWN;
    return this.place.crossing && this.cells[cell] && Math.min(across, down) === 1 ? crosswise(along) : along;
  }

  /** Typing a joker's face over it lays the real tile, if there is one. @param {Cells} cells @param {number} cell */
  #keeps(cells, cell) {
    const face = faceOf(cells[cell]);
    return cells[cell] === face || isCrossed(cells, cell, this.cursor.step) || !this.#canLay(face, this.rack);
  }

  /** @param {string} face @param {string | null} rack */
  #canLay(face, rack) {
    return rack === null || !isDrawn(face) || rack.includes(face);
  }

  /** Steps over the tiles of crossing lines, and slides a line back from the edge to make room.
   * @param {string} face @returns {[Cells, number | null]} */
  #nextPlace(face) {
    const { cells, cursor } = this;
    if (cursor.past && cells[cursor.cell]) {
      const figure = figureAt(cells, cursor.cell);
      const back = (/** @type {number} */ cell) => beside(cell, -cursor.step);
      const slid = isClear(cleared(cells, figure), figure.map(back)) && moved(cells, figure, back);
      return slid ? [slid, cursor.cell] : [cells, null];
    }
    /** @type {number | null} */
    let cell = cursor.cell;
    const isTapped = this.mode === "line" && runAt(cells, cell, cursor.step).length > 1;
    while (!isTapped && cell !== null && isCrossed(cells, cell, cursor.step) && faceOf(cells[cell]) !== face) {
      cell = beside(cell, cursor.step);
    }
    return [cells, cell];
  }

  /** A digit comes from the rack, else from further along the line being typed over, else from a joker.
   * @param {Cells} cells @param {number} cell @param {string} face @returns {Cells | undefined} */
  #withTile(cells, cell, face) {
    const { step } = this.cursor;
    const tiles = this.place.tiles();
    const rack = tiles === null ? null : rackOf(tiles, cleared(cells, [cell]));
    if (this.mode === "joker" && rack?.includes(JOKER)) return cells.with(cell, JOKER + face);
    if (this.#canLay(face, rack)) return cells.with(cell, face);
    const ahead = onwards(cells, beside(cell, step), step);
    const spare = ahead.findLast((other) => cells[other] === face && !isCrossed(cells, other, step));
    if (spare !== undefined) return cleared(cells, [spare]).with(cell, face);
    if (rack?.includes(JOKER)) return cells.with(cell, JOKER + face);
    const laid = filled(cells).filter((other) => cells[other] === face);
    if (laid.length > 0) this.#refuse(_("Your {tile} is already laid. Take it back to use it.", { tile: face }), laid);
    else this.#refuse(_("You have no {tile}.", { tile: face }));
  }
}

/** @param {number[]} line @param {number} step @returns {Cursor} */
function cursorAfter(line, step) {
  const last = line[line.length - 1];
  return { cell: beside(last, step) ?? last, step, past: beside(last, step) === null };
}
