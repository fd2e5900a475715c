/** What a teacher gives to be marked: the puzzle, then the class's answers, pasted or as a file. */

import { Refused } from "../../core/api.js";
import { cardOf } from "../../core/device.js";
import { h } from "../../core/dom.js";
import { _ } from "../../core/i18n.js";
import { recallDraft, rememberDraft } from "../../core/storage.js";
import { markingOf } from "../../games/classroom.js";
import { cardsOffering } from "../../games/index.js";
import { choices, form, menu, textField } from "../../ui/fields.js";
import { foldedRules, ruleFields } from "../../ui/house-rules.js";
import { icon } from "../../ui/icons.js";
import { Submission } from "../../ui/submission.js";
import { codeIn, LETTERS } from "../fields.js";
import { ClassTable } from "../reading/class-table.js";
import { tableFields } from "../reading/fields.js";
import { drawReading } from "../reading/view.js";
import { blankTable, lastSheets } from "../sheets/last-saved.js";

const ABOUT_ANSWERS = ["penalty", "operations", "results", "zero-product", "touch", "sameness"];

/**
 * @import {OpenedFile, Typed} from "../reading/class-table.js"
 * @import {LastSheets} from "../sheets/last-saved.js"
 * @typedef {object} Puzzle
 * @property {string} source
 * @property {string} code
 * @property {string[]} sheets
 * @property {string} game
 * @property {import("../../core/device.js").Rules} rules
 * @typedef {object} Marks
 * @property {boolean} bonus
 * @property {number} entered When the answers were begun, or 0 once they have been marked.
 * @property {(Typed & Partial<Puzzle>) | null} aside Answers to an earlier puzzle, with that puzzle.
 * @typedef {Puzzle & Typed & Marks} Draft
 */

/** Without the empty fields at their end. @param {string[]} sheets */
const filled = (sheets) => sheets.filter((_codes, at) => sheets.slice(at).some(Boolean));

/** @param {string} game */
const typedPosition = (game) => markingOf(game).typedPosition(game);

export class MarkingForm {
  submission = new Submission();
  /** @type {OpenedFile | null} */
  #fileAside = null;
  #table;
  #draft;
  #position;

