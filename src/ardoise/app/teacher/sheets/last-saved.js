/**
 * The sheets last saved on this device, so that marking them needs no code to be typed.
 *
 * @typedef {{versions: string[][], numbers: number[], names: string[], at?: number}} LastSheets `numbers` are the
 *   puzzles that can be marked, and `at` is when they were saved.
 */

import { post } from "../../core/api.js";
import { cardOf } from "../../core/device.js";
import { _ } from "../../core/i18n.js";
import { recallDraft, rememberDraft } from "../../core/storage.js";
import { LETTERS } from "../fields.js";

/** @returns {LastSheets | null} */
export const lastSheets = () => recallDraft("last-sheets", null);

/** @param {object} order What `/api/sheets` was asked. */
export async function keepSheets(order) {
  const { puzzles, names } = await post("/api/sheets/contents", order);
  const count = "versions" in order ? Number(order.versions) : 1;
  const each = puzzles.length / count;
  const codes = puzzles.map(({ code }) => code);
  const versions = Array.from({ length: count }, (_none, at) => codes.slice(at * each, (at + 1) * each));
  const numbers = puzzles
    .slice(0, each)
    .flatMap(({ game }, at) => (cardOf(game).offers.includes("mark") ? at + 1 : []));
  if (numbers.length > 0) rememberDraft("last-sheets", { versions, numbers, names, at: Date.now() });
}

/** A row for each pupil, waiting for the answers. @param {LastSheets} sheets */
export function blankTable({ versions, numbers, names }) {
  const row = (/** @type {string} */ name, /** @type {string} */ version, /** @type {string[]} */ cells) =>
    [name, ...(versions.length > 1 ? [version] : []), ...cells].join(" ; ");
  const headings = numbers.map((number) => _("Puzzle {number}", { number }));
  const pupils = names.map((name, at) => row(name, LETTERS[at % versions.length], [""]));
  return [row(_("Pupil"), _("Version"), headings), ...pupils].join("\n");
}
