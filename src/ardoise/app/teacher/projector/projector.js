/**
 * Projector mode: a puzzle for the whole class, run from a keyboard or a presentation remote.
 *
 * @typedef {object} Action
 * @property {string} name
 * @property {() => unknown} run
 * @property {string} [key] The character that asks for it.
 * @property {import("../../ui/icons.js").IconName} [icon] Its place is then in the bar.
 * @property {boolean} [isAside] It shows only in the list of keys.
 * @property {boolean} [isForTeams] Its place is beside the teams.
 * @property {boolean} [isAtOnce] It does not wait for the server's last answer.
 * @property {boolean} [isOnce] A double tap does it once.
 */

import { cardOf } from "../../core/device.js";
import { h, useStyle } from "../../core/dom.js";
import { _ } from "../../core/i18n.js";
import { act, redraw } from "../../core/redraw.js";
import { here, rewriteAddress } from "../../core/router.js";
import { sound } from "../../core/sound.js";
import { once } from "../../core/stray-taps.js";
import { classroomOf } from "../../games/classroom.js";
import { closeDialog, isDialogOpen, openDialog } from "../../ui/dialog.js";
import { hourglass } from "../../ui/hourglass.js";
import { icon, iconButton } from "../../ui/icons.js";
import { announce } from "../../ui/notices.js";
import { page } from "../../ui/page.js";
import { gameOfSkills } from "../fields.js";
import { openChooser } from "./chooser.js";
import { fitOnceDrawn, fitWall } from "./fitting.js";
import { Lesson } from "./lesson.js";

/** @import {Wall} from "../../games/classroom.js" */

await useStyle(import.meta.url, "./wall.css", "./answers.css", "./teams.css", "./two-puzzles.css", "./dialogs.css");

const FORWARD = ["PageDown", "ArrowRight", "ArrowDown", " "];
const BACK = ["PageUp", "ArrowLeft", "ArrowUp"];
/** What remotes send for a blank screen and for starting a show, and other ways to type a key. */
/** @type {Record<string, string>} */
const SYNONYMS = { ".": "b", w: "b", f5: "f", "=": "+", ">": "+", "<": "-", backspace: "u", delete: "u", h: "?" };

/** @type {import("../../core/router.js").Opener} */
export async function open(_parts, query) {
  const lesson = new Lesson();
  const codes = query.getAll("code").filter(Boolean);
  const skill = query.get("skill");
  if (skill) await lesson.deal({ game: gameOfSkills(), skill, year: query.get("year"), level: null, seconds: null });
  else await (codes.length > 0 ? lesson.show(codes) : lesson.resume(history.state === "lesson"));
  // A reload must find the lesson as it is, and not open the code again.
  if (here().startsWith("/projector")) rewriteAddress("/projector", "lesson");
  const projector = new Projector(lesson);
  return { draw: () => projector.draw(), key: (event) => projector.key(event), close: () => projector.close() };
}

class Projector {
  /** @type {{resumes: boolean} | null} */
  #blank = null;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** `active` is the one that keys go to. @type {{of: unknown, walls: Wall[], active: number}} */
  #shown = { of: null, walls: [], active: 0 };
  #timer = setInterval(() => this.#watchSand(), 200);

