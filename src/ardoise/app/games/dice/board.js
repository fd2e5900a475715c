/** A position of a dice game, and the words for it. */

import { h } from "../../core/dom.js";
import { _ } from "../../core/i18n.js";

/** @import {DiceBoard} from "../../core/types.js" */

/** Outside a match, a board holds only what its screen draws.
 * @typedef {Pick<DiceBoard, "grid" | "targets" | "fewest" | "most" | "signs"> & Partial<DiceBoard>} Board */

/** @param {Board} board */
export function instruction({ spiral, given, baits, first, fewest, most }) {
  if (given) return _("Find the missing signs");
  if (spiral) return _("Follow the spiral, with every sign");
  if (baits) return _("With 3 or more of your dice");
  if (typeof first === "number") return _("With the marked die, and dice that touch");
  if (fewest === most) return _("With {count} dice that touch", { count: most });
  return _("With {fewest} to {most} dice that touch", { fewest, most });
}

/** Otherwise only a place scores: in an Escargot, and in a Suite of several rounds. @param {Board} board */
export const scoresEachAnswer = ({ spiral, first, rules }) =>
  !spiral && (typeof first !== "number" || rules?.rounds === 1);

/** @param {Board} board @param {number[]} reached */
function targetList({ targets, first }, reached) {
  const target = (/** @type {number} */ value) =>
    h("b.pop", { key: value, class: { reached: targets.length > 1 && reached.includes(value) } }, value, " ");
  const { length } = targets.join(" ");
  const size = targets.length === 1 ? "big" : length > 15 ? "many" : length > 8 ? "crowded" : "several";
  return h(
    "p.dice-targets",
    { class: size },
    typeof first === "number" && targets.length > 0 && sequenceSoFar(first, targets[0]),
    h("span.unseen", null, _("Make"), " "),
    targets.map(target),
  );
}

/** The end of a Suite, which leads up to the number to make. @param {number} first @param {number} next */
function sequenceSoFar(first, next) {
  const latest = [next - 2, next - 1].filter((made) => made >= first);
  return h("span.dice-sequence", { "aria-hidden": true }, latest[0] > first && "… ", `${latest.join(", ")},`);
}

/** The slate that says what to make. @param {Board} board
 * @param {{caption?: string, clock?: import("../../core/dom.js").Child, reached?: number[]}} [extras] */
export function goalSlate(board, { caption, clock, reached = [] } = {}) {
  return h(
    "div.slate.dice-goal",
    null,
    h("p", null, caption && h("b", null, caption), h("small", null, instruction(board))),
    targetList(board, reached),
    clock,
  );
}
