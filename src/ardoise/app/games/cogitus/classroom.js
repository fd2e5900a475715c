/** Cogitus in the projector and in a series. */

import { h } from "../../core/dom.js";
import { _ } from "../../core/i18n.js";
import { CogitusWall } from "./wall.js";

/** @import {CogitusCogitusPuzzle} from "../../core/types.js" */

/** @param {number[]} hand */
function tiles(hand) {
  const dice = hand.map((tile) => h("i.die", null, tile));
  return h("div.tray", { role: "img", "aria-label": `${_("Your tiles")} ${hand.join(", ")}` }, dice);
}

/** @type {import("../classroom.js").Classroom} */
export default {
  wall: (half, inTurn) => new CogitusWall(half, inTurn),
  preview: (_game, /** @type {CogitusCogitusPuzzle} */ { hand, limit }) => ({
    picture: tiles(hand),
    goal: h("b.chip", null, `≤ ${limit}`),
  }),
};