  /** @param {Lesson} lesson */
  constructor(lesson) {
    this.lesson = lesson;
    addEventListener("keydown", this.#passRemote);
    addEventListener("resize", fitWall);
    if (lesson.isRunning && lesson.left === 0) lesson.stop();
  }

  close() {
    clearInterval(this.#timer);
    removeEventListener("keydown", this.#passRemote);
    removeEventListener("resize", fitWall);
    if (document.fullscreenElement) document.exitFullscreen();
  }

  get #walls() {
    const { halves } = this.lesson;
    if (this.#shown.of !== halves) {
      const walls = halves.map((half) => classroomOf(half.wall.game).wall(half, (job) => this.#inTurn(job)));
      this.#shown = { of: halves, walls, active: 0 };
    }
    return this.#shown.walls;
  }

  get wall() {
    return this.#walls[this.#shown.active];
  }

  /** @returns {Wall | undefined} */
  get #other() {
    return this.#walls[1 - this.#shown.active];
  }

  #changeSides() {
    this.#shown.active = 1 - this.#shown.active;
    if (document.activeElement?.closest(".wall")) /** @type {HTMLElement} */ (document.activeElement).blur();
    announce(this.lesson.halves[this.#shown.active].play.year ?? _("Other side"));
  }

  /** Keys pressed faster than the server answers take effect in their order. @param {() => unknown} job */
  #inTurn(job) {
    const done = this.#queue.then(job).finally(() => this.lesson.save());
    this.#queue = done.catch(() => null);
    return done;
  }

  #watchSand() {
    const { lesson } = this;
    if (!lesson.isRunning || lesson.left > 0) return;
    lesson.stop();
    lesson.save();
    sound("bell");
    announce(_("Slates up!"));
    redraw();
  }

  /** @returns {Action[]} */
  get #actions() {
    const { lesson, wall } = this;
    const { teams } = lesson;
    const pause = () => (lesson.isRunning ? lesson.pause() : lesson.left > 0 && lesson.run());
    const [more, less] = wall.takesSigns ? "><" : "+-";
    /** @type {(Action | null | false | undefined)[]} */
    const all = [
      { key: "p", name: lesson.isRunning ? _("Pause") : _("Hourglass"), run: pause },
      { key: "m", name: _("+1 min"), run: () => lesson.addMinute() },
      teams.count > 0 && { key: "t", name: _("Next team"), run: () => teams.choose(), isForTeams: true },
      teams.count > 0 && { key: more, name: _("Give a point"), run: () => teams.reward(1), isForTeams: true },
      teams.count > 0 && { key: less, name: _("Take a point"), run: () => teams.reward(-1), isForTeams: true },
      ...wall.actions,
      this.#other && { key: "y", name: _("Other side"), run: () => this.#changeSides(), isAtOnce: true },
      { key: "n", name: _("Next puzzle"), run: () => lesson.next(), isOnce: true },
      { key: "b", name: _("Blank screen"), run: () => this.#hide() },
      { key: "o", name: _("Choose a puzzle"), run: () => openChooser(lesson), icon: "dice" },
      { key: "e", name: _("Teams"), run: () => teams.openDialog(), icon: "people" },
      fullScreenAction(),
      { key: "?", name: _("All the keys"), run: () => this.#listKeys(), isAtOnce: true },
    ];
    return /** @type {Action[]} */ (all.filter(Boolean));
  }

  /** @param {Action} action */
  #run({ run, isAtOnce, isOnce }) {
    if (isOnce) return once(this.#inTurn(run));
    return isAtOnce ? (run() ?? true) : this.#inTurn(run);
  }

  /** Side by side, the class leaves neither puzzle before it has seen the solutions of both. @returns {Action} */
  get #nextStep() {
    const other = this.#other;
    if (!other || other.isDone || !this.wall.isDone) return this.wall.forward;
    return { name: _("Other side"), run: () => this.#changeSides() };
  }

  #forward = () => this.#inTurn(() => this.#nextStep.run());
  #back = () =>
    this.#inTurn(() => {
      if (!this.wall.canGoBack && this.#other?.canGoBack) this.#changeSides();
      return this.wall.back();
    });

  /** @param {KeyboardEvent} event */
  key(event) {
    if (event.key.length > 1 && /^(Shift|Control|Alt|Meta|CapsLock)/.test(event.key)) return false;
    if (this.#blank) return this.#inTurn(() => this.#unhide());
    // On AZERTY a remote's blank-screen key types a colon.
    const typed = event.code === "Period" && event.key === ":" && !this.wall.takesSigns ? "b" : event.key.toLowerCase();
    const used = this.wall.key(event);
    if (used) return used;
    if (event.altKey && !event.ctrlKey) return false;
    if (FORWARD.includes(event.key)) return event.repeat || this.#forward();
    if (BACK.includes(event.key)) return event.repeat || this.#back();
    const action = this.#actions.find(({ key }) => key === typed || key === SYNONYMS[typed]);
    return action && this.#run(action);
  }

  /** The app keeps a field's keys to the field. The answer's field lets go of the focus for those of a remote.
   * @param {KeyboardEvent} event */
  #passRemote = (event) => {
    const wasLetGo = event.target instanceof HTMLInputElement && event.target !== document.activeElement;
    if (event.defaultPrevented || isDialogOpen() || !wasLetGo || event.key === "Escape" || event.ctrlKey) return;
    event.preventDefault();
    act(() => this.key(event));
  };

  #hide() {
    this.#blank = { resumes: this.lesson.isRunning };
    this.lesson.pause();
  }

  #unhide() {
    if (this.#blank?.resumes) this.lesson.run();
    this.#blank = null;
  }

  #listKeys() {
    const line = (/** @type {string} */ keys, /** @type {string} */ name) =>
      h("li.line", null, name, h("kbd", null, keys));
    const button = (/** @type {Action} */ action) => {
      const onclick = () => {
        closeDialog();
        return this.#run(action);
      };
      return h("li", null, h("button.line", { onclick }, action.name, keyCap(action)));
    };
    openDialog(_("All the keys"), () => [
      h(
        "ul.plain.wall-help",
        null,
        line(`→ ↓ ${_("Page Down")}`, _("Forward")),
        line(`← ↑ ${_("Page Up")}`, _("Back")),
        line(...this.wall.howToType),
        this.#actions.slice(0, -1).map(button),
      ),
      this.lesson.halves.map(({ play }) =>
        h("p", null, h("small", null, _("Puzzle code")), h("br", null), h("b.big-code", null, play.code)),
      ),
    ]);
  }

