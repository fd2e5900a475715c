/** A board and a hand, and the three ways to lay a tile: tap then tap, drag, or type it and press Enter. */

import { h, quietly, useStyle } from "../../core/dom.js";
import { _, ngettext } from "../../core/i18n.js";
import { act } from "../../core/redraw.js";
import { sound } from "../../core/sound.js";
import { ARROWS } from "../../ui/grid-keys.js";
import { announce } from "../../ui/notices.js";
import { drawBoard, focusCell, SIDE } from "./board.js";

await useStyle(import.meta.url, "./cogitus.css");

const DRAG_THRESHOLD = 8;
const DOUBLE_TAP = 500;

/**
 * @typedef {import("./board.js").Placement} Placement
 * @typedef {import("./board.js").Picture & {hand: number[], fits: import("./board.js").Fit[], drawn?: number[],
 *   isWaiting?: boolean, enigma?: boolean}} Position `fits` holds those of every tile; `isWaiting` when they are not known yet.
 * @typedef {{message: string, cells?: number[], sum?: number}} Fault
 */

export class Mat {
  /** Equal tiles are told apart by their rank. @type {{tile: number, copy: number} | null} */
  chosen = null;
  cursor = (SIDE * SIDE - 1) / 2;
  /** @type {(Fault & {move?: Placement}) | null} */
  fault = null;
  /** @type {{x: number, y: number, dx: number, dy: number, isMoving: boolean, aim: number | null} | null} */
  #drag = null;
  #laid = { cell: -1, at: 0 };

  /** @param {() => Position} position @param {(move: Placement) => Promise<Fault | null>} tryMove
   * @param {(cell: number) => unknown} [takeBack] For a tap on one of the position's `own` tiles. */
  constructor(position, tryMove, takeBack) {
    this.takeBack = takeBack;
    this.position = position;
    this.tryMove = tryMove;
  }

  reset() {
    this.chosen = this.fault = null;
  }

  /** The chosen tile's places. Finding them is an enigma's whole point. */
  get fits() {
    const { enigma, fits } = this.position();
    return enigma ? [] : fits.filter(({ tile }) => tile === this.chosen?.tile);
  }

