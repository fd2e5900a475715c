/** What is to be printed. A device remembers it, class list included; the address's own choices win. */

import { get } from "../../core/api.js";
import { cardOf } from "../../core/device.js";
import { h } from "../../core/dom.js";
import { _, ngettext } from "../../core/i18n.js";
import { ownKit } from "../../core/start.js";
import { recall, remember } from "../../core/storage.js";
import { boxOf, cardsOffering, firstOfEachBox } from "../../games/index.js";
import { picture } from "../../games/pictures.js";
import { asOptions, choices, numberField, textField, toggle } from "../../ui/fields.js";
import {
  enigmaField,
  enigmaLevel,
  foldedRules,
  levels,
  notableRules,
  ruleFields,
  ruleSummary,
  skillField,
  YEARS,
  yearField,
} from "../../ui/house-rules.js";
import { loadRolls } from "../class/roll.js";
import { gameOfSkills, usualPaper } from "../fields.js";
import { ClassTable } from "../reading/class-table.js";
import { tableFields } from "../reading/fields.js";
import { drawReading } from "../reading/view.js";

/** @typedef {import("../../core/dom.js").Child} Child */

const MOST_PUZZLES = 200;
/** Rules of a match, which mean nothing on paper. */
const NOT_ON_PAPER = ["seconds", "goal", "rounds", "round-each", "penalty", "swaps"];

const usualChoices = () => ({
  isKit: false,
  game: cardsOffering("print")[0].id,
  year: /** @type {string | null} */ (null),
  level: /** @type {string | null} */ (null),
  rules: /** @type {import("../../core/device.js").Rules} */ ({}),
  count: 2,
  perPage: 2,
  versions: 1,
  key: true,
  title: "",
  /** A class's list, in place of the typed one. */
  roll: "",
  names: "",
  corrections: /** @type {import("../reading/class-table.js").Corrections} */ ({}),
  players: 4,
  paper: usualPaper(),
  seed: newSeed(),
});
/** @typedef {ReturnType<typeof usualChoices>} Asked */

const newSeed = () => Math.random().toString(36).slice(2);

export class PrintForm {
  /** @type {import("../class/roll.js").Roll[]} */
  #rolls = [];

  /** @param {URLSearchParams} query @param {import("../series/library.js").Series | null} series */
  constructor(query, series) {
    /** @type {Asked} */
    this.asked = { ...usualChoices(), ...recall("sheets", {}), seed: newSeed() };
    const [game, year, title] = ["game", "year", "title"].map((name) => query.get(name));
    this.codes =
      series?.puzzles.map(({ code }) => code) ?? (query.get("codes") ?? "").split(",").filter((code) => code.trim());
    this.headings = series?.puzzles.map(({ label }) => label);
    if (game) Object.assign(this.asked, { game: cardOf(game).id, rules: {}, isKit: false });
    if (year)
      Object.assign(this.asked, {
        year: YEARS.find((one) => one.toLowerCase() === year.toLowerCase()) ?? null,
        level: null,
        rules: {},
      });
    const skill = query.get("skill");
    const practice = { level: null, rules: { skill }, isKit: false, count: 8, perPage: 4 };
    if (skill) Object.assign(this.asked, { game: gameOfSkills(), ...practice });
    if (title !== null || this.codes.length) this.asked.title = title ?? series?.title ?? "";
    if (this.codes.length) this.asked.isKit = false;
    const typed = { text: this.asked.names, corrections: this.asked.corrections };
    this.list = new ClassTable("/api/class-list", typed, ({ text, corrections }) =>
      this.#set({ names: text, corrections }),
    );
    /** What the level and year stand for. @type {{level: string, rules: Asked["rules"]}} */
    this.preset = { level: "", rules: {} };
  }

  get deals() {
    return !this.asked.isKit && this.codes.length === 0;
  }

  get hasKey() {
    return !this.asked.isKit && this.asked.key;
  }

  /** The request, and a name for its file. */
  order() {
    const { isKit, game, year, level, rules, count, perPage, versions, key, title, players, paper, seed } = this.asked;
    const both = { paper, kit: ownKit()?.text };
    const { box } = cardOf(game);
    if (isKit) return { path: `/api/kits/${box}`, body: { ...both, players }, name: `kit-${box}` };
    const puzzles = this.deals
      ? { game, year, level, rules, count, versions, seed }
      : { codes: this.codes, headings: this.headings };
    const name = [_("sheets"), ...(this.deals ? [game, year] : [])].filter(Boolean).join("-");
    return {
      path: "/api/sheets",
      body: { ...both, ...puzzles, "per-page": perPage, key, title, pupils: this.#pupils },
      name,
    };
  }

  /** @param {URLSearchParams} query */
  async loadRolls(query) {
    this.#rolls = await loadRolls(query);
    if (query.has("class")) this.asked.roll = query.get("pupils") ? "asked" : `${query.get("class")}`;
  }

  get #roll() {
    return this.#rolls.find(({ id }) => id === this.asked.roll);
  }

  get #pupils() {
    if (this.#roll) return this.#roll.pupils.map(({ label }) => label);
    return this.list.isEmpty ? [] : (this.list.reading?.pupils.map(({ name }) => name) ?? []);
  }

