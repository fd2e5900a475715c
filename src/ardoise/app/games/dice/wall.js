/** A dice game on the wall: the hourglass, then the class's answers, then solutions one by one. */

import { Refused } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { _, PRINTED_SIGNS, signed, typedSign } from "../../core/i18n.js";
import { sound } from "../../core/sound.js";
import { keypad } from "../../teacher/projector/keypad.js";
import { form } from "../../ui/fields.js";
import { icon } from "../../ui/icons.js";
import { announce } from "../../ui/notices.js";
import { verdictMark, verdictName } from "../../ui/verdicts.js";
import { instruction } from "./board.js";
import { SLOTS, spiralTray } from "./spiral.js";
import { fitted, tray } from "./tray.js";

/** @import {DiceWallLine as Line, GameWall} from "../../core/types.js" */
/** @import {Action} from "../../teacher/projector/projector.js" */

const FIELD = "called-answer";

/** @param {string} signs */
const printed = (signs) => [...signs].map((sign) => PRINTED_SIGNS[sign]).join(" ");
const field = () => /** @type {HTMLInputElement} */ (document.getElementById(FIELD));

export class DiceWall {
  /** @type {[string, string]} */
  howToType = ["0…9 (", _("Type an answer, then Enter")];
  draft = "";
  fault = "";
  hasKeypad = false;
  /** The line whose dice are lit, when it is not the latest. @type {Line | null} */
  chosen = null;

  /** @param {import("../../teacher/projector/lesson.js").Lesson} lesson @param {(job: () => unknown) => Promise<unknown>} inTurn */
  constructor(lesson, inTurn) {
    this.lesson = lesson;
    this.inTurn = inTurn;
  }

  get wall() {
    return /** @type {Required<GameWall>} */ (this.lesson.wall).dice;
  }

