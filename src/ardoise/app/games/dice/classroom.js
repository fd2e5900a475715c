/** The dice games in the projector, in a series and in marking. */

import { cardOf } from "../../core/device.js";
import { h } from "../../core/dom.js";
import { _ } from "../../core/i18n.js";
import { Findings } from "./findings.js";
import { bareBoard } from "./layout.js";
import { TypedPosition } from "./position.js";
import { spiralTray } from "./spiral.js";
import { tray } from "./tray.js";
import { DiceWall } from "./wall.js";

/** @import {Dealt} from "../../core/types.js" */

/** @param {string} game @param {string} grid */
const boardOf = (game, grid) => bareBoard(game, [...grid.replaceAll("/", "")].map(Number));

/** @param {string} game @param {number[]} [targets] */
function goal(game, targets) {
  if (!targets) return h("small", null, cardOf(game).line);
  return [h("span.unseen", null, _("Make"), " "), targets.map((target) => [h("b.chip", null, target), " "])];
}

/** @type {import("../classroom.js").Classroom} */
export default {
  wall: (half, inTurn) => new DiceWall(half, inTurn),
  preview: (game, /** @type {Pick<Dealt, "grid" | "targets" | "signs">} */ { grid = "", targets, signs }) => ({
    picture: signs ? spiralTray({ ...boardOf(game, grid), given: signs }) : tray(boardOf(game, grid)),
    goal: signs ? h("small", null, _("Find the missing signs")) : goal(game, targets),
  }),
  typedPosition: (game) => new TypedPosition(game),
  findings: () => new Findings(),
  markedPicture: (game, grid, findings, given) => findings.drawTray({ ...boardOf(game, grid), given }),
};
