/** One puzzle, from the dice landing to the key that leads on. */

import { Refused } from "../../../core/api.js";
import { h } from "../../../core/dom.js";
import { _, PRINTED_SIGNS, signName, typedSign } from "../../../core/i18n.js";
import { act } from "../../../core/redraw.js";
import { sound } from "../../../core/sound.js";
import { notAtOnce } from "../../../core/stray-taps.js";
import { icon } from "../../../ui/icons.js";
import { announce } from "../../../ui/notices.js";
import { fitted, tray } from "../tray.js";
import { stopWaitingKey } from "../waiting.js";
import { Entry } from "./entry.js";
import { lessonInWords, lessonNote, missNote, mustTouch, plainNote, touchNote } from "./notes.js";
import { calculationSoFar, slate } from "./slate.js";

/** @import {CibleBoard, CibleEnded} from "../../../core/types.js" */
/** @typedef {import("./play.js").Table} Table */
/** @typedef {{message: string, faults: number[], isAboutTouch?: boolean}} Objection */
/** @typedef {{go: (() => unknown) | null, waitsFor: string}} WayOn */

/** How long a right answer stays on the slate before the next puzzle comes by itself. */
const APPLAUSE = 1500;

export class Puzzle {
  /** Why the last tap or answer was handed back. @type {Objection | null} */
  #objection = null;
  /** Whether the miss or the hint came last. @type {"miss" | "hint"} */
  #latest = "miss";
  #flinches = false;
  #applause = 0;

  /** @param {Table} table @param {CibleBoard} board @param {() => WayOn} wayOn */
  constructor(table, board, wayOn) {
    this.table = table;
    this.board = board;
    this.wayOn = wayOn;
    this.round = table.view.round;
    const kept = table.recall("answer", { round: 0, draft: null });
    this.entry = new Entry(board, table.view.written, kept.round === this.round ? kept.draft : null);
    if (table.view.me?.hint) this.#latest = "hint";
    if (this.#ended) return;
    sound("shake");
    announce(this.inWords());
  }

  /** @returns {CibleEnded | undefined} */
  get #ended() {
    return this.table.view.ended.find(({ round }) => round === this.round);
  }

