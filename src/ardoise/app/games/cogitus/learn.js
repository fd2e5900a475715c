/** Three tiles to lay, then the rules of Cogitus in five pictures. */

import { meanwhile } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { _ } from "../../core/i18n.js";
import { ask } from "../../core/verbs.js";
import { celebrate } from "../../ui/celebrate.js";
import { lesson, lessonStep } from "../../ui/lesson.js";
import { announce } from "../../ui/notices.js";
import { drawBoard, drawTiles, readBoard, writeBoard } from "./board.js";
import { Mat } from "./mat.js";

/** @import {CogitusChecked} from "../../core/types.js" */

const LIMIT = 11;
const EXAMPLE = { board: readBoard("......./......./..6..../..45.../......./......./......."), hand: [2, 3, 8] };

/** @param {number[]} board @param {number[]} hand */
async function judge(board, hand) {
  /** @type {CogitusChecked} */
  const checked = await ask("check", "cogitus", { board: writeBoard(board), hand, limit: LIMIT });
  return { ...checked, board, hand };
}

/** @param {string} rows @param {Partial<import("./board.js").Picture>} marks */
function corner(rows, marks) {
  return h("div.cog-corner", null, drawBoard({ board: readBoard(rows), columns: 4, limit: LIMIT, ...marks }));
}

function steps() {
  return [
    lessonStep(
      _("Lay tiles side by side"),
      _(
        "The bag holds 32 tiles: four of each from 1 to 8. You hold 8, and draw as you lay. The first goes anywhere; every other one touches a tile by a side.",
      ),
      corner(".5../.42.", { fits: [0, 2, 4, 7].map((cell, place) => ({ cell, tile: 1, sum: [6, 6, 7, 7][place] })) }),
    ),
    lessonStep(
      _("Never go over the limit"),
      _(
        "Tiles in a row, across or down, form a run. A run may add up to 11, and no more. Easier levels allow up to 15.",
      ),
      corner("615./....", { fault: [0, 1, 2], runs: [{ cells: [0, 1, 2], sum: 12 }] }),
    ),
    lessonStep(
      _("A gap starts a new run"),
      _("An empty cell ends a run, so leave gaps. Big tiles need small neighbours: keep your 1s, 2s and 3s for them."),
      corner("83.7/.614", {
        runs: [
          { cells: [0, 1], sum: 11 },
          { cells: [5, 6, 7], sum: 11 },
          { cells: [1, 5], sum: 9 },
          { cells: [3, 7], sum: 11 },
        ],
      }),
    ),
    lessonStep(
      _("Leave as little as you can"),
      _(
        "When no tile fits, the tiles left in your hand and in the bag add up to your score. Lowest is best, and 0 is a full grid!",
      ),
      h("div.cog-corner.row", null, drawTiles([7, 8], ""), h("b.sum", null, "7 + 8 = 15")),
    ),
    lessonStep(
      _("Or solve an enigma"),
      _(
        "An enigma starts near the end, with an empty bag. Your last tiles fit in only one way: start with the biggest, which has the fewest places.",
      ),
      corner(".3.6/2531", { hint: { cell: 0, tile: 8, crossed: [2] } }),
    ),
  ];
}

/** @returns {Promise<import("../../core/router.js").Screen>} */
export async function learn() {
  /** @type {import("./mat.js").Position} */
  let start = { ...EXAMPLE, limit: LIMIT, fits: [], isWaiting: true };
  let position = start;
  await meanwhile(
    judge(EXAMPLE.board, EXAMPLE.hand).then((judged) => {
      if (position === start) position = judged;
      start = judged;
    }),
  );

  const mat = new Mat(
    () => position,
    async ({ cell, tile }) => {
      const { board, hand } = position;
      if (board[cell]) return { message: _("There is already a tile there.") };
      const after = await judge(board.with(cell, tile), hand.toSpliced(hand.indexOf(tile), 1));
      if (!after.legal) return after.faults[0];
      position = { ...after, last: cell };
      announce(progress());
      if (after.hand.length === 0) celebrate();
      return null;
    },
  );

  function progress() {
    if (position.hand.length === 0) return _("Well done! Now try it with all 32 tiles.");
    if (position.fits.length === 0 && !position.isWaiting)
      return _("No tile fits any more. Start again, and keep a place for the 8.");
    return _("Lay these tiles, with no run over 11. The 8 needs a small neighbour.");
  }

  function restart() {
    position = start;
    mat.reset();
  }

  const exercise = () => [
    h("p.note.cog-note", { class: { wrong: mat.fault, right: position.hand.length === 0 } }, mat.advice ?? progress()),
    h("div.cog-desk", null, mat.drawBoard()),
    h(
      "div.row.cog-try",
      null,
      mat.drawHand(EXAMPLE.hand.length),
      h("button.key", { onclick: restart, disabled: position === start }, _("Start again")),
    ),
  ];
  const draw = () => lesson(exercise(), steps());
  // The page scrolls, so it keeps its arrows and its space bar until a tile is chosen.
  return { draw, key: (event) => (mat.chosen || /^[1-8]$/.test(event.key)) && mat.key(event) };
}
