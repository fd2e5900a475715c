/**
 * A calculation made by tapping. It is only written and worked out here: judging it is the server's job.
 *
 * @typedef {{cell: number, face: number}} Die
 * @typedef {{left: Calculation, sign: string, right: Calculation}} Step
 * @typedef {Die | Step} Calculation
 * @typedef {[bigint, bigint]} Fraction
 */

import { PRINTED_SIGNS, printSigns } from "../../core/i18n.js";

/** @param {Calculation} calculation @returns {number[]} */
export function cellsOf(calculation) {
  return "cell" in calculation ? [calculation.cell] : [...cellsOf(calculation.left), ...cellsOf(calculation.right)];
}

/** @param {Calculation} calculation */
const binding = (calculation) => ("cell" in calculation ? 3 : "*/".includes(calculation.sign) ? 2 : 1);

/** With the brackets that keep the steps in the order of the taps. @param {Calculation} calculation @returns {string} */
export function written(calculation) {
  if ("cell" in calculation) return String(calculation.face);
  const { left, sign, right } = calculation;
  const before = binding(left) < binding(calculation) ? `(${written(left)})` : written(left);
  const after = binding(right) <= binding(calculation) ? `(${written(right)})` : written(right);
  return `${before} ${PRINTED_SIGNS[sign]} ${after}`;
}

/** A typed answer with its signs as they are printed. @param {string} typed */
export function tidied(typed) {
  const printed = printSigns(typed).replace(/([\d)]) *x/gi, "$1×");
  return printed.replace(/([\d)]) *([+−×÷=]) */g, "$1 $2 ");
}

/** A denominator of 0 stands for a division by zero, and stays so. @param {Calculation} calculation
 * @returns {Fraction} */
function fraction(calculation) {
  if ("cell" in calculation) return [BigInt(calculation.face), 1n];
  const [[a, b], [c, d]] = [fraction(calculation.left), fraction(calculation.right)];
  if (b === 0n || d === 0n) return [0n, 0n];
  if (calculation.sign === "*") return [a * c, b * d];
  if (calculation.sign === "/") return [a * d, b * c];
  return [calculation.sign === "+" ? a * d + c * b : a * d - c * b, b * d];
}

/** @param {bigint} a @param {bigint} b @returns {bigint} */
const commonDivisor = (a, b) => (b === 0n ? (a < 0n ? -a : a) : commonDivisor(b, a % b));

/** The exact value: "24", "−3", "9/2", or "?" after a division by zero. @param {Calculation} calculation */
export function valueText(calculation) {
  const [top, bottom] = fraction(calculation);
  if (bottom === 0n) return "?";
  const divisor = commonDivisor(top, bottom) * (bottom < 0n ? -1n : 1n);
  return `${top / divisor}${bottom === divisor ? "" : `/${bottom / divisor}`}`.replace("-", "−");
}
