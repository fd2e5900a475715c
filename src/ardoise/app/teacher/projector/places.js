/**
 * How far the class has come in each series.
 *
 * @typedef {{code: string, at: number, isBegun: boolean, touched: number}} Place
 */

import { recall, remember } from "../../core/storage.js";

/** After so long, coming back to the projector is another lesson. */
export const BREAK = 30 * 60_000;

/** @returns {Record<string, Place>} By series. */
const places = () => recall("series-places", {});

/** @param {string} series @param {Omit<Place, "touched">} place */
export function keepPlace(series, place) {
  remember("series-places", { ...places(), [series]: { ...place, touched: Date.now() } });
}

/** The puzzle that was left, wherever it has been moved to, or after a break the one that follows it.
 * @param {string} series @param {{code: string}[]} puzzles */
export function placeIn(series, puzzles) {
  const place = places()[series];
  if (!place) return 0;
  const found = puzzles.findIndex(({ code }) => code === place.code);
  const isOver = found >= 0 && place.isBegun && Date.now() - place.touched > BREAK;
  return (found < 0 ? Math.min(place.at, puzzles.length - 1) : found + Number(isOver)) % puzzles.length;
}
