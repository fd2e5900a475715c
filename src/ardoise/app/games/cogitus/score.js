/** How a score adds up: every tile that is not on the board. */

import { h } from "../../core/dom.js";
import { _ } from "../../core/i18n.js";
import { drawTiles } from "./board.js";

/** @param {[string, number[]][]} heaps Where the tiles are, and which. @param {number} score */
export function sumOfTiles(heaps, score) {
  const row = (/** @type {[string, number[]]} */ [label, tiles]) =>
    tiles.length > 0 &&
    h(
      "div",
      null,
      h("dt", null, h("small", null, label), drawTiles(tiles, label)),
      h("dd", null, `+${tiles.reduce((sum, tile) => sum + tile, 0)}`),
    );
  const total = h("div", null, h("dt", null, _("Points (the fewer the better)")), h("dd", null, score));
  return score > 0 && h("dl.card.cog-sum", null, heaps.map(row), total);
}

/** @param {number[]} hand @param {number[]} bag @param {number} score */
export const sumOfHandAndBag = (hand, bag, score) =>
  sumOfTiles(
    [
      [_("Left in the hand"), hand],
      [_("Left in the bag"), bag],
    ],
    score,
  );
