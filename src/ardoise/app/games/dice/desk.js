/** Where a player works on a position: the tray, the answer being written, the keys, and the referee's last word. */

import { Refused } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { _, unbroken } from "../../core/i18n.js";
import { act } from "../../core/redraw.js";
import { sound } from "../../core/sound.js";
import { icon } from "../../ui/icons.js";
import { announce } from "../../ui/notices.js";
import { verdictMark } from "../../ui/verdicts.js";
import { SpiralEntry } from "./spiral-entry.js";
import { TapEntry } from "./tap-entry.js";
import { marksOf } from "./tray.js";

/** @import {DiceJudged, DiceLineView, ErrorDetail} from "../../core/types.js" */

/**
 * @typedef {Pick<DiceLineView, "message"> & Partial<DiceLineView>} Remark
 * @typedef {object} Setting
 * @property {() => import("./board.js").Board} board
 * @property {boolean} practice
 * @property {(text: string, cells: number[]) => Promise<Remark | null>} handIn `cells` are the dice that were tapped.
 *   Rejects with `Refused` to hand the answer back.
 * @property {() => unknown} [hint]
 * @property {{load: () => unknown, save: (draft: unknown) => void}} [keeping]
 */

/** The verdict whose look each refusal takes. */
const HANDED_BACK = new Map([
  ["unreadable", "unreadable"],
  ["barred", "barred"],
  ["bad-cells", "barred"],
]);

export class Desk {
  /** @param {Setting} setting */
  constructor(setting) {
    this.setting = setting;
    this.practice = setting.practice;
    /** The answer being written, in the entry's own form. @type {unknown} */
    this.draft = setting.keeping?.load() ?? null;
    /** Nothing has been touched since the desk was laid. */
    this.isFresh = true;
    /** @type {Remark | null} */
    this.remark = null;
    /** The last hint. It shows while there is no remark, until an answer is found. @type {string | null} */
    this.advice = null;
    this.entry = this.board.spiral ? new SpiralEntry(this) : new TapEntry(this);
  }

  #lastHandedIn = -Infinity;

  get board() {
    return this.setting.board();
  }

  /** A remark is wiped by any change, so with one showing, the referee has seen the slate. */
  get hasUnsent() {
    return !this.entry.isEmpty && !this.remark?.verdict;
  }

  /** @param {unknown} draft @param {{quietly?: boolean}} [options] */
  write(draft, { quietly = false } = {}) {
    Object.assign(this, { draft, remark: null, isFresh: false });
    this.setting.keeping?.save(draft);
    if (!quietly) sound("tap");
  }

  /** @param {Remark} remark */
  say(remark) {
    this.remark = remark;
    announce(remark.message ?? "");
    if (remark.verdict === "right" || remark.verdict === "near") this.advice = null;
    if (remark.verdict) sound(remark.verdict === "right" ? "right" : "wrong");
  }

  /** @param {string} advice */
  advise(advice) {
    Object.assign(this, { advice, remark: null });
    announce(advice);
  }

  /** Shows a refusal beside the dice, rather than as a toast. @param {() => unknown} action */
  attempt(action) {
    // Not `async`: a promise would have every tap drawn twice.
    try {
      const result = action();
      if (result instanceof Promise) return result.catch((error) => this.#showRefusal(error));
    } catch (error) {
      this.#showRefusal(error);
    }
  }

  /** @param {unknown} error */
  #showRefusal(error) {
    if (!(error instanceof Refused)) throw error;
    /** @type {ErrorDetail & Partial<Pick<DiceJudged, "cells" | "apart" | "place">>} */
    const { cells, apart, place } = error.where;
    this.say({ message: error.message, verdict: HANDED_BACK.get(error.code), cells, apart });
    showPlace(place);
  }

  /** The slate is wiped at once, so that the next answer need not wait for the network. */
  async #handIn() {
    const isDoubleTap = performance.now() - this.#lastHandedIn < 600 && (this.entry.isEmpty || !this.draft);
    if (isDoubleTap) return;
    const [text, cells, written] = [this.entry.text(), this.entry.cells, this.draft];
    this.#lastHandedIn = performance.now();
    if (!("keepsAnswer" in this.entry)) this.write(this.entry.blank(), { quietly: true });
    sound("lay");
    try {
      const remark = await this.setting.handIn(text, cells);
      if (remark) this.say(remark);
    } catch (error) {
      const isFinal = error instanceof Refused && ["already-written", "round-over"].includes(error.code);
      if (this.entry.isEmpty && !isFinal) this.write(written, { quietly: true });
      throw error;
    }
  }

  /** @param {KeyboardEvent} event @returns {boolean} Whether the key was used. */
  key(event) {
    const actions = {
      Enter: () => this.#handIn(),
      Backspace: () => this.entry.undo(),
      Escape: () => this.write(this.entry.blank()),
      "?": this.setting.hint,
    };
    const name = (event.ctrlKey || event.metaKey) && event.key === "z" ? "Backspace" : event.key;
    const action = actions[/** @type {keyof typeof actions} */ (name)];
    let used = true;
    const press = () => {
      used = (name.length === 1 || name.startsWith("Arrow")) && this.entry.press(name);
    };
    act(() => this.attempt(action ?? press));
    if (used) event.preventDefault();
    return used;
  }

  /** @param {import("./tray.js").Marks} [marks] */
  drawTray(marks = {}) {
    return this.entry.drawTray({ ...marks, ...marksOf(this.remark) });
  }

  drawRemark() {
    const { message, verdict } = this.remark ?? { message: this.advice };
    if (!message) return null;
    const mark = verdict ? verdictMark(verdict) : icon("hint");
    return h(
      "p.note.dice-remark",
      { key: message, class: verdict ?? "", tabindex: 0 },
      mark,
      h("span", null, unbroken(message)),
    );
  }

  /** @param {import("../../core/dom.js").Child} [lastKey] */
  drawKeys(lastKey) {
    const { hint } = this.setting;
    return h(
      "div.stack.dice-keys",
      null,
      this.entry.drawBench(),
      this.entry.drawKeys(),
      h(
        "div.keys",
        null,
        smallKey("undo", _("Undo"), () => this.entry.undo()),
        hint && smallKey("hint", _("Hint"), () => this.attempt(hint)),
        h("button.key.go", { onclick: () => this.attempt(() => this.#handIn()) }, _("Hand in")),
        lastKey,
      ),
    );
  }
}

/** @param {import("../../ui/icons.js").IconName} name @param {string} text @param {() => unknown} onclick */
export function smallKey(name, text, onclick) {
  return h("button.key.labelled", { onclick }, icon(name), text);
}

/** Selects the characters that a refusal is about. @param {number[] | null | undefined} place */
function showPlace(place) {
  if (!place) return;
  requestAnimationFrame(() => {
    const field = document.getElementById("typed-answer");
    if (field instanceof HTMLInputElement) field.setSelectionRange(place[0], place[1]);
  });
}
