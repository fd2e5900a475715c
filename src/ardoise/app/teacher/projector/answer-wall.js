/**
 * A puzzle whose answers are called out: the hourglass, then the class's answers, then solutions one by one.
 * A box extends it with `wall`, `picture` and `goal`.
 *
 * @typedef {Pick<import("../../core/types.js").DiceWallLine, "text" | "verdict" | "message" | "points" | "cells">} Line
 */

import { Refused } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { _, signed, unbroken } from "../../core/i18n.js";
import { sound } from "../../core/sound.js";
import { form } from "../../ui/fields.js";
import { icon } from "../../ui/icons.js";
import { announce } from "../../ui/notices.js";
import { verdictMark, verdictName } from "../../ui/verdicts.js";
import { keypad } from "./keypad.js";

/** @import {Child} from "../../core/dom.js" */
/** @import {Action} from "./projector.js" */

/** @template {Line} L */
export class AnswerWall {
  /** @type {[string, string]} */
  howToType = ["0…9 (", _("Type an answer, then Enter")];
  /** The keypad's keys besides digits and operations. */
  marks = "=()";
  draft = "";
  fault = "";
  hasKeypad = false;
  /** The line whose pieces are lit, when it is not the latest. @type {L | null} */
  chosen = null;

  /** @param {import("./lesson.js").Half} half @param {(job: () => unknown) => Promise<unknown>} inTurn */
  constructor(half, inTurn) {
    this.half = half;
    this.lesson = half.lesson;
    this.inTurn = inTurn;
  }

  /** @abstract @returns {{lines: L[], summary: string | null, more: boolean, enough: boolean}} */
  get wall() {
    throw new TypeError("abstract");
  }

  /** @abstract @param {L | undefined} _line The one to light. @returns {Child} */
  picture(_line) {
    throw new TypeError("abstract");
  }

  /** @abstract @param {boolean} _isSearching @returns {Child} */
  goal(_isSearching) {
    throw new TypeError("abstract");
  }

  /** @param {L} line */
  text(line) {
    return line.text;
  }

  /** @param {L} _line @returns {string[]} */
  steps(_line) {
    return [];
  }

