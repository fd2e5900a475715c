/** How a game is to be played. The device remembers mode, level and house rules; the school year is the player's. */

import { download, get, post } from "../../core/api.js";
import { chooseYear, playerSettings, playerYear } from "../../core/device.js";
import { h } from "../../core/dom.js";
import { _ } from "../../core/i18n.js";
import { ownKit } from "../../core/start.js";
import { recall, remember } from "../../core/storage.js";
import { boxOf } from "../../games/index.js";
import { choices, fileKey, toggle } from "../../ui/fields.js";
import {
  enigmaField,
  enigmaLevel,
  foldedRules,
  levelName,
  levels,
  notableRules,
  ruleFields,
  ruleSummary,
  skillField,
  teachesSkills,
  yearField,
} from "../../ui/house-rules.js";
import { iconButton } from "../../ui/icons.js";

/** @typedef {import("../../core/device.js").Rules} Rules */

export class Choices {
  /** @param {import("../../core/device.js").Card} card @param {number} [players] Some presets depend on it. */
  constructor(card, players = 1) {
    this.card = card;
    /** @type {{practice: boolean, level: string | null, year: string | null, rules: Rules}} */
    this.asked = recall(`choices:${card.id}`, { practice: true, level: null, year: null, rules: {} });
    if (teachesSkills(card)) this.asked.practice = false; // its hints are there anyway, with no warning
    this.#followPlayer();
    /** What the level and year stand for. @type {{level: string, rules: Rules}} */
    this.preset = { level: "", rules: {} };
    this.players = Math.min(players, card.most_players);
  }

  /** Another year brings its own level, as when it is tapped. */
  #followPlayer() {
    if (playerYear() !== this.asked.year) Object.assign(this.asked, { year: playerYear(), level: null });
  }

  /** The level that is shown is the one played, even if guests would have changed the default. */
  get request() {
    this.#followPlayer();
    const { level, year } = this.asked;
    return { ...this.asked, game: this.card.id, level: level ?? (year ? null : this.preset.level || null) };
  }

  /** Every rule in force. */
  get rules() {
    return { ...this.preset.rules, ...this.asked.rules };
  }

  async loadPreset() {
    this.#followPlayer();
    const { level, year, rules } = this.asked;
    const query = { level, year, players: this.players, skill: rules.skill, enigma: rules.enigma };
    this.preset = await get(`/api/games/${this.card.id}/rules`, query);
  }

  /** @param {Partial<Choices["asked"]>} change */
  #set(change) {
    Object.assign(this.asked, change);
    remember(`choices:${this.card.id}`, this.asked);
  }

  /** @param {string} name @param {import("../../core/device.js").Value} value */
  #setRule(name, value) {
    const { [name]: _before, ...others } = this.asked.rules;
    this.#set({ rules: value === this.preset.rules[name] ? others : { ...others, [name]: value } });
  }

  /** @param {string | null} level @param {string | null} year */
  async #setLevel(level, year) {
    const before = this.preset.rules;
    this.#set({ level, year });
    await this.loadPreset();
    // The latest wish wins: a level that sets a rule takes it back from the house rules.
    const kept = Object.entries(this.asked.rules).filter(([name]) => before[name] === this.preset.rules[name]);
    this.#set({ rules: Object.fromEntries(kept) });
  }

  /** A skill brings its own signs and number of dice. */
  skill() {
    return skillField([this.card], this.asked.rules.skill, (skill) => {
      this.#set({ rules: { skill } });
      return this.loadPreset();
    });
  }

  enigma() {
    const { enigma, ...others } = this.asked.rules;
    return enigmaField([this.card], enigma, (isOn) => {
      this.#set({ rules: isOn ? { ...others, enigma: true } : others, level: enigmaLevel(this.asked.level) });
      return this.loadPreset();
    });
  }

  mode() {
    return !teachesSkills(this.card) && modeField(this.asked.practice, (practice) => this.#set({ practice }));
  }

  level() {
    const chosen = this.asked.level ?? this.preset.level;
    const { options } = this.card;
    const setsRules = notableRules(options, this.preset.rules).length > 0;
    return h(
      "div.field",
      null,
      choices(_("Level"), levels(this.card, this.rules.enigma), chosen, (level) =>
        this.#setLevel(level, this.asked.year),
      ),
      setsRules && ruleSummary(options, this.rules),
    );
  }

  year() {
    return yearField(this.asked.year, (year) => Promise.all([chooseYear(year), this.#setLevel(null, year)]));
  }

  /** What Play would start, in a few words. */
  get summary() {
    const { level, year, practice, rules } = this.asked;
    return [
      year,
      levelName(this.card, level ?? this.preset.level),
      !teachesSkills(this.card) && (practice ? _("Practice") : _("Match")),
      Object.keys(rules).some((name) => name !== "skill" && name !== "enigma") && _("House rules"),
    ].filter(Boolean);
  }

  clock() {
    const seconds = this.card.options.find(({ name }) => name === "seconds");
    const usual = this.preset.rules.seconds || seconds?.default;
    if (!usual || this.rules.enigma || playerSettings().no_timer) return null;
    return toggle(_("With the hourglass"), this.rules.seconds !== 0, (isOn) =>
      this.#setRule("seconds", isOn ? usual : 0),
    );
  }

  houseRules() {
    const { skill, enigma, ...own } = this.asked.rules;
    const changed = Object.keys(own).length;
    const fields = [
      ruleFields(this.card.options, this.rules, (name, value) => this.#setRule(name, value)),
      boxOf(this.card).takesKit && this.#kit(),
      h(
        "button.key",
        { disabled: !changed, onclick: () => this.#set({ rules: skill ? { skill } : enigma ? { enigma } : {} }) },
        _("Back to the usual rules"),
      ),
    ];
    return foldedRules(fields, changed);
  }

  #kit() {
    const kit = ownKit();
    const load = async (/** @type {File} */ file) => {
      const { text } = await post("/api/kit", file);
      remember("kit", { name: file.name, text });
    };
    return h(
      "div.line",
      null,
      h(
        "span.grow",
        null,
        _("Your own dice and tiles"),
        kit
          ? h("small.clipped", null, kit.name)
          : h(
              "small",
              null,
              h("button.link", { onclick: () => download("/api/kit", "kit.toml") }, _("A kit file to edit")),
            ),
      ),
      kit
        ? iconButton("close", _("Remove {name}", kit), () => remember("kit", null))
        : fileKey(_("Open"), ".toml,.txt", load),
    );
  }
}

/** @param {boolean} practice @param {(practice: boolean) => unknown} set */
export function modeField(practice, set) {
  /** @type {[boolean, string][]} */
  const modes = [
    [true, _("Practice")],
    [false, _("Match")],
  ];
  const meaning = practice
    ? _("Every answer judged at once. A hint costs the record.")
    : _("No help: the rules of the box.");
  return h("div.field", null, choices(_("How to play"), modes, practice, set), h("small", null, meaning));
}
