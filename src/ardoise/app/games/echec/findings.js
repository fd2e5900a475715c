/** What the referee and the solver say of a typed position. */

import { h } from "../../core/dom.js";
import { _, listing } from "../../core/i18n.js";
import { cellsOf, faceOf, facesAt, linesOf } from "./cells.js";
import { gridPicture, printed, spaced } from "./tiles.js";
import { sum, verdictList } from "./verdicts.js";

/** @import {EchecChecked, EchecDoubt, EchecFault, EchecSolved, EchecVerdict} from "../../core/types.js" */

/** @typedef {import("./cells.js").Grid} Grid */

const shownAtOnce = { created: (/** @type {HTMLElement} */ part) => part.scrollIntoView({ block: "nearest" }) };

/** @param {(EchecDoubt | EchecFault)[]} faults */
const notes = (faults) => faults.map(({ message }) => h("p.note.wrong", null, message));

/** @param {EchecChecked} found */
export function checked({ grid, lines, faults, doubts, tally, points, kit }) {
  return h(
    "div.stack",
    { ...shownAtOnce, key: "checked" },
    notes([...doubts, ...faults]),
    sum(tally, points, kit),
    jokersInWords(grid),
    verdictList(lines),
  );
}

/** @param {EchecSolved} found @param {number[]} squares */
export function solved({ grid, left, changed, taken_back: takenBack, rebuilt, doubts }, squares) {
  /** @param {string} title @param {Grid} laid @param {number[]} fresh */
  const way = (title, laid, fresh) => {
    const cells = cellsOf(laid);
    const lines = linesOf(cells).map((line) => spaced(facesAt(cells, line)));
    const picture = lines.length > 0 && gridPicture(laid, lines.join(", "), { marks: { fresh }, squares });
    return [h("h2", null, title), picture, jokersInWords(laid)];
  };
  const title = (/** @type {string} */ tiles) =>
    tiles ? _("Left over: {tiles}", { tiles: listing([...tiles].map(printed)) }) : _("A way to lay everything");
  const gone = (/** @type {EchecVerdict} */ { faces }) => _("{line} is taken back.", { line: spaced(faces) });
  return h(
    "div.stack",
    { ...shownAtOnce, key: "solved" },
    notes(doubts),
    takenBack.map((line) => h("p.note", null, gone(line), !line.true && ` ${line.message}`)),
    way(title(left), grid, changed),
    rebuilt && [
      h("p.note", null, _("Rebuilding some of your lines does better:")),
      way(title(rebuilt.unlaid), rebuilt.grid, rebuilt.changed),
    ],
  );
}

/** @param {Grid} grid */
function jokersInWords(grid) {
  const cells = cellsOf(grid);
  return grid.jokers?.map((cell) => {
    const line = linesOf(cells).find((each) => each.includes(cell));
    if (!line) return null;
    const faces = line.map((each) => (each === cell ? "J" : faceOf(cells[each]))).join("");
    return h(
      "p",
      null,
      _("In {line}, the joker stands for {face}.", { line: spaced(faces), face: printed(faceOf(cells[cell])) }),
    );
  });
}
