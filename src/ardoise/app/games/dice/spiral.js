/** Escargot's tray: the dice along their spiral, with a slot for a sign between each two. */

import { h } from "../../core/dom.js";
import { _, PRINTED_SIGNS, signName, typedSign } from "../../core/i18n.js";
import { valueText } from "./calculation.js";
import { face } from "./tray.js";

/** @import {Board} from "./board.js" */

/** @typedef {Pick<Board, "grid" | "spiral" | "rules" | "given">} SpiralBoard */

export const SLOTS = 14;
const LONGEST_BADGE = 4;

/** What each slot holds, with "" for an empty one. @param {string | null} [written] With `?` for those. */
export const slotsOf = (written) => [...(written ?? "").padEnd(SLOTS, "?")].map((sign) => sign.replace("?", ""));

/** The running total after each sign, up to the first empty slot. @param {SpiralBoard} board @param {string[]} signs */
export function runningTotals({ grid, spiral }, signs) {
  const dice = (spiral ?? []).map((cell) => ({ cell, face: grid[cell] }));
  /** @type {import("./calculation.js").Calculation} */
  let chain = dice[0];
  const totals = [];
  for (let slot = 0; slot < SLOTS && signs[slot]; slot++) {
    chain = { left: chain, sign: signs[slot], right: dice[slot + 1] };
    totals.push(valueText(chain));
  }
  return totals;
}

/** The signs of a written solution, in order. @param {string} text */
export const signsIn = (text) => [...text.split("=")[0]].flatMap((character) => typedSign(character) ?? []);

/** Dice sit on the even rows and columns of a 7×7 grid, and slots between them. @param {number} cell @param {number} next */
function between(cell, next) {
  return { "grid-row": (cell >> 2) + (next >> 2) + 1, "grid-column": (cell % 4) + (next % 4) + 1 };
}

/** A warning only, which spares a player thirteen more signs: the verdict is the referee's.
 * @param {SpiralBoard} board @param {string} total */
export const isOffLimits = ({ rules }, total) => total === "?" || (rules?.results === "whole" && /\D/.test(total));

/** A long total would hide its neighbours. The slate shows it whole once its slot is chosen.
 * @param {SpiralBoard} board @param {string} total */
function totalBadge(board, total) {
  const shown = total.length > LONGEST_BADGE ? [h("span.unseen", null, total), "…"] : total;
  return h("span.total", { class: { barred: isOffLimits(board, total) } }, h("span.unseen", null, " = "), shown);
}

/** @param {SpiralBoard} board @param {string[]} [written] An enigma's given signs show without it.
 * @param {{at?: number | null, choose?: (slot: number) => unknown}} [entry] The slot being filled, and how to pick another. */
export function spiralTray(board, written = [], { at, choose } = {}) {
  const { grid } = board;
  const given = slotsOf(board.given);
  const signs = given.map((sign, slot) => written[slot] || sign);
  const spiral = board.spiral ?? [];
  const totals = runningTotals(board, signs);
  const die = (/** @type {number} */ cell, /** @type {number} */ index) =>
    h(
      "i.die",
      { style: between(cell, cell), class: { green: index === SLOTS + 1, on: index === totals.length } },
      face(grid[cell]),
      totals[index - 1] && totalBadge(board, totals[index - 1]),
    );
  const slot = (/** @type {number} */ index) => {
    const style = between(spiral[index], spiral[index + 1]);
    const sign = index === SLOTS ? "=" : PRINTED_SIGNS[signs[index]];
    const looks = { filled: sign, given: board.given && (index === SLOTS || signs[index] === given[index]) && sign };
    if (!choose || index === SLOTS || given[index])
      return h("span.slot", { style, class: { ...looks, lit: index === at } }, sign);
    const name = _("Sign {number}: {sign}", {
      number: index + 1,
      sign: signs[index] ? signName(signs[index]) : _("empty"),
    });
    const state = { "aria-label": name, "aria-current": index === at, tabindex: -1 };
    return h("button.slot", { style, class: looks, ...state, onclick: () => choose(index) }, sign);
  };
  const groove = spiral.map((cell) => `${cell % 4},${cell >> 2}`).join(" ");
  return h(
    "div.tray.dice-spiral",
    { role: "group", "aria-label": _("The spiral"), class: { enigma: board.given } },
    h("svg", { viewBox: "0 0 3 3", "aria-hidden": true }, h("polyline", { points: groove })),
    spiral.map((cell, index) => [die(cell, index), index <= SLOTS && slot(index)]),
  );
}
