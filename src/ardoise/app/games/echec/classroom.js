/** Échec aux Maths in the projector and in a series. */

import { h } from "../../core/dom.js";
import { printed } from "./tiles.js";
import { drawPieces, EchecWall } from "./wall.js";

/** @import {EchecEchecPuzzle} from "../../core/types.js" */

/** @type {import("../classroom.js").Classroom} */
export default {
  wall: (half, inTurn) => new EchecWall(half, inTurn),
  preview: (_game, /** @type {EchecEchecPuzzle} */ { tiles, signs }) => ({
    picture: drawPieces([...tiles].sort().map(printed), tiles.length > 16 ? 5 : 4),
    goal: h("b.chip", null, [...signs].map(printed).join(" ")),
  }),
};
