/** The controls for levels, school years and house rules, drawn from what the server says of each game. */

import { h } from "../core/dom.js";
import { _, PRINTED_SIGNS, signName } from "../core/i18n.js";
import { asOptions, choices, fieldset, menu, numberField, toggle } from "./fields.js";

/**
 * @typedef {import("../core/device.js").Option} Option
 * @typedef {import("../core/device.js").Rules} Rules
 * @typedef {import("../core/device.js").Value} Value
 * @typedef {import("../core/device.js").Year} Year
 */

/** @type {Year[]} */
export const YEARS = ["CP", "CE1", "CE2", "CM1", "CM2", "6e", "5e"];

/** The years that these pupils are in, youngest first. @param {{year?: string | null}[]} pupils */
export const yearsOf = (pupils) => YEARS.filter((year) => pupils.some((pupil) => pupil.year === year));

/** @returns {[string, string][]} */
export const gradedLevels = () => [
  ["easy", _("Easy")],
  ["medium", _("Medium")],
  ["hard", _("Hard")],
];

/** @param {import("../core/device.js").Card} [card] Where they are one game's.
 * @param {unknown} [forEnigmas] None is dealt as the pieces fall.
 * @returns {[string, string][]} */
export const levels = (card, forEnigmas = false) =>
  forEnigmas ? gradedLevels() : [...gradedLevels(), ["rulebook", card?.rulebook_level ?? _("As they fall")]];

/** @param {import("../core/device.js").Card} card @param {string | null | undefined} level */
export const levelName = (card, level) => levels(card).find(([id]) => id === level)?.[1];

/** The level that was chosen, if there are enigmas of it. @param {string | null} level */
export const enigmaLevel = (level) => (gradedLevels().some(([id]) => id === level) ? level : null);

/** @returns {[string, string][]} */
export const botLevels = () => [
  ["beginner", _("Beginner")],
  ["regular", _("Regular")],
  ["expert", _("Expert")],
];

/** @param {Option[]} options @param {Rules} values Where one is missing, the default shows.
 * @param {(name: string, value: Value) => unknown} set */
export function ruleFields(options, values, set) {
  return options
    .filter((option) => !isSkill(option) && !isEnigma(option))
    .map((option) => ruleField(option, values[option.name] ?? option.default, (v) => set(option.name, v)));
}

/** @param {import("../core/dom.js").Child} fields @param {number} [changed] How many differ from the usual. */
export function foldedRules(fields, changed = 0) {
  const summary = h("summary", null, _("House rules"), changed > 0 && h("span.chip", null, changed));
  return h("details.card", null, summary, h("div.stack.loose", null, fields));
}

/** These two house rules have fields of their own, in plain sight. @param {Option} option */
const isSkill = ({ name }) => name === "skill";
/** @param {Option} option */
const isEnigma = ({ name }) => name === "enigma";

/** @param {import("../core/device.js").Card} card */
export const hasEnigmas = (card) => card.offers.includes("enigma");

/** Nothing, unless one of these games has enigmas. @param {import("../core/device.js").Card[]} cards
 * @param {unknown} isOn @param {(isOn: boolean) => unknown} set */
export function enigmaField(cards, isOn, set) {
  const option = cards.find(hasEnigmas)?.options.find(isEnigma);
  return option && h("div.card", null, toggle(option.label, Boolean(isOn), set, option.help));
}

/** Such a game is always played as practice. @param {import("../core/device.js").Card} card */
export const teachesSkills = (card) => card.options.some(isSkill);

/** Nothing, unless one of these games teaches skills. @param {import("../core/device.js").Card[]} cards
 * @param {Value | null | undefined} chosen @param {(skill: string) => unknown} choose */
export function skillField(cards, chosen, choose) {
  const option = cards.flatMap(({ options }) => options).find(isSkill);
  return option && menu(option.label, Object.entries(option.choices), String(chosen ?? option.default), choose);
}

/** @param {Option} option @param {Value} value @param {(value: Value) => unknown} set */
function ruleField(option, value, set) {
  if (option.kind === "switch") return toggle(option.label, Boolean(value), set, option.help);
  if (option.kind === "choice") return choices(option.label, Object.entries(option.choices), String(value), set);
  if (option.kind === "signs") return signsField(option.label, String(value), set);
  const help = [option.help, option.zero && _("0: {meaning}", { meaning: option.zero })].filter(Boolean).join(" · ");
  const setAllowed = (/** @type {number} */ number) => set(number && Math.max(number, option.low));
  return numberField(option.label, Number(value), setAllowed, {
    low: option.zero ? 0 : option.low,
    high: option.high,
    help,
  });
}

/** @param {string} label @param {string} allowed @param {(signs: string) => unknown} set */
function signsField(label, allowed, set) {
  const all = Object.keys(PRINTED_SIGNS);
  const key = (/** @type {string} */ sign) => {
    const toggled = all.filter((other) => allowed.includes(other) !== (other === sign)).join("");
    const props = { "aria-pressed": allowed.includes(sign), "aria-label": signName(sign) };
    return h("button.key.sign", { ...props, onclick: () => toggled && set(toggled) }, PRINTED_SIGNS[sign]);
  };
  return fieldset(label, h("div.keys", null, all.map(key)));
}

/** That an enigma has no clock goes without saying. @param {Option[]} options @param {Rules} values */
export const notableRules = (options, values) =>
  options
    .filter((option) => !isEnigma(option) && !(values.enigma && option.name === "seconds" && !values.seconds))
    .filter((option) => option.always_shown || (values[option.name] ?? option.default) !== option.default);

/** The rules that differ from the usual ones, and those always shown, in words. @param {Option[]} options @param {Rules} values */
export function ruleSummary(options, values) {
  const changed = notableRules(options, values);
  const enigma = values.enigma && options.find(isEnigma)?.label;
  if (changed.length === 0) return h("small", null, enigma || _("The usual rules"));
  const line = (/** @type {Option} */ option) =>
    h(
      "li",
      null,
      h(
        "small",
        null,
        _("{rule}: {value}", { rule: option.label, value: inWords(option, values[option.name] ?? option.default) }),
      ),
    );
  return h("ul.plain", null, enigma && h("li", null, h("small", null, enigma)), changed.map(line));
}

/** @param {Option} option @param {Value} value */
export function inWords(option, value) {
  if (option.kind === "switch") return value ? _("yes") : _("no");
  if (option.kind === "choice") return option.choices[String(value)];
  if (option.kind === "signs") return [...String(value)].map((sign) => PRINTED_SIGNS[sign]).join(" ");
  return (value === 0 && option.zero) || value;
}

/** @returns {[Year | null, string][]} */
export const yearOptions = () => [[null, _("Any year")], ...asOptions(YEARS)];

/** @param {string | null} chosen @param {(year: Year | null) => unknown} choose */
export const yearField = (chosen, choose) =>
  choices(_("French school year"), yearOptions(), /** @type {Year | null} */ (chosen), choose);
