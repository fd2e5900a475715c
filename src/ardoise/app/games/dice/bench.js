/**
 * The calculation in the making: a die, a sign and a die become a chip, which combines with dice and other chips.
 * A bench is never changed in place, so undoing is going back to an earlier one.
 *
 * @typedef {import("./calculation.js").Calculation} Calculation
 * @typedef {object} Bench
 * @property {Calculation | null} held What the next sign will follow.
 * @property {string | null} sign
 * @property {Calculation[]} aside Chips that wait to be joined.
 * @property {string | null} stated The digits after "=", once it has been pressed.
 */

import { PRINTED_SIGNS } from "../../core/i18n.js";
import { cellsOf, written } from "./calculation.js";

/** @type {Bench} */
export const EMPTY = { held: null, sign: null, aside: [], stated: null };

/** @param {Bench} bench */
export const usedCells = ({ held, aside }) => [...aside, ...(held ? [held] : [])].flatMap(cellsOf);

/** Takes a die, or a chip that was set aside. @param {Bench} bench @param {Calculation} piece @returns {Bench} */
export function take({ held, sign, aside }, piece) {
  const others = aside.filter((chip) => chip !== piece);
  if (held && sign) return { ...EMPTY, aside: others, held: { left: held, sign, right: piece } };
  // A lone die with no sign was a change of mind; a chip is work to keep.
  return { ...EMPTY, aside: held && "sign" in held ? [...others, held] : others, held: piece };
}

/** Lets go of a lone die. @param {Bench} bench @returns {Bench} */
export const drop = ({ aside }) => ({ ...EMPTY, aside: aside.slice(0, -1), held: aside.at(-1) ?? null });

/** @param {Bench} bench */
export function benchText({ held, sign, stated }) {
  if (!held) return "";
  if (sign) return `${"sign" in held ? `(${written(held)})` : written(held)} ${PRINTED_SIGNS[sign]} `;
  return stated ? `${written(held)} = ${stated}` : written(held);
}
