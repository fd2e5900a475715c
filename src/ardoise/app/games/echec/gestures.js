/** Fingers and the mouse: tapping, dragging a key or a line, panning and pinching. */

import { quietly } from "../../core/dom.js";
import { act, redraw } from "../../core/redraw.js";
import { SIZE } from "./cells.js";

/**
 * @typedef {import("./hands.js").Hands} Hands
 * @typedef {{x: number, y: number}} Point
 * @typedef {{move?: (now: Point, start: Point) => void, end: (now: Point, start: Point) => unknown}} Gesture
 */

/** In pixels: a finger that moves less is tapping. */
const WOBBLE = 10;
const KEY_WOBBLE = 28;
const MOST_ZOOM = 2.2;
const CLICK_FOLLOWS = 700;

const distance = (/** @type {Point} */ a, /** @type {Point} */ b) => Math.hypot(a.x - b.x, a.y - b.y);
const pointOf = (/** @type {PointerEvent} */ event) => ({ x: event.clientX, y: event.clientY });

export class Gestures {
  /** @param {Hands} hands */
  constructor(hands) {
    this.hands = hands;
    /** What scrolls when the grid is zoomed. @type {HTMLElement | null} */
    this.frame = null;
    this.zoom = 1;
    /** `to` is null off the grid. @type {{from: number, to: number | null} | null} */
    this.draggedLine = null;
    /** @type {{face: string, dx: number, dy: number, to: number | null} | null} */
    this.draggedKey = null;
  }

  /** @type {Map<number, Point>} */
  #fingers = new Map();
  /** @type {{spread: number, zoom: number} | null} */
  #pinch = null;
  #lastLift = Number.NEGATIVE_INFINITY;

