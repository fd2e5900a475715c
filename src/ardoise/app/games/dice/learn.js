/** A dice game's Learn page. Its exercise is judged by the real referee. */

import { get, meanwhile, Refused } from "../../core/api.js";
import { knowDevice, playerYear } from "../../core/device.js";
import { h } from "../../core/dom.js";
import { _ } from "../../core/i18n.js";
import { ask } from "../../core/verbs.js";
import { celebrate } from "../../ui/celebrate.js";
import { lesson } from "../../ui/lesson.js";
import { goalSlate } from "./board.js";
import { Desk } from "./desk.js";
import { bareBoard, EXAMPLE_GRID, neighbours } from "./layout.js";
import { LESSONS } from "./lessons.js";

/** @import {DiceChecked, DiceSolved, Preset} from "../../core/types.js" */

const SIGNS_HINTED = 11;

/** @param {import("../../core/device.js").Card} card @returns {Promise<import("../../core/router.js").Screen>} */
export async function learn({ id: game }) {
  const { steps, exercise, rules, sums } = LESSONS[game]();
  const board = /** @type {import("./board.js").Board} */ ({
    ...bareBoard(game, EXAMPLE_GRID),
    signs: "+-*/",
    neighbours: neighbours(),
    ...exercise,
  });
  const position = { grid: board.grid.join(""), targets: board.targets, rules };
  /** The year is only for how calculations are written: the exercise keeps the signs on its keys. */
  const asked = () => {
    const own = { operations: board.signs, ...position.rules };
    return { ...position, year: playerYear(), level: "rulebook", rules: own };
  };
  /** A year that does not multiply gets targets that sums can reach. @param {Preset} preset */
  const followYear = ({ rules: { operations } }) => {
    if (!sums) return;
    const targets = `${operations}`.includes("*") ? board.targets : sums;
    Object.assign(board, { signs: operations, targets });
    Object.assign(position, { targets, rules: { ...rules, operations } });
  };
  const yearFollowed = knowDevice().then(
    () => playerYear() && get(`/api/games/${game}/rules`, { year: playerYear() }).then(followYear),
  );
  await meanwhile(yearFollowed);
  /** @type {number[]} */
  let hinted = [];

  const handIn = async (/** @type {string} */ text, /** @type {number[]} */ cells) => {
    /** @type {DiceChecked} */
    const checked = await ask("check", game, { ...asked(), answers: [text], cells });
    const [answer] = checked.answers;
    if (["unreadable", "barred"].includes(answer.verdict)) throw new Refused({ ...answer, code: answer.verdict });
    if (answer.verdict === "right") celebrate();
    return answer;
  };
  const hint = async () => {
    await yearFollowed;
    const { entry } = desk;
    const begun = "begun" in entry ? entry.begun : "";
    /** @type {DiceSolved} */
    const { solutions = [] } = await ask("solve", game, { ...asked(), signs: begun, hint: true, max: 1 });
    const [{ text, shown, value, cells, signs = "" }] = solutions;
    if ("follow" in entry) return entry.follow(oneSignFurther(signs, begun));
    hinted = cells ?? [];
    desk.advise(_("Try {calculation}.", { calculation: shown ?? `${text} = ${value}` }));
  };
  /** @type {Desk} */
  const desk = new Desk({ board: () => board, practice: true, handIn, hint });
  const draw = () =>
    lesson(
      h(
        "div.stack.dice-try",
        null,
        goalSlate(board),
        desk.drawTray({ hinted: desk.advice ? hinted : [] }),
        desk.drawRemark() ?? h("p.dice-remark"),
        desk.drawKeys(),
      ),
      steps,
    );
  // The arrows are left to scroll the page.
  return { draw, key: (event) => !event.key.startsWith("Arrow") && desk.key(event) };
}

/** A solution's first signs: those that the player has right, and at least one more.
 * @param {string} signs @param {string} begun */
function oneSignFurther(signs, begun) {
  const parting = [...signs].findIndex((sign, slot) => sign !== begun[slot]);
  return parting < 0 ? signs : signs.slice(0, Math.max(SIGNS_HINTED, parting + 1));
}