  get #hint() {
    return this.table.view.me?.hint ?? null;
  }

  get #isSending() {
    return this.table.pending.some(({ type }) => type === "answer");
  }

  /** What the screen says now, to be read aloud. */
  inWords() {
    const { lesson, miss, written } = this.table.view;
    const [ended, hint] = [this.#ended, this.#hint];
    const task = _("Make {target} with {count} dice that touch.", {
      target: this.board.targets[0],
      count: this.board.most,
    });
    if (ended && ended.mark !== "shown") return _("Well done! {calculation}", { calculation: ended.calculation });
    if (ended || (hint?.text && this.#latest === "hint")) return this.#solutionInWords();
    if (miss && this.#latest === "miss") return `${miss.form}. ${miss.why} ${_("Try again.")}`;
    if (hint?.cells.length) return this.#circledInWords();
    if (lesson) return lessonInWords(lesson, true);
    return written ? `${task} ${_("Write it as one calculation.")}` : task;
  }

  #solutionInWords() {
    const { lesson } = this.table.view;
    const calculation = this.#hint?.shown;
    return [_("Look: {calculation}.", { calculation }), lesson && lessonInWords(lesson, false)].join(" ");
  }

  #circledInWords() {
    const faces = (this.#hint?.cells ?? []).map((cell) => this.board.grid[cell]).sort();
    return _("Try for {target} with the circled dice: {faces}.", {
      target: this.board.targets[0],
      faces: faces.join(", "),
    });
  }

  /** @param {() => unknown} change */
  #edit(change) {
    if (this.#ended || this.#isSending) return;
    [this.#objection, this.#flinches] = [null, false];
    change();
    this.#keep();
    sound("tap");
  }

  #keep() {
    this.table.remember("answer", { round: this.round, draft: this.entry.draft });
  }

  /** @param {Objection} objection */
  #object(objection) {
    this.#objection = objection;
    announce(objection.message);
  }

  /** @param {number} cell */
  #tapDie(cell) {
    this.#edit(
      () => this.entry.tapDie(cell) || this.#object({ message: mustTouch(), faults: [cell], isAboutTouch: true }),
    );
  }

  async #handIn() {
    const { entry } = this;
    if (this.#ended || this.#isSending || entry.next !== "hand-in") return;
    sound("lay");
    try {
      await this.table.send({ type: "answer", round: this.round, text: entry.text, cells: entry.cells });
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      const { apart = [] } = /** @type {{apart?: number[]}} */ (error.where);
      return this.#object({ message: error.message, faults: apart, isAboutTouch: apart.length > 0 });
    }
    entry.clear();
    this.#keep();
    this.#react();
  }

  #react() {
    const isRight = this.#ended && this.#ended.mark !== "shown";
    [this.#latest, this.#flinches] = ["miss", !isRight];
    sound(isRight ? "right" : "wrong");
    const said = announce(this.inWords());
    if (!isRight) return;
    this.#applause = setTimeout(() => said.then(() => act(() => this.#moveOn())), APPLAUSE);
  }

  /** Among other people, the leader chooses when. */
  #moveOn() {
    const { view, room } = this.table;
    const isAlone = view.seats.filter(({ bot }) => !bot).length === 1;
    if (!this.#applause || !isAlone || room.paused) return;
    if (view.phase === "play") this.#applause = setTimeout(() => act(() => this.#moveOn()), APPLAUSE / 5);
    else return this.#goOn();
  }

  #goOn() {
    this.close();
    return this.wayOn().go?.();
  }

  close() {
    clearTimeout(this.#applause);
    this.#applause = 0;
  }

  async #askHint() {
    if (this.#ended || this.table.pending.length > 0) return;
    await this.table.send({ type: "hint", round: this.round, signs: "" });
    [this.#latest, this.#objection, this.#flinches] = ["hint", null, false];
    announce(this.inWords());
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    const { entry } = this;
    const [name, sign] = [event.key, typedSign(event.key)];
    /** @type {Record<string, () => unknown>} */
    const actions = {
      Enter: () => (this.#ended ? this.#goOn() : this.#handIn()),
      "=": () => this.#handIn(),
      Backspace: () => this.#edit(() => entry.undo()),
      Escape: () => this.#edit(() => entry.clear()),
      "?": () => this.#askHint(),
    };
    if (sign && this.board.signs.includes(sign)) actions[name] = () => this.#edit(() => entry.tapSign(sign));
    if (/^[\d()]$/.test(name)) actions[name] = () => this.#edit(() => entry.type(name));
    if (!actions[name]) return false;
    event.preventDefault();
    act(actions[name]);
    return true;
  }

  draw() {
    const ended = this.#ended;
    return h(
      "div.cible-play",
      { key: this.round, class: ended?.mark ?? "" },
      ended ? this.#endedSlate(ended) : this.#slate(),
      fitted(tray(this.board, { ...this.#marks(ended), tumbles: true, tap: (cell) => this.#tapDie(cell) })),
      this.#note(ended),
      h("div.stack.cible-keys", null, this.#signKeys(), ended ? this.#wayOnKey() : this.#actionKeys()),
    );
  }

  #slate() {
    const isThinking = this.#isSending || (this.#hint && this.#latest === "hint");
    const mood = this.#flinches || this.#objection ? "oops" : isThinking ? "thinking" : "idle";
    return slate(
      mood,
      this.board,
      calculationSoFar(this.entry, (change) => this.#edit(change)),
    );
  }

  /** @param {CibleEnded} ended */
  #endedSlate({ mark, calculation }) {
    const mood = /** @type {const} */ ({ first: "cheering", found: "happy", shown: "thinking" })[mark];
    const steps = calculation?.split(" ; ") ?? [];
    const last = steps.pop()?.split("=")[0].trim();
    const earlier = steps.length > 0 && h("small.cible-earlier", null, steps.join(" ; "));
    return slate(mood, this.board, h("b.cible-line.pop", null, earlier, last), mark);
  }

  /** @param {CibleEnded | undefined} ended @returns {import("../tray.js").Marks} */
  #marks(ended) {
    const { entry } = this;
    const hinted = this.#hint?.cells ?? [];
    if (ended) {
      const lit = ended.mark === "shown" ? hinted : (this.table.view.me?.sheet.at(-1)?.cells ?? []);
      return { lit, isFar: () => true };
    }
    const isFar = (/** @type {number} */ cell) => entry.missing === 1 && entry.isApart(cell);
    return { lit: entry.lit, faults: this.#objection?.faults, hinted, isFar };
  }

  /** @param {CibleEnded | undefined} ended */
  #note(ended) {
    const { lesson, miss } = this.table.view;
    const hint = this.#hint;
    if (ended) return ended.mark === "shown" && lesson && lessonNote(lesson, false);
    if (this.#objection) return this.#objection.isAboutTouch ? touchNote() : plainNote(this.#objection.message);
    if (miss && (this.#latest === "miss" || !hint)) return missNote(miss);
    return hint && (lesson ? lessonNote(lesson, !hint.text) : plainNote(this.inWords()));
  }

  /** They stay after a right answer, so that the dice do not move. */
  #signKeys() {
    const { entry } = this;
    const ended = this.#ended;
    if (entry.onlySign || ended?.mark === "shown") return null;
    const key = (/** @type {string} */ text, /** @type {object} */ props, /** @type {() => void} */ tap) =>
      h("button.key.sign", { ...props, disabled: Boolean(ended), onclick: () => this.#edit(tap) }, text);
    const signKey = (/** @type {string} */ sign) =>
      key(PRINTED_SIGNS[sign], { "aria-label": signName(sign), "aria-pressed": entry.bench.sign === sign }, () =>
        entry.tapSign(sign),
      );
    const brackets = Object.entries({ "(": _("Open a bracket"), ")": _("Close the bracket") }).map(([text, name]) =>
      key(text, { "aria-label": name }, () => entry.type(text)),
    );
    const calling = !ended && entry.next === "sign";
    return h("div.keys", { class: { calling } }, [...this.board.signs].map(signKey), entry.isWritten && brackets);
  }

  #actionKeys() {
    const { entry } = this;
    const isReady = entry.next === "hand-in";
    /** @param {import("../../../ui/icons.js").IconName} name @param {string} label @param {object} props */
    const key = (name, label, props) => h("button.key", { "aria-label": label, title: label, ...props }, icon(name));
    return h(
      "div.keys.cible-actions",
      null,
      key("undo", _("Undo"), { onclick: () => this.#edit(() => entry.undo()) }),
      // A puzzle may come by itself just as the child taps Go on, and a hint costs the first try.
      key("hint", _("Hint"), { onclick: () => this.#askHint(), ...(this.round > 1 && { created: notAtOnce }) }),
      key("check", _("Hand in"), {
        class: { go: true, calling: isReady },
        "aria-disabled": !isReady,
        onclick: () => this.#handIn(),
      }),
    );
  }

  #wayOnKey() {
    const { go, waitsFor } = this.wayOn();
    const props = { onclick: () => this.#goOn(), disabled: !go, "aria-label": go && _("Go on"), "data-way-on": true };
    return h(
      "div.keys.cible-actions",
      { key: "on", created: notAtOnce },
      stopWaitingKey(this.table) ?? h("button.key.go", props, go ? icon("arrow") : waitsFor),
    );
  }
}