  /** Waits for the class list to be read. A file does not outlive its tab, so its names are kept as text. */
  async settle() {
    if (this.asked.isKit || this.#roll) return;
    await this.list.check();
    if (this.list.file) this.list.replace({ text: this.#pupils.join("\n"), corrections: {} }, this.list.file);
  }

  redeal() {
    this.#set({ seed: newSeed() });
  }

  async loadPreset() {
    const wish = () => [
      this.asked.game,
      this.asked.level,
      this.asked.year,
      this.asked.rules.skill,
      this.asked.rules.enigma,
    ];
    const [game, level, year, skill, enigma] = wish();
    const preset = await get(`/api/games/${game}/rules`, { level, year, skill, enigma });
    if (wish().join() === [game, level, year, skill, enigma].join()) this.preset = preset;
  }

  /** @param {Partial<Asked>} change */
  #set(change) {
    remember("sheets", Object.assign(this.asked, change));
  }

  /** Another game, skill, level or year brings its own rules. @param {Partial<Asked>} change */
  #choose(change) {
    const { skill, enigma } = change.game ? /** @type {Asked["rules"]} */ ({}) : this.asked.rules;
    this.#set({ rules: skill ? { skill } : enigma ? { enigma } : {}, ...change });
    return this.loadPreset();
  }

  draw() {
    const { isKit, paper } = this.asked;
    /** @type {[boolean, string][]} */
    const things = [
      [false, _("Worksheets")],
      [true, _("A game to cut out")],
    ];
    /** @type {[string, string][]} */
    const papers = [
      ["a4", "A4"],
      ["letter", "Letter"],
    ];
    return [
      this.codes.length ? this.#series() : choices(_("What to print"), things, isKit, (isKit) => this.#set({ isKit })),
      h(
        "div.print-form",
        { key: isKit ? "kit" : "sheets" },
        isKit ? this.#kit() : [this.deals && this.#puzzles(), this.#pages()],
      ),
      choices(_("Paper"), papers, paper, (paper) => this.#set({ paper })),
    ];
  }

  #series() {
    const count = ngettext("{count} chosen puzzle", "{count} chosen puzzles", this.codes.length);
    return h("div.card.line", null, h("strong", null, count), h("a.pill", { href: "/sheets" }, _("Other puzzles")));
  }

  /** @param {[string, string][]} games @param {string} chosen */
  #games(games, chosen) {
    /** @type {[string, Child][]} */
    const options = games.map(([id, title]) => [id, [picture(id), h("span", null, title)]]);
    return h(
      "div.print-games",
      null,
      choices(_("Game"), options, chosen, (game) => this.#choose({ game })),
    );
  }

  #kit() {
    const { game, players } = this.asked;
    const firsts = firstOfEachBox(cardsOffering("kit"));
    const chosen = firsts.find(({ box }) => box === cardOf(game).box) ?? firsts[0];
    return [
      this.#games(
        firsts.map((card) => [card.id, boxOf(card).title]),
        chosen.id,
      ),
      numberField(_("Players at a table"), players, (players) => this.#set({ players }), { low: 1, high: 8 }),
      h("small", null, _("Print at 100%, on one side of thick paper.")),
    ];
  }

  #puzzles() {
    const { game, year, level, rules, count, versions } = this.asked;
    const options = cardOf(game).options.filter(({ name }) => !NOT_ON_PAPER.includes(name));
    const fields = ruleFields(options, { ...this.preset.rules, ...rules }, (name, value) =>
      this.#set({ rules: { ...rules, [name]: value } }),
    );
    return [
      this.#games(
        cardsOffering("print").map(({ id, title }) => [id, title]),
        game,
      ),
      skillField([cardOf(game)], rules.skill, (skill) => this.#choose({ rules: { skill } })),
      enigmaField([cardOf(game)], rules.enigma, (enigma) =>
        this.#choose({ rules: enigma ? { enigma } : {}, level: enigmaLevel(level) }),
      ),
      yearField(year, (year) => this.#choose({ year, level: null })),
      choices(_("Level"), levels(cardOf(game), rules.enigma), level ?? this.preset.level, (level) =>
        this.#choose({ level }),
      ),
      notableRules(options, this.preset.rules).length > 0 && ruleSummary(options, { ...this.preset.rules, ...rules }),
      foldedRules(fields),
      numberField(_("Puzzles for each pupil"), count, (count) => this.#set({ count }), { low: 1, high: MOST_PUZZLES }),
      choices(_("Versions, for neighbours"), asOptions([1, 2, 3, 4]), versions, (versions) => this.#set({ versions })),
    ];
  }

  #pages() {
    const { game, perPage, key, title, names } = this.asked;
    this.list.follow();
    /** @type {[string, string][]} */
    const rolls = this.#rolls.map(({ id, title }) => [id, title]);
    rolls.push(["", _("Another list")]);
    const sizes = [1, 2, 4].filter((size) => !this.deals || size <= cardOf(game).most_on_a_page);
    return [
      choices(_("Puzzles on a page"), asOptions(sizes), Math.min(perPage, ...sizes.slice(-1)), (perPage) =>
        this.#set({ perPage }),
      ),
      toggle(_("With the answer key"), key, (key) => this.#set({ key })),
      textField(_("Title of the sheet"), title, (title) => this.#set({ title }), { maxlength: 120 }),
      this.#rolls.length > 0 &&
        choices(_("A copy for each of"), rolls, this.#roll?.id ?? "", (roll) => this.#set({ roll })),
      !this.#roll &&
        tableFields(
          this.list,
          (file) => this.list.open(file),
          textField(_("Pupils' names, one a line"), names, (names) => this.list.type(names), {
            rows: 4,
            placeholder: _("Paste your class list to give each pupil a copy."),
          }),
        ),
      !this.#roll && drawReading(this.list, { hasAnswers: false }),
    ];
  }
}