  /** Keys act as the finger lifts, since two thumbs that overlap make no click.
   * @param {() => unknown} press @param {string} [face] The tile that the key can be dragged as. */
  keyProps(press, face) {
    /** @type {Gesture} */
    const gesture = {
      move: (now, start) => {
        if (!face || (!this.draggedKey && distance(now, start) < KEY_WOBBLE)) return;
        this.draggedKey = { face, dx: now.x - start.x, dy: now.y - start.y, to: this.#cellAt(now) };
      },
      end: (now, start) => {
        if (distance(now, start) < KEY_WOBBLE) return press();
        const cell = this.#cellAt(now);
        return face && cell !== null && this.hands.drop(face, cell);
      },
    };
    return {
      onpointerdown: quietly((/** @type {PointerEvent} */ event) => this.#follow(event, gesture)),
      onclick: quietly((/** @type {MouseEvent} */ event) => this.#isOwnClick(event) && act(press)),
    };
  }

  frameProps() {
    return {
      created: (/** @type {HTMLElement} */ frame) => {
        this.frame = frame;
      },
      onpointerdown: quietly((/** @type {PointerEvent} */ event) => this.#touchGrid(event)),
      onclick: quietly((/** @type {MouseEvent} */ event) => {
        const cell = /** @type {Element} */ (event.target).closest("[data-cell]")?.getAttribute("data-cell");
        return cell && this.#isOwnClick(event) && act(() => this.hands.tap(Number(cell)));
      }),
    };
  }

  toggleZoom() {
    this.zoom = this.zoom > 1 ? 1 : 1.6;
    requestAnimationFrame(() => this.showCursor());
  }

  /** Pans a zoomed grid just enough to show the cursor and the cell after it. */
  showCursor() {
    const cursor = this.zoom > 1 && this.frame?.querySelector(".cursor")?.getBoundingClientRect();
    if (!this.frame || !cursor) return;
    const { left, right, top, bottom } = this.frame.getBoundingClientRect();
    const overflow = (/** @type {number} */ before, /** @type {number} */ after) =>
      Math.min(0, before - cursor.width) + Math.max(0, after + cursor.width);
    this.frame.scrollBy(
      overflow(cursor.left - left, cursor.right - right),
      overflow(cursor.top - top, cursor.bottom - bottom),
    );
  }

  /** A click from a keyboard or a screen reader, rather than the echo of a tap. @param {MouseEvent} event */
  #isOwnClick(event) {
    return event.detail === 0 || performance.now() - this.#lastLift > CLICK_FOLLOWS;
  }

  /** @param {PointerEvent} event */
  #touchGrid(event) {
    const from = this.#cellAt(pointOf(event));
    if (from === null || !this.frame) return;
    const { frame, hands } = this;
    const scrolled = { x: frame.scrollLeft, y: frame.scrollTop };
    const holdsTile = Boolean(hands.cells[from]);
    let isTap = true;
    if (event.isPrimary) {
      this.#fingers.clear();
      this.#pinch = null;
    }
    this.#fingers.set(event.pointerId, pointOf(event));
    if (this.#fingers.size === 2) this.#pinch = { spread: this.#spread(), zoom: this.zoom };
    this.#follow(event, {
      move: (now, start) => {
        this.#fingers.set(event.pointerId, now);
        isTap &&= distance(now, start) < WOBBLE;
        if (this.#pinch) this.#pinchOn(this.#pinch, frame);
        else if (holdsTile && !isTap) this.draggedLine = { from, to: this.#cellAt(now) };
        else if (!isTap) frame.scrollTo(scrolled.x + start.x - now.x, scrolled.y + start.y - now.y);
      },
      end: (now) => {
        this.#fingers.delete(event.pointerId);
        if (this.#pinch) return;
        const to = this.#cellAt(now);
        if (isTap || (to === from && this.zoom === 1)) return hands.tap(from);
        if (!holdsTile) return;
        return to === null ? hands.takeBack(hands.lineAt(from)) : hands.move(from, to);
      },
    });
  }

  #spread() {
    const [one, other] = this.#fingers.values();
    return Math.max(1, distance(one, other));
  }

  /** Zooms, keeping still what lies between the fingers.
   * @param {{spread: number, zoom: number}} pinch @param {HTMLElement} frame */
  #pinchOn(pinch, frame) {
    this.draggedLine = null;
    if (this.#fingers.size < 2) return;
    const zoom = Math.max(1, Math.min(MOST_ZOOM, (pinch.zoom * this.#spread()) / pinch.spread));
    const [one, other] = this.#fingers.values();
    const { left, top } = frame.getBoundingClientRect();
    const [x, y, growth] = [(one.x + other.x) / 2 - left, (one.y + other.y) / 2 - top, zoom / this.zoom];
    const [scrollLeft, scrollTop] = [(frame.scrollLeft + x) * growth - x, (frame.scrollTop + y) * growth - y];
    this.zoom = zoom;
    frame.style.setProperty("--zoom", String(zoom));
    frame.scrollTo(scrollLeft, scrollTop);
  }

  /** @param {Point} point @returns {number | null} */
  #cellAt({ x, y }) {
    const [frame, grid] = [this.frame, this.frame?.firstElementChild].map((part) => part?.getBoundingClientRect());
    if (!frame || !grid || x < frame.left || x >= frame.right || y < frame.top || y >= frame.bottom) return null;
    const index = (/** @type {number} */ offset) => Math.min(SIZE - 1, Math.floor((offset / grid.width) * SIZE));
    return index(y - grid.top) * SIZE + index(x - grid.left);
  }

  /** Follows one pointer until it lifts, wherever it goes. @param {PointerEvent} down @param {Gesture} gesture */
  #follow(down, gesture) {
    if (down.button !== 0) return;
    const start = pointOf(down);
    const listening = new AbortController();
    const onPointer = (/** @type {PointerEvent} */ event) => {
      if (event.pointerId !== down.pointerId) return;
      if (event.type === "pointermove") {
        gesture.move?.(pointOf(event), start);
        return redraw();
      }
      listening.abort();
      this.#lastLift = performance.now();
      this.draggedLine = this.draggedKey = null;
      act(() => event.type === "pointerup" && gesture.end(pointOf(event), start));
    };
    for (const type of /** @type {const} */ (["pointermove", "pointerup", "pointercancel"])) {
      addEventListener(type, onPointer, { signal: listening.signal });
    }
  }
}