  /** @param {string} key */
  startsAnswer(key) {
    return /^[\d([]$/.test(key);
  }

  get takesSigns() {
    return false;
  }

  get revealing() {
    return _("Show a solution");
  }

  get isDone() {
    return this.lesson.puzzle.stage === "answers" && this.wall.enough;
  }

  /** @returns {Action} */
  get forward() {
    const { lesson } = this;
    const { stage } = lesson.puzzle;
    if (stage === "ready") return { name: _("Start the hourglass"), run: () => lesson.run() };
    if (stage === "search") return { name: _("Slates up!"), run: () => lesson.stop() };
    if (!this.isDone) return { name: this.revealing, run: () => this.#reveal() };
    return { name: _("Next puzzle"), run: () => lesson.next() };
  }

  get canGoBack() {
    return this.lesson.puzzle.stage === "answers" && this.half.play.calls.slice(-1)[0]?.text === null;
  }

  back() {
    return this.canGoBack ? this.#takeBack() : this.lesson.stepBack();
  }

  /** @returns {(Action | null)[]} */
  get actions() {
    return [
      { key: "s", name: this.revealing, run: () => this.#reveal(), isAside: true },
      { key: "u", name: _("Take back the last line"), run: () => this.#takeBack(), isAside: true },
    ];
  }

  /** Typing starts an answer wherever the focus is. @param {KeyboardEvent} event */
  key({ key }) {
    if (!this.startsAnswer(key) && key !== "Enter") return false;
    if (key !== "Enter") this.draft += key;
    this.#field.focus();
    return true;
  }

  get #fieldId() {
    return `called-answer-${this.half.place}`;
  }

  get #field() {
    return /** @type {HTMLInputElement} */ (document.getElementById(this.#fieldId));
  }

  async #reveal() {
    const { half } = this;
    this.lesson.stop();
    this.hasKeypad = false;
    if (!this.wall.more) return;
    await half.change({ calls: [...half.play.calls, { text: null }] });
    this.fault = "";
    sound("lay");
    announce(this.wall.lines.at(-1)?.text ?? "");
  }

  async #takeBack() {
    const { half } = this;
    const call = half.play.calls.at(-1);
    await half.change({ calls: half.play.calls.slice(0, -1) });
    if (call) this.lesson.teams.takeBack(call);
    this.fault = "";
  }

  #submit() {
    const text = this.draft.trim();
    this.draft = "";
    this.#field.blur();
    return text && this.inTurn(() => this.#answer(text));
  }

  /** @param {string} text */
  async #answer(text) {
    const { half, lesson } = this;
    const call = { text, team: lesson.teams.speaking };
    try {
      await half.change({ calls: [...half.play.calls, call] });
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      this.fault = error.message;
      if (!this.draft) this.draft = text;
      return this.#field.focus();
    }
    const line = /** @type {L} */ (this.wall.lines.at(-1));
    if (!lesson.isRunning) lesson.stop();
    this.hasKeypad = false;
    Object.assign(call, lesson.teams.award(call.team, line.points));
    this.fault = "";
    sound(line.verdict === "right" ? "right" : "wrong");
    announce(`${verdictName(line.verdict ?? "")}. ${line.message}`);
  }

  /** Going back to the hourglass hides the solutions again. */
  get #lines() {
    const { stage } = this.lesson.puzzle;
    return this.wall.lines.filter((line) => stage === "answers" || (stage === "search" && line.verdict));
  }

  get isSearching() {
    return this.#lines.length === 0 && !this.hasKeypad && this.lesson.puzzle.stage !== "answers";
  }

  /** @param {Child} clock */
  draw(clock) {
    const lines = this.#lines;
    const line = this.chosen && lines.includes(this.chosen) ? this.chosen : lines.at(-1);
    const { isSearching } = this;
    const showsLines = !isSearching && !this.hasKeypad;
    const invitation = h("p.wall-call.pop", null, _("Slates up!"));
    return [
      h("div.dice-room", null, this.picture(line)),
      h(
        "div.wall-side",
        { class: { searching: isSearching, "with-keypad": this.hasKeypad } },
        h("div.slate.wall-goal", null, this.goal(isSearching), clock),
        showsLines && h("div.wall-lines", null, line ? this.#latest(line) : invitation, this.#earlier(line)),
        this.fault && h("p.note.wrong.wall-fault", { role: "alert" }, this.fault),
        this.#form(),
      ),
    ];
  }

  /** @param {L} line */
  #latest(line) {
    const place = this.wall.lines.indexOf(line);
    const team = this.half.play.calls[place]?.team;
    const gain =
      team !== undefined &&
      line.points !== 0 &&
      _("{points} for {team}", { points: signed(line.points), team: this.lesson.teams.nameOf(team) });
    const steps = this.steps(line).map((step) => h("span", null, step, " "));
    const text = this.text(line);
    const isPlain = line.verdict === "right";
    return h(
      "div.card.wall-line.pop",
      { key: place, class: line.verdict ?? "solution" },
      h("p.wall-sum", { style: { "--length": text.length } }, line.verdict && verdictMark(line.verdict), text),
      h("p.wall-why", null, steps, !isPlain && unbroken(line.message ?? ""), gain && h("b", null, gain)),
    );
  }

  /** @param {L | undefined} shown */
  #earlier(shown) {
    const pill = (/** @type {L} */ line) => {
      const onclick = () => {
        this.chosen = line;
      };
      return h("li", null, h("button.pill", { onclick }, line.verdict && verdictMark(line.verdict), this.text(line)));
    };
    const others = this.#lines.filter((line) => line !== shown).reverse();
    return [
      others.length > 0 && h("ul.wrap.wall-earlier", null, others.map(pill)),
      this.lesson.puzzle.stage === "answers" && h("p.wall-summary", null, this.wall.summary),
    ];
  }

  #form() {
    const oninput = (/** @type {{target: HTMLInputElement}} */ { target }) => {
      this.draft = target.value;
    };
    const onkeydown = (/** @type {KeyboardEvent} */ { key }) => {
      if (key === "Escape") [this.draft, this.fault, this.hasKeypad] = ["", "", false];
      // A remote must work whatever has the focus: its key then goes to the page.
      if (/^(Escape|Page.*|F5|b)$/.test(key) || (!this.draft && /^(Arrow.*|\.)$/.test(key))) this.#field.blur();
    };
    const name = _("Type an answer, then Enter");
    const props = {
      id: this.#fieldId,
      "aria-label": name,
      placeholder: name,
      autocomplete: "off",
      spellcheck: "false",
    };
    const toggle = () => {
      this.hasKeypad = !this.hasKeypad;
    };
    const edit = (/** @type {(draft: string) => string} */ change) => {
      this.draft = change(this.draft);
    };
    const keys = { "aria-label": _("On-screen keys"), title: _("On-screen keys"), "aria-pressed": this.hasKeypad };
    return form(
      "form.wall-answer",
      () => this.#submit(),
      h("input", { ...props, maxlength: 200, enterkeyhint: "go", value: this.draft, oninput, onkeydown }),
      h("button.key", { ...keys, onclick: toggle }, icon("keyboard")),
      this.hasKeypad && keypad(edit, this.marks),
    );
  }
}