  get #followsHint() {
    return this.chosen?.tile === this.position().hint?.tile;
  }

  /** What there is to say about the chosen tile or the refused move, if anything. */
  get advice() {
    if (this.fault) return this.fault.message;
    if (!this.chosen || this.position().isWaiting || this.#followsHint) return null;
    const { tile } = this.chosen;
    const { length } = this.fits;
    if (this.position().enigma) return _("Where does the {tile} go?", { tile });
    if (length === 0) return _("The {tile} fits nowhere for now.", { tile });
    if (length === SIDE * SIDE) return _("Lay the {tile} anywhere you like.", { tile });
    return ngettext("The {tile} fits in {count} dotted cell.", "The {tile} fits in {count} dotted cells.", length, {
      tile,
    });
  }

  /** @param {number} tile @param {number} [copy] */
  choose(tile, copy = 0) {
    this.chosen = { tile, copy };
    this.fault = null;
    sound("tap");
    announce(this.advice ?? "");
  }

  /** @param {number} cell */
  async press(cell) {
    const { board, hint, own } = this.position();
    const tile = this.chosen?.tile ?? (hint?.cell === cell && !hint.takes_back ? hint.tile : null);
    const isDoubleTap = this.#laid.cell === cell && performance.now() - this.#laid.at < DOUBLE_TAP;
    this.cursor = cell;
    if (tile === null && own?.includes(cell) && !isDoubleTap) return this.takeBack?.(cell);
    // A second tap on the tile just laid is no mistake.
    if (tile === null && board[cell]) return;
    if (tile === null) return this.refuse({ message: _("Pick a tile first.") });
    const { chosen } = this;
    this.reset();
    this.#laid = { cell, at: performance.now() };
    const fault = await this.tryMove({ cell, tile });
    if (!fault) return sound("lay");
    this.chosen ??= chosen;
    sound("wrong");
    this.refuse({ ...fault, move: { cell, tile } });
  }

  /** @param {Fault & {move?: Placement}} fault */
  refuse(fault) {
    this.fault = fault;
    announce(fault.message);
  }

  /** @param {KeyboardEvent} event */
  key({ key }) {
    if (/^[1-8]$/.test(key)) this.type(Number(key));
    else if (key in ARROWS) focusCell(this.cursor);
    else if (key === "Enter" || key === " ") return this.press(this.cursor);
    else if (key === "Escape") this.reset();
    else return false;
    return true;
  }

  /** Typing a tile goes to a place where it fits, and typing it again to the next. @param {number} tile */
  type(tile) {
    if (!this.position().hand.includes(tile)) {
      this.chosen = null;
      return this.refuse({ message: _("You have no {tile} in your hand.", { tile }) });
    }
    const from = this.chosen?.tile === tile ? this.cursor + 1 : this.cursor;
    this.choose(tile);
    focusCell((this.fits.find(({ cell }) => cell >= from) ?? this.fits[0])?.cell ?? this.cursor);
  }

  drawBoard() {
    const position = this.position();
    const { cells = [], sum, move } = this.fault ?? {};
    const runs = position.runs ?? [];
    const isWithin = (/** @type {import("./board.js").Run} */ run) => run.cells.every((cell) => cells.includes(cell));
    return drawBoard(
      {
        ...position,
        fits: this.fits,
        runs: sum ? [...runs.filter((run) => !isWithin(run)), { cells, sum }] : runs,
        fault: cells,
        refused: move,
        plan: this.chosen && !this.#followsHint ? null : position.plan,
        isHintAside: Boolean(this.chosen) && !this.#followsHint,
      },
      {
        cursor: this.cursor,
        aim: this.#drag?.aim,
        press: (cell) => this.press(cell),
        moveCursor: (cell) => {
          this.cursor = cell;
        },
      },
    );
  }

  /** @param {number} [slots] */
  drawHand(slots = 8) {
    const { hand } = this.position();
    const holes = Array.from({ length: slots - hand.length }, () => h("span.cog-hole", null));
    return h(
      "div.tray.cog-hand",
      {
        role: "group",
        "aria-label": _("Your tiles"),
        style: { "--columns": slots > 4 ? Math.ceil(slots / 2) : slots },
      },
      hand.map((tile, place) => this.#drawTile(tile, place - hand.indexOf(tile), hand.lastIndexOf(tile) - place)),
      holes,
    );
  }

  /** @param {number} tile @param {number} copy @param {number} copiesAfter */
  #drawTile(tile, copy, copiesAfter) {
    const { fits, drawn = [], isWaiting, enigma } = this.position();
    const isChosen = this.chosen?.tile === tile && this.chosen.copy === copy;
    const isStuck = !isWaiting && !enigma && !fits.some((fit) => fit.tile === tile);
    const isNew = copiesAfter < drawn.filter((each) => each === tile).length;
    const drag = isChosen && this.#drag?.isMoving ? this.#drag : null;
    const props = {
      key: `${tile} ${copy}`,
      class: { on: isChosen, far: isStuck && !isChosen, pop: isNew, dragged: drag },
      style: { translate: drag && `${drag.dx}px ${drag.dy}px` },
      "aria-pressed": isChosen,
      "aria-label": isStuck ? _("{tile}, which fits nowhere", { tile }) : null,
      "data-tile": tile,
      // A pointer has chosen the tile on its way down; a click with no press comes from a key or a screen reader.
      onclick: quietly((/** @type {MouseEvent} */ event) => event.detail === 0 && act(() => this.choose(tile, copy))),
      onpointerdown: (/** @type {PointerEvent} */ event) => this.#grab(event, tile, copy),
      onpointermove: drag || isChosen ? (/** @type {PointerEvent} */ event) => this.#carry(event) : null,
      onpointerup: quietly(() => this.#drop()),
      onpointercancel: () => {
        this.#drag = null;
      },
    };
    return h("button.die", props, tile);
  }

  /** @param {PointerEvent} event @param {number} tile @param {number} copy */
  #grab(event, tile, copy) {
    if (event.button !== 0) return;
    /** @type {Element} */ (event.currentTarget).setPointerCapture(event.pointerId);
    this.#drag = { x: event.clientX, y: event.clientY, dx: 0, dy: 0, isMoving: false, aim: null };
    this.choose(tile, copy);
  }

  /** @param {PointerEvent} event */
  #carry({ clientX, clientY }) {
    const drag = this.#drag;
    if (!drag) return;
    [drag.dx, drag.dy] = [clientX - drag.x, clientY - drag.y];
    drag.isMoving ||= Math.hypot(drag.dx, drag.dy) > DRAG_THRESHOLD;
    const under = document.elementsFromPoint(clientX, clientY).find((each) => each.matches("button.cog-cell"));
    drag.aim = under instanceof HTMLElement ? Number(under.dataset.cell) : null;
  }

  #drop() {
    const { aim = null, isMoving = false } = this.#drag ?? {};
    this.#drag = null;
    if (isMoving) act(() => aim !== null && this.press(aim));
  }
}
