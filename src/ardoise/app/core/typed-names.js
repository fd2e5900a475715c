/**
 * Players' names in this browser's storage. Seats are remembered by id, but a name may have been typed into a list.
 *
 * @typedef {import("./device.js").Player} Player
 */

import { recall, remember } from "./storage.js";

/** What is stored with people's names in it, and the fields that hold them. A new such thing belongs here. */
const LISTS = {
  sheets: ["names", "split", "merge"],
  "draft:last-sheets": ["names"],
  "draft:class": ["text", "split", "merge"],
  "draft:marking": ["text", "split", "merge"],
  teams: ["name"],
};
const EARLIER = "earlier-names";
const RUBBED_OUT = "???";

/** @returns {Record<string, string[]>} By player. */
const earlierNames = () => recall(EARLIER, {});

/** Before a player is renamed, since a list may still hold the old name when they are deleted. @param {Player} player */
export function keepEarlierName({ id, name }) {
  const earlier = earlierNames();
  remember(EARLIER, { ...earlier, [id]: [...new Set([...(earlier[id] ?? []), name])] });
}

/** @param {Player[]} players Those who are still on this device. */
export function dropEarlierNames(players) {
  const all = Object.entries(earlierNames());
  const kept = all.filter(([player]) => players.some(({ id }) => id === player));
  if (kept.length < all.length) remember(EARLIER, Object.fromEntries(kept));
}

/** Blanks every name that a player has had, but not one that somebody else bears. Lists keep their order and length.
 * @param {Player} player @param {Player[]} others */
export function rubOut(player, others) {
  const names = [player.name, ...(earlierNames()[player.id] ?? [])];
  const theirs = names.filter((name) => !others.some((other) => isSameName(other.name, name)));
  dropEarlierNames(others);
  for (const [list, fields] of Object.entries(LISTS)) {
    const stored = recall(list, null);
    const blank = (/** @type {string} */ field, /** @type {unknown} */ value) =>
      fields.includes(field) ? without(value, theirs) : value;
    if (stored) remember(list, JSON.parse(JSON.stringify(stored), blank));
  }
}

/** @param {string} one @param {string} other */
export const isSameName = (one, other) => one.trim().localeCompare(other.trim(), "fr", { sensitivity: "accent" }) === 0;

/** @param {unknown} value A text, or several. @param {string[]} names @returns {unknown} */
function without(value, names) {
  if (Array.isArray(value)) return value.map((each) => without(each, names));
  if (typeof value !== "string") return value;
  return names.reduce((text, name) => {
    const spelt = name.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
    const whole = new RegExp(`(^|[^\\p{L}\\p{N}])${spelt}(?![\\p{L}\\p{N}])`, "giu");
    return text.replace(whole, `$1${RUBBED_OUT}`);
  }, value.normalize());
}
