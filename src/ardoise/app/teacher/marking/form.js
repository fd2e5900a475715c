/** What a teacher gives to be marked: the puzzle, then the class's answers, pasted or as a file. */

import { cardOf } from "../../core/device.js";
import { h } from "../../core/dom.js";
import { _ } from "../../core/i18n.js";
import { recallDraft, rememberDraft } from "../../core/storage.js";
import { markingOf } from "../../games/classroom.js";
import { cardsOffering } from "../../games/index.js";
import { choices, fileKey, form, menu, textField } from "../../ui/fields.js";
import { ruleFields } from "../../ui/house-rules.js";
import { icon, iconButton } from "../../ui/icons.js";
import { codeIn, foldedRules, LETTERS, Submission } from "../fields.js";
import { blankTable, lastSheets } from "../sheets/last-saved.js";

const MOST_BYTES = 4_000_000;
const ABOUT_ANSWERS = ["penalty", "operations", "results", "zero-product", "touch", "sameness"];

/** @typedef {{source: string, code: string, sheets: string[], game: string,
 *   rules: import("../../core/device.js").Rules, text: string}} Draft */

/** @param {string} game */
const typedPosition = (game) => markingOf(game).typedPosition(game);

export class MarkingForm {
  /** @type {{name: string, contents: string} | null} */
  #file = null;
  #submission = new Submission();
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
    };
    this.#draft = { ...blank, ...recallDraft("marking", {}) };
    const [code, game] = [query.get("code"), cardsOffering("mark").find(({ id }) => id === query.get("game"))?.id];
    if (code) this.#set({ source: "code", code });
    else if (game) this.#set({ source: "grid", game, ...(game !== this.#draft.game && { rules: {} }) });
    this.#position = typedPosition(this.#draft.game);
  }

  /** @param {Partial<Draft>} change */
  #set(change) {
    this.#submission.fault = "";
    rememberDraft("marking", Object.assign(this.#draft, change));
  }

  get #asked() {
    const { source, code, sheets, game, rules, text } = this.#draft;
    const answers = this.#file ? { file: this.#file.contents } : { text };
    if (source === "grid") return { game, ...this.#position.puzzle, ...this.#position.query, rules, ...answers };
    if (source === "sheets") return { sheets: sheets.slice(0, sheets.findLastIndex(Boolean) + 1), ...answers };
    return { ...(code.trim() && { code: codeIn(code) }), ...answers };
  }

  /** @param {(asked: object) => Promise<unknown>} mark */
  draw(mark) {
    const submit = () => this.#submission.run(() => mark(this.#asked));
    const go = { type: "submit", "aria-disabled": this.#submission.isBusy };
    return form(
      "form.mark-form",
      submit,
      h("div.mark-steps", null, this.#puzzle(), this.#answers()),
      h(
        "div.dock.stack",
        null,
        this.#submission.drawFault(),
        h("button.key.go.large", go, icon("check"), this.#submission.isBusy ? _("Marking…") : _("Mark the class")),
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
    const { sheets, text } = this.#draft;
    const last = lastSheets();
    const field = (/** @type {string} */ letter, /** @type {number} */ at) => {
      const set = (/** @type {string} */ codes) => this.#set({ sheets: sheets.with(at, codes) });
      return textField(_("Version {letter}", { letter }), sheets[at], set, { rows: 2, class: "mark-codes" });
    };
    const fill = (/** @type {NonNullable<typeof last>} */ saved) =>
      this.#set({
        sheets: LETTERS.map((_letter, at) => saved.versions[at]?.join("\n") ?? ""),
        text: text.trim() ? text : blankTable(saved),
      });
    return h(
      "div.stack",
      null,
      last && h("button.key", { onclick: () => fill(last) }, icon("print"), _("Use the last sheets saved")),
      // One empty field is always left, for another version.
      LETTERS.slice(0, Math.max(2, sheets.findLastIndex(Boolean) + 2)).map(field),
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
    const isFile = (/** @type {DragEvent} */ event) => event.dataTransfer?.types.includes("Files");
    const ondragover = (/** @type {DragEvent} */ event) => isFile(event) && event.preventDefault();
    const ondrop = (/** @type {DragEvent} */ event) => {
      const file = event.dataTransfer?.files[0];
      if (file) event.preventDefault();
      return file && this.#read(file);
    };
    const forget = () => {
      [this.#file, this.#submission.fault] = [null, ""];
    };
    return h(
      "section.stack.loose",
      { ondragover, ondrop },
      step(2, _("The class's answers")),
      fileKey([icon("plus"), _("Open a CSV, XLSX or ODS file")], ".csv,.tsv,.txt,.xlsx,.ods", (file) =>
        this.#read(file),
      ),
      this.#file
        ? h(
            "div.card.row",
            null,
            icon("check"),
            h("b.grow.clipped", { role: "status" }, this.#file.name),
            iconButton("close", _("Remove the file"), forget),
          )
        : h(
            "div.stack",
            null,
            textField(_("Or type or paste the names and answers"), this.#draft.text, (text) => this.#set({ text }), {
              rows: 5,
              placeholder,
              wrap: "off",
            }),
            h("small", null, advice),
          ),
    );
  }

  /** The server reads the bytes, so that every encoding comes out the same. @param {File} file */
  async #read(file) {
    this.#submission.fault = "";
    if (file.size > MOST_BYTES) {
      this.#submission.fault = _("This file is too large to mark. Copy the names and answers into a new one.");
      return;
    }
    const reader = new FileReader();
    await new Promise((resolve) => {
      reader.onloadend = resolve;
      reader.readAsDataURL(file.slice());
    });
    if (reader.error)
      this.#submission.fault = _("This file could not be opened. Close it in the spreadsheet, then try again.");
    else this.#file = { name: file.name, contents: String(reader.result).split(",")[1] ?? "" };
  }
}

/** @param {number} number @param {string} title */
function step(number, title) {
  return h("h2.row.mark-step", null, h("i.die", { "aria-hidden": true }, number), title);
}
