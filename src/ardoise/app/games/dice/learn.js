/** A dice game's Learn page. Its exercise is judged by the real referee. */

import { post, Refused } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { _ } from "../../core/i18n.js";
import { celebrate } from "../../ui/celebrate.js";
import { lessonTry } from "../../ui/lesson.js";
import { goalSlate } from "./board.js";
import { Desk } from "./desk.js";
import { bareBoard, EXAMPLE_GRID, neighbours } from "./layout.js";
import { LESSONS } from "./lessons.js";
import { signsIn } from "./spiral.js";

/** @param {import("../../core/device.js").Card} card @returns {import("../../core/router.js").Screen} */
export function learn({ id: game }) {
  const { steps, exercise } = LESSONS[game]();
  const board = /** @type {import("./board.js").Board} */ ({
    ...bareBoard(game, EXAMPLE_GRID),
    signs: "+-*/",
    neighbours: neighbours(),
    ...exercise,
  });
  const position = positionOf(game, board);

  const handIn = async (/** @type {string} */ text) => {
    const [answer] = (await post(`/api/check/${game}`, { ...position, answers: [text] })).answers;
    if (["unreadable", "barred"].includes(answer.verdict)) throw new Refused({ ...answer, code: answer.verdict });
    if (answer.verdict === "right") celebrate();
    return answer;
  };
  const hint = async () => {
    // Multiplying by 0 would teach nothing here.
    const rules = game === "zero" ? { "zero-product": false } : {};
    const [{ text, value, cells }] = (await post(`/api/solve/${game}`, { ...position, rules, max: 1 })).solutions;
    if ("follow" in desk.entry) desk.entry.follow(signsIn(text).slice(0, -3).join(""));
    else desk.say({ message: _("Try {calculation}.", { calculation: `${text} = ${value}` }), cells });
  };
  const desk = new Desk({ board: () => board, practice: true, handIn, hint });
  const draw = () => [
    steps,
    lessonTry(
      h(
        "div.stack.dice-try",
        null,
        goalSlate(board),
        desk.drawTray(),
        desk.drawRemark() ?? h("p.dice-remark"),
        desk.drawKeys(),
      ),
    ),
  ];
  // The arrows are left to scroll the page.
  return { draw, key: (event) => !event.key.startsWith("Arrow") && desk.key(event) };
}

/** @param {string} game @param {import("./board.js").Board} board */
function positionOf(game, { grid, targets, hand }) {
  if (hand) return { dice: hand.map((cell) => grid[cell]), targets };
  return game === "suite" || game === "escargot" ? { grid: grid.join("") } : { grid: grid.join(""), targets };
}