  /** What was typed survives a reload. @param {URLSearchParams} query May give a `code` or a `game`. */
  constructor(query) {
    /** @type {Draft} */
    const blank = {
      source: lastSheets() ? "sheets" : "code",
      code: "",
      sheets: LETTERS.map(() => ""),
      game: cardsOffering("mark")[0].id,
      rules: {},
      text: "",
      corrections: {},
      bonus: true,
      entered: 0,
      aside: null,
    };
    this.#draft = { ...blank, ...recallDraft("marking", {}) };
    const { text, corrections } = this.#draft;
    this.#table = new ClassTable("/api/mark/reading", { text, corrections }, (typed) => this.#set(typed));
    const [code, game] = [query.get("code"), cardsOffering("mark").find(({ id }) => id === query.get("game"))?.id];
    if (code && code !== this.#draft.code && !this.#draft.entered) this.#setAside();
    if (code) this.#set({ source: "code", code });
    else if (game) this.#set({ source: "grid", game, ...(game !== this.#draft.game && { rules: {} }) });
    this.#position = typedPosition(this.#draft.game);
  }

  /** @param {Partial<Draft>} change */
  #set(change) {
    this.submission.fault = "";
    rememberDraft("marking", Object.assign(this.#draft, change));
  }

  get #puzzleAsked() {
    const { source, code, sheets, game, rules } = this.#draft;
    if (source === "grid") return { game, ...this.#position.puzzle, ...this.#position.query, rules };
    if (source === "sheets") return { sheets: filled(sheets) };
    return code.trim() ? { code: codeIn(code) } : {};
  }

  get asked() {
    return { ...this.#puzzleAsked, ...this.#table.asked, bonus: this.bonus };
  }

  get bonus() {
    return this.#draft.bonus;
  }

  set bonus(bonus) {
    this.#set({ bonus });
  }

  noteMarked() {
    this.#set({ entered: 0, aside: null });
  }

  close() {
    this.#table.close();
  }

  /** Earlier answers must not meet a new puzzle, and must not be lost either. */
  #setAside() {
    if (this.#table.isEmpty) return;
    const { source, code, sheets, text, corrections } = this.#draft;
    this.#fileAside = this.#table.file;
    this.#set({ aside: { source, code, sheets, text, corrections } });
    this.#table.replace({ text: "", corrections: {} }, null);
  }

  #bringBack() {
    const [aside, file] = [this.#draft.aside, this.#fileAside];
    if (!aside) return;
    this.#set({ aside: null });
    this.#setAside();
    this.#set(aside);
    this.#table.replace({ text: aside.text, corrections: aside.corrections }, file);
  }

  /** @param {LastSheets} saved */
  #useSheets(saved) {
    const sheets = LETTERS.map((_letter, at) => saved.versions[at]?.join("\n") ?? "");
    const areOlder = this.#draft.entered <= (saved.at ?? 0);
    if (areOlder && String(sheets) !== String(this.#draft.sheets)) this.#setAside();
    this.#set({ sheets });
    if (!this.#table.isEmpty) return;
    const split = saved.names.filter((name, at) => saved.names.indexOf(name) < at);
    this.#table.replace({ text: blankTable(saved), corrections: split.length ? { split } : {} }, null);
    this.#set({ entered: Date.now() });
  }

  #followTable() {
    try {
      this.#table.follow(this.#puzzleAsked);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      this.#table.follow(); // the grid is half typed
    }
  }

  /** @param {() => Promise<unknown>} mark */
  draw(mark) {
    this.#followTable();
    const { source, sheets } = this.#draft;
    const puzzles = source === "sheets" ? sheets[0].split(/[\n,]+/).filter(Boolean).length : 0;
    const go = { type: "submit", "aria-disabled": this.submission.isBusy };
    return form(
      "form.mark-form",
      () => this.submission.run(mark),
      h("div.mark-steps", null, this.#puzzle(), this.#answers()),
      drawReading(this.#table, { hasAnswers: true, puzzles }),
      h(
        "div.dock.stack",
        null,
        this.submission.drawFault(),
        h("button.key.go.large", go, icon("check"), this.submission.isBusy ? _("Marking…") : _("Mark the class")),
      ),
    );
  }

  #puzzle() {
    const { source, code } = this.#draft;
    /** @type {[string, string][]} */
    const sources = [
      ["code", _("A code")],
      ["sheets", _("Whole sheets")],
      ["grid", _("A grid")],
    ];
    return h(
      "section.stack.loose",
      null,
      step(1, _("The puzzle")),
      choices(_("What the pupils worked on"), sources, source, (source) => this.#set({ source })),
      source === "code" &&
        h(
          "div.stack",
          null,
          textField(_("Puzzle code"), code, (code) => this.#set({ code }), { class: "code" }),
          h("small", null, _("It is printed on each sheet, and holds the game, the dice and the rules.")),
        ),
      source === "grid" && this.#grid(),
      source === "sheets" && this.#sheets(),
    );
  }

  #sheets() {
    const { sheets } = this.#draft;
    const last = lastSheets();
    const field = (/** @type {string} */ letter, /** @type {number} */ at) => {
      const set = (/** @type {string} */ codes) =>
        this.#set({ sheets: sheets.map((old, place) => (place === at ? codes : old)) });
      return textField(_("Version {letter}", { letter }), sheets[at], set, { rows: 2, class: "mark-codes" });
    };
    return h(
      "div.stack",
      null,
      last && h("button.key", { onclick: () => this.#useSheets(last) }, icon("print"), _("Use the last sheets saved")),
      // One empty field is always left, for another version.
      LETTERS.slice(0, Math.max(2, filled(sheets).length + 1)).map(field),
      h(
        "small",
        null,
        _("One code a line, in the sheet's order. The answers need the columns Version, Puzzle 1, Puzzle 2…"),
      ),
    );
  }

  #grid() {
    const { game, rules } = this.#draft;
    const games = cardsOffering("mark").map(({ id, title }) => /** @type {[string, string]} */ ([id, title]));
    const choose = (/** @type {string} */ game) => {
      this.#set({ game, rules: {} });
      this.#position = typedPosition(game);
    };
    const options = cardOf(game).options.filter(({ name }) => ABOUT_ANSWERS.includes(name));
    const fields = ruleFields(options, rules, (name, value) => this.#set({ rules: { ...rules, [name]: value } }));
    return h(
      "div.stack.loose.dice-referee",
      null,
      menu(_("Game"), games, game, choose),
      this.#position.draw(),
      foldedRules(fields),
    );
  }

  #answers() {
    const isTable = this.#draft.source === "sheets";
    const placeholder = isTable
      ? `${blankTable({ versions: [[], []], numbers: [1, 2], names: [] })}\nZoé ; A ; 6x4+0, (6-3)x8 ; 5x9+1`
      : "Zoé : (6 − 3) × 8 ; 6 × 4 + 0\nMalo : 1 + 2 = 3 × 8 = 24";
    const advice = isTable
      ? _("Put a semicolon between columns, and a comma between answers to one puzzle. Or paste a spreadsheet's cells.")
      : _("A row for each pupil or for each answer. Cells copied from a spreadsheet work too.");
    const type = (/** @type {string} */ text) => {
      if (this.#table.isEmpty) this.#set({ entered: Date.now() });
      this.#table.type(text);
    };
    const open = (/** @type {File} */ file) =>
      this.submission.run(async () => {
        await this.#table.open(file);
        this.#set({ entered: Date.now() });
      });
    const { text, aside } = this.#draft;
    return h(
      "section.stack.loose",
      null,
      step(2, _("The class's answers")),
      (aside?.text.trim() || (aside && this.#fileAside)) &&
        h(
          "div.note.stack",
          { role: "status" },
          _("The answers to another puzzle were set aside."),
          h("button.key", { onclick: () => this.#bringBack() }, icon("undo"), _("Bring them back, with their puzzle")),
        ),
      tableFields(this.#table, open, [
        textField(_("Or type or paste the names and answers"), text, type, { rows: 5, placeholder, wrap: "off" }),
        h("small", null, advice),
      ]),
    );
  }
}

/** @param {number} number @param {string} title */
function step(number, title) {
  return h("h2.row.mark-step", null, h("i.die", { "aria-hidden": true }, number), title);
}