  draw() {
    const { lesson } = this;
    const { puzzle } = lesson;
    const games = new Set(lesson.halves.map(({ wall }) => cardOf(wall.game).title));
    const title = [puzzle.label, ...games].filter(Boolean).join(" · ");
    const years = [lesson.choices.year, lesson.choices.beside?.year].filter(Boolean).join(" + ");
    fitOnceDrawn();
    const choose = () => openChooser(lesson);
    const tool = (/** @type {Action} */ action) =>
      action.icon && iconButton(action.icon, `${action.name} (${action.key?.toUpperCase()})`, () => this.#run(action));
    const tools = [
      !puzzle.label && h("button.pill", { onclick: choose }, years || _("French school year"), icon("down")),
      this.#actions.map(tool),
    ];
    const smallKey = (/** @type {Action} */ action) =>
      h(
        "button.key",
        { title: action.name, onclick: () => this.#run(action) },
        keyCap(action),
        h("span.unseen", null, action.name),
      );
    const unhide = () => this.#inTurn(() => this.#unhide());
    return h(
      "div.wall-frame",
      null,
      page(
        { title, layout: "fixed", tools },
        h(
          "div.wall-halves",
          { class: { two: puzzle.beside } },
          this.#walls.map((wall, place) => this.#drawHalf(wall, place)),
        ),
        lesson.teams.draw(this.#actions.filter(({ isForTeams }) => isForTeams).map(smallKey)),
        this.#keys(),
      ),
      this.#blank && h("button.wall-blank", { "aria-label": _("Back to the puzzle"), onclick: unhide }),
    );
  }

  /** @param {Wall} wall @param {number} place */
  #drawHalf(wall, place) {
    const { puzzle, halves } = this.lesson;
    const { play, wall: shown } = halves[place];
    const isActive = place === this.#shown.active;
    const choose = () => {
      this.#shown.active = place;
    };
    const props = { key: `${place} ${play.code} ${play.turn}`, "data-stage": puzzle.stage };
    if (!puzzle.beside) return h("div.wall", props, wall.draw(this.#clock()));
    const name = [play.year ?? "AB"[place], cardOf(shown.game).title].join(" · ");
    return h(
      "div.wall",
      {
        ...props,
        class: { active: isActive, searching: wall.isSearching },
        role: "group",
        "aria-label": name,
        onpointerdown: choose,
        onfocusin: choose,
      },
      h("button.pill.wall-year", { "aria-pressed": isActive, onclick: choose }, isActive && icon("pencil"), name),
      wall.draw(this.#clock()),
    );
  }

  #clock() {
    const { lesson } = this;
    const isPaused = lesson.puzzle.stage === "search" && !lesson.isRunning;
    return h(
      "div.wall-clock",
      { class: { still: !lesson.isRunning } },
      hourglass(() => lesson.left, lesson.puzzle.total),
      isPaused && h("b.chip", null, _("Pause")),
    );
  }

  #keys() {
    const button = (/** @type {Action} */ action) =>
      h("button.key", { key: action.key, onclick: () => this.#run(action) }, keyCap(action), action.name);
    return h(
      "div.wall-keys",
      null,
      h("button.key", { onclick: this.#back, "aria-label": _("Step back") }, h("kbd", null, "←")),
      h("button.key.go", { onclick: () => once(this.#forward()) }, keyCap({ key: "→" }), this.#nextStep.name),
      this.#actions.filter(({ icon, isAside, isForTeams }) => !(icon || isAside || isForTeams)).map(button),
    );
  }
}

/** @param {{key?: string}} action */
const keyCap = ({ key }) => h("kbd", { "aria-hidden": true }, key?.toUpperCase().replace("-", "−"));

/** iOS has no full screen. @returns {Action | null} */
function fullScreenAction() {
  if (!document.fullscreenEnabled) return null;
  return { key: "f", name: _("Full screen"), run: toggleFullScreen, icon: "projector", isAtOnce: true };
}

async function toggleFullScreen() {
  if (document.fullscreenElement) await document.exitFullscreen();
  else if (document.fullscreenEnabled) await document.documentElement.requestFullscreen();
}
