/**
 * A report's pupils, each with one total: a list that unfolds on screen, and a table then slips on paper.
 *
 * @import {Child} from "../../core/dom.js"
 * @import {MarkedPaper, PupilMark, PuzzleFindings, PuzzleMark, Report, ScoredAnswer} from "../../core/types.js"
 * @import {Answer, Findings} from "../../games/classroom.js"
 */

import { h } from "../../core/dom.js";
import { _, ngettext, number, signed } from "../../core/i18n.js";
import { markingOf } from "../../games/classroom.js";
import { verdictMark } from "../../ui/verdicts.js";

const MOST_MARKS = 12;

/** @param {PuzzleFindings} puzzle @param {Findings} findings */
export const picture = ({ game, grid, signs }, findings) =>
  grid && markingOf(game).markedPicture(game, grid, findings, signs);

/** The numbers of the sheet's puzzles, if there are several. @param {Report} report */
function puzzleNumbers({ pupils }) {
  const numbers = [...new Set(pupils.flatMap(({ puzzles }) => puzzles.map(({ number }) => number)))];
  return numbers.length > 1 ? numbers.sort((one, other) => one - other) : [];
}

const puzzleName = (/** @type {number} */ number) => _("Puzzle {number}", { number });

const versionName = (/** @type {PupilMark} */ { version }) => version && _("Version {letter}", { letter: version });

/** @param {Report} report @param {() => Child} drawBonus */
export function pupilList(report, drawBonus) {
  const { pupils, players, puzzles } = report;
  const hasSeveral = puzzleNumbers(report).length > 0;
  /** @type {Map<PupilMark, (() => Child)[]>} */
  const opened = new Map();
  const worth = (/** @type {PupilMark} */ { total }) => total ?? -Number.MAX_SAFE_INTEGER;
  const ranked = [...pupils].sort((one, other) => worth(other) - worth(one));
  let isRanked = false;
  const rank = () => {
    isRanked = !isRanked;
  };
  const paper = (/** @type {PuzzleMark} */ mark) =>
    paperView(players[mark.player], puzzles[players[mark.player].puzzle], hasSeveral && puzzleName(mark.number));
  const card = (/** @type {PupilMark} */ pupil) => {
    const ontoggle = (/** @type {{target: HTMLDetailsElement}} */ { target }) =>
      target.open ? opened.set(pupil, pupil.puzzles.map(paper)) : opened.delete(pupil);
    const place = isRanked && !pupil.absent && ranked.findIndex(({ total }) => total === pupil.total) + 1;
    const line = pupilLine(pupil, players, hasSeveral, place);
    const papers = opened.get(pupil)?.map((draw) => draw());
    return h("li", { key: pupils.indexOf(pupil) }, h("details.card.mark-pupil", { ontoggle }, line, papers));
  };
  return () =>
    h(
      "section.stack.mark-pupils",
      null,
      h(
        "header.row",
        null,
        h("h2.grow", null, _("Pupils")),
        pupils.length > 1 && h("button.pill", { "aria-pressed": isRanked, onclick: rank }, _("Sort by points")),
      ),
      drawBonus(),
      h("ul.stack", null, (isRanked ? ranked : pupils).map(card)),
    );
}

