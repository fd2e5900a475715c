/** Texts are written in English. Their French comes from the catalogue that the server shares with us. */

import { recall, remember } from "./storage.js";
import { transport } from "./transport.js";

/** @typedef {"en" | "fr"} Language */

const FRENCH_PLURALS = new Intl.PluralRules("fr");

/** @returns {Language} */
function browserLanguage() {
  return navigator.languages
    .find((name) => /^(fr|en)/i.test(name))
    ?.toLowerCase()
    .startsWith("fr")
    ? "fr"
    : "en";
}

/** @type {Language} */
export let language = recall("language", browserLanguage());
/** @type {Record<string, string[]>} */
let french = {};

export async function loadCatalogue() {
  document.documentElement.lang = language;
  if (language !== "fr" || Object.keys(french).length > 0) return;
  french = await (await transport.request({ method: "GET", address: "/api/catalogue" })).json();
}

/** @param {Language} chosen */
export function chooseLanguage(chosen) {
  language = chosen;
  remember("language", chosen);
  return loadCatalogue();
}

/** A number with a true minus sign. @param {number} value */
export const number = (value) => String(value).replace("-", "−");

/** A change of score: +2, −4 or 0. @param {number} value */
export const signed = (value) => (value > 0 ? `+${value}` : number(value));

/** @param {string} template @param {Record<string, unknown>} blanks */
function fill(template, blanks) {
  return template.replace(/\{(\w+)\}(\.?)/g, (_whole, name, stop) => {
    const text = typeof blanks[name] === "number" ? number(blanks[name]) : String(blanks[name]);
    return text.endsWith(".") ? text : text + stop; // "Lucas B." ends a sentence by itself
  });
}

/** @param {string} english @param {Record<string, unknown>} [blanks] */
export function _(english, blanks = {}) {
  return fill((language === "fr" && french[english]?.[0]) || english, blanks);
}

/** A text that agrees with `count`, which fills the blank `{count}`.
 * @param {string} one @param {string} several @param {number} count @param {Record<string, unknown>} [blanks] */
export function ngettext(one, several, count, blanks = {}) {
  const form = ["one", "many", "other"].indexOf(FRENCH_PLURALS.select(count));
  const english = Math.abs(count) === 1 ? one : several;
  return fill((language === "fr" && french[one]?.[form]) || english, { count, ...blanks });
}

/** "8, 5 and 3". @param {(string | number)[]} items */
export const listing = (items) => new Intl.ListFormat(language === "fr" ? "fr" : "en-GB").format(items.map(String));

/** "2:05". @param {number} milliseconds */
export function minutesAndSeconds(milliseconds) {
  const seconds = Math.max(0, Math.ceil(milliseconds / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** Keeps each calculation of a sentence on one line, unless it is too long for a phone's. @param {string} text */
export function unbroken(text) {
  const keepWhole = (/** @type {string} */ sum) => (sum.length > 32 ? sum : sum.replaceAll(" ", "\u00a0"));
  return text.replace(/[\d()]+( [+−×÷=<>] [\d()]+)+/g, keepWhole);
}

/** How each sign is printed. @type {Record<string, string>} */
export const PRINTED_SIGNS = { "+": "+", "-": "−", "*": "×", "/": "÷" };

/** @param {string} text */
export const printSigns = (text) => text.replace(/[-*/]/g, (sign) => PRINTED_SIGNS[sign]);

/** The sign, among + - * /, that a typed character stands for. @param {string} character */
export function typedSign(character) {
  const spellings = { "+": "+", "-": "-−–—", "*": "*xX×·", "/": "/:÷" };
  return Object.entries(spellings).find(([, all]) => character.length === 1 && all.includes(character))?.[0] ?? null;
}

/** @param {string} sign One of + - * / */
export function signName(sign) {
  return { "+": _("plus"), "-": _("minus"), "*": _("times"), "/": _("divided by") }[sign] ?? sign;
}