  /** @returns {Action} */
  get forward() {
    const { lesson } = this;
    const { stage, label } = lesson.puzzle;
    if (stage === "ready") return { name: _("Start the hourglass"), run: () => lesson.run() };
    if (stage === "search") return { name: _("Slates up!"), run: () => lesson.stop() };
    if (!this.wall.enough) return { name: _("Show a solution"), run: () => this.#reveal() };
    return (!label && this.#tip) || { name: _("Next puzzle"), run: () => lesson.next() };
  }

  back() {
    const { lesson } = this;
    const { stage, calls } = lesson.puzzle;
    if (stage === "answers" && calls.at(-1)?.text === null) return this.#takeBack();
    if (stage === "ready") return lesson.previous();
    lesson.pause();
    lesson.puzzle.stage = stage === "answers" && lesson.left > 0 ? "search" : "ready";
    if (lesson.left === 0) lesson.puzzle.left = lesson.puzzle.total;
  }

  /** @returns {Action | null} */
  get #tip() {
    const { lesson } = this;
    return lesson.puzzle.turn < this.wall.turns ? { key: "d", name: _("Tip the dice"), run: () => lesson.tip() } : null;
  }

  /** @returns {(Action | null)[]} */
  get actions() {
    return [
      { key: "s", name: _("Show a solution"), run: () => this.#reveal(), isAside: true },
      { key: "u", name: _("Take back the last line"), run: () => this.#takeBack(), isAside: true },
      this.#tip && { ...this.#tip, isAside: true },
    ];
  }

  /** An Escargot may be called as signs alone, so there + and − start an answer. */
  get takesSigns() {
    return Boolean(this.wall.board.spiral);
  }

  /** Typing starts an answer wherever the focus is. @param {KeyboardEvent} event */
  key({ key }) {
    const startsAnswer = /^[\d([]$/.test(key) || (this.takesSigns && typedSign(key));
    if (!startsAnswer && key !== "Enter") return false;
    if (startsAnswer) this.draft += key;
    field().focus();
    return true;
  }

  async #reveal() {
    const { lesson } = this;
    lesson.stop();
    this.hasKeypad = false;
    if (!this.wall.more) return;
    await lesson.change({ calls: [...lesson.puzzle.calls, { text: null }] });
    this.fault = "";
    sound("lay");
    announce(this.wall.lines.at(-1)?.text ?? "");
  }

  async #takeBack() {
    const { lesson } = this;
    const call = lesson.puzzle.calls.at(-1);
    await lesson.change({ calls: lesson.puzzle.calls.slice(0, -1) });
    lesson.teams.give(call?.team, -(call?.points ?? 0));
    this.fault = "";
  }

  #submit() {
    const text = this.draft.trim();
    this.draft = "";
    field().blur();
    return text && this.inTurn(() => this.#answer(text));
  }

  /** @param {string} text */
  async #answer(text) {
    const { lesson } = this;
    const call = { text, team: lesson.teams.speaking, points: 0 };
    try {
      await lesson.change({ calls: [...lesson.puzzle.calls, call] });
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      this.fault = error.message;
      if (!this.draft) this.draft = text;
      return field().focus();
    }
    const line = /** @type {Line} */ (this.wall.lines.at(-1));
    if (!lesson.isRunning) lesson.stop();
    this.hasKeypad = false;
    call.points = line.points;
    lesson.teams.give(call.team, line.points);
    this.fault = "";
    sound(line.verdict === "right" ? "right" : "wrong");
    announce(`${verdictName(line.verdict ?? "")}. ${line.message}`);
  }

  /** Going back to the hourglass hides the solutions again. */
  get #lines() {
    const { stage } = this.lesson.puzzle;
    return this.wall.lines.filter((line) => stage === "answers" || (stage === "search" && line.verdict));
  }

  /** @param {import("../../core/dom.js").Child} clock */
  draw(clock) {
    const lines = this.#lines;
    const line = this.chosen && lines.includes(this.chosen) ? this.chosen : lines.at(-1);
    const isSearching = !line && !this.hasKeypad && this.lesson.puzzle.stage !== "answers";
    const showsLines = !isSearching && !this.hasKeypad;
    return [
      fitted(this.#tray(line)),
      h(
        "div.wall-side",
        { class: { searching: isSearching } },
        h("div.slate.wall-goal", null, this.#goal(isSearching), clock),
        showsLines && h("div.wall-lines", null, line ? this.#latest(line) : this.#invitation(), this.#earlier(line)),
        this.fault && h("p.note.wrong.wall-fault", { role: "alert" }, this.fault),
        this.#form(),
      ),
    ];
  }

  /** @param {Line | undefined} line */
  #tray(line) {
    const { board } = this.wall;
    if (board.spiral) return spiralTray(board, line?.signs.length === SLOTS ? [...line.signs] : []);
    return tray(board, { [line?.verdict === "wrong" ? "faults" : "lit"]: line?.cells, tumbles: true });
  }

  /** @param {boolean} isSearching */
  #goal(isSearching) {
    const { board, turns, notes } = this.wall;
    const said = board.hand ? _("With 3 or 4 dice of the top row") : instruction(board);
    const turn = turns > 1 && _("Turn {turn} of {turns}", { turn: this.lesson.puzzle.turn, turns });
    // On their slates, pupils go on with a Suite by themselves.
    const sequence =
      isSearching && board.base && `${board.targets[0]} → ${Number(board.first) + board.grid.length - 1}`;
    const targets = (sequence ? [sequence] : board.targets).map((target) => h("b.pop", { key: target }, target, " "));
    return [
      h(
        "p.wall-rule",
        null,
        turn && h("b", null, turn, " · "),
        said,
        notes.map((note) => h("b.wall-note", null, " ", note)),
      ),
      h(
        "p.wall-targets",
        { "data-size": targets.length > 4 ? "crowded" : targets.length > 1 || sequence ? "several" : "one" },
        targets.length > 0 ? [h("span.unseen", null, _("Make"), " "), targets] : "✓",
      ),
    ];
  }

  #invitation() {
    return h("p.wall-call.pop", null, _("Slates up!"));
  }

  /** @param {Line} line */
  #text(line) {
    return this.takesSigns && line.signs.length === SLOTS ? printed(line.signs) : line.text;
  }

  /** @param {Line} line */
  #latest(line) {
    const { lesson } = this;
    const place = this.wall.lines.indexOf(line);
    const team = lesson.puzzle.calls[place]?.team;
    const gain =
      team !== undefined &&
      line.points !== 0 &&
      _("{points} for {team}", { points: signed(line.points), team: lesson.teams.nameOf(team) });
    const steps = !this.takesSigns && line.steps.length > 1 && line.steps.map((step) => h("span", null, step, " "));
    const text = this.#text(line);
    const isPlain = line.verdict === "right";
    return h(
      "div.card.wall-line.pop",
      { key: place, class: line.verdict ?? "solution" },
      h("p.wall-sum", { style: { "--length": text.length } }, line.verdict && verdictMark(line.verdict), text),
      h("p.wall-why", null, steps, !isPlain && line.message, gain && h("b", null, gain)),
    );
  }

  /** @param {Line | undefined} shown */
  #earlier(shown) {
    const pill = (/** @type {Line} */ line) => {
      const onclick = () => {
        this.chosen = line;
      };
      return h("li", null, h("button.pill", { onclick }, line.verdict && verdictMark(line.verdict), this.#text(line)));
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
      if (/^(Escape|Page.*|F5|b)$/.test(key) || (!this.draft && /^(Arrow.*|\.)$/.test(key))) field().blur();
    };
    const name = _("Type an answer, then Enter");
    const props = { id: FIELD, "aria-label": name, placeholder: name, autocomplete: "off", spellcheck: "false" };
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
      this.hasKeypad && keypad(edit),
    );
  }
}