/** @param {PupilMark} pupil @param {MarkedPaper[]} players @param {boolean} hasSeveral @param {number | false} place */
function pupilLine(pupil, players, hasSeveral, place) {
  const { name, puzzles, bonus, total } = pupil;
  const ticks = (/** @type {PuzzleMark} */ mark) => {
    const { answers } = players[mark.player];
    const rest = answers.length === 0 ? _("No answer") : answers.length > MOST_MARKS && "…";
    return h(
      "span.mark-ticks",
      null,
      hasSeveral && h("small", null, puzzleName(mark.number)),
      answers.slice(0, MOST_MARKS).map(({ verdict }) => verdictMark(verdict)),
      rest && h("small", null, rest),
      hasSeveral && answers.length > 0 && h("b", null, signed(mark.points)),
    );
  };
  return h(
    "summary",
    null,
    place && h("span.soft", null, place),
    h(
      "span.grow",
      null,
      h("span.mark-name", null, name, " ", pupil.version && h("small", null, versionName(pupil))),
      total !== null && puzzles.map(ticks),
    ),
    bonus > 0 && h("span.chip", null, _("bonus {points}", { points: signed(bonus) })),
    total === null
      ? h("span.mark-total.mark-absent", null, _("absent"))
      : h("span.mark-total", null, number(total), h("span.unseen", null, " ", _("Points"))),
  );
}

/** @param {MarkedPaper} paper @param {PuzzleFindings} puzzle @param {string | false} title */
function paperView({ answers }, puzzle, title) {
  const findings = markingOf(puzzle.game).findings();
  const lines = answers.map(
    (answer) => /** @type {Answer} */ ({ ...answer, text: answer.input, written: answer.form }),
  );
  return () =>
    lines.length > 0 && [
      title && h("h3", null, title),
      h("div.mark-beside", null, picture(puzzle, findings), findings.drawAnswers(lines)),
    ];
}

/** @param {Report} report */
export function printedTotals(report) {
  const { pupils, about_bonus: aboutBonus } = report;
  const numbers = puzzleNumbers(report);
  const hasVersions = pupils.some(({ version }) => version);
  const row = (/** @type {PupilMark} */ { name, version, puzzles, bonus, total }) => {
    const on = (/** @type {number} */ wanted) => puzzles.find(({ number }) => number === wanted)?.points ?? 0;
    const figures = [...numbers.map(on), ...(aboutBonus ? [bonus] : [])];
    const cells = [...(hasVersions ? [version] : []), ...figures.map((figure) => total !== null && number(figure))];
    return h(
      "tr",
      null,
      h("th", { scope: "row" }, name),
      cells.map((cell) => h("td", null, cell)),
      h("th", null, total === null ? _("absent") : number(total)),
    );
  };
  const titles = [
    _("Pupil"),
    hasVersions && _("Version"),
    ...numbers.map(puzzleName),
    aboutBonus && _("Bonus"),
    _("Total"),
  ];
  const heads = titles.map((title) => title && h("th", { scope: "col" }, title));
  return h(
    "section.mark-printed.mark-totals",
    null,
    h("table", null, h("thead", null, h("tr", null, heads)), h("tbody", null, pupils.map(row))),
    h("small", null, aboutBonus),
  );
}

/** On paper nothing unfolds, so every answer is written out. @param {Report} report */
export function printedAnswers(report) {
  const hasSeveral = puzzleNumbers(report).length > 0;
  const line = (/** @type {ScoredAnswer} */ { verdict, input, points, message }) =>
    h(
      "li",
      null,
      h("span.row", null, verdictMark(verdict), h("span.grow", null, input), signed(points)),
      verdict !== "right" && h("small", null, message),
    );
  const paper = (/** @type {PuzzleMark} */ { number, player }) => [
    hasSeveral && h("small", null, puzzleName(number)),
    h("ul.plain", null, report.players[player].answers.map(line)),
  ];
  const slip = (/** @type {PupilMark} */ pupil, /** @type {number} */ key) =>
    pupil.total !== null &&
    h(
      "li",
      { key },
      h(
        "h3.row",
        null,
        h("span.grow", null, pupil.name, " ", h("small", null, versionName(pupil))),
        pupil.bonus > 0 && h("small", null, _("bonus {points}", { points: signed(pupil.bonus) })),
        ngettext("{count} point", "{count} points", pupil.total),
      ),
      pupil.puzzles.map(paper),
    );
  return h("section.mark-printed", null, h("h2", null, _("Pupils")), h("ul.plain", null, report.pupils.map(slip)));
}
