/** A marked class: the pupils and their answers, the commonest mistakes, and what nobody found. */

import { cardOf } from "../../core/device.js";
import { h } from "../../core/dom.js";
import { _, language, listing, ngettext, number, signed } from "../../core/i18n.js";
import { markingOf } from "../../games/classroom.js";
import { verdictMark } from "../../ui/verdicts.js";

/**
 * @typedef {import("../../core/dom.js").Child} Child
 * @typedef {import("../../games/classroom.js").Solution} Solution
 * @typedef {import("../../games/classroom.js").Answer & {input: string, form: string | null}} Answer
 * @typedef {import("../../games/classroom.js").Findings} Findings
 * @typedef {{name: string, points: number, bonus: number, place: number, right: number, puzzle: number, bot: boolean,
 *   answers: Answer[]}} Player
 * @typedef {{game: string, code: string | null, label: string | null, grid: string | null, targets: number[],
 *   dice: number[], summary: string, missed: Solution[], more: number, nearest: Solution[]}} Puzzle
 * @typedef {{label: string, count: number, names: string[], examples: {input: string, message: string}[]}} Mistake
 * @typedef {{players: Player[], puzzles: Puzzle[], mistakes: Mistake[], notices: {message: string}[]}} Report
 */

const MOST_MARKS = 12;
const FIRST_NOTICES = 3;

/** @param {Report} report @param {Child} keys @param {string} [caption] @returns {() => Child} */
export function reportView(report, keys, caption) {
  for (const answer of report.players.flatMap(({ answers }) => answers))
    Object.assign(answer, { text: answer.input, written: answer.form });
  const drawPupils = pupilList(report);
  const puzzles = report.puzzles.map((puzzle, index) => puzzleView(puzzle, versionName(report, index)));
  const onPaper = printedAnswers(report);
  return () =>
    h(
      "div.mark-report.stack.loose",
      null,
      summary(report, caption),
      h("div.keys.mark-keys", null, keys),
      notices(report.notices),
      h(
        "div.mark-columns",
        null,
        drawPupils(),
        h(
          "div.stack.loose",
          null,
          mistakes(report),
          puzzles.map((draw) => draw()),
        ),
      ),
      onPaper,
    );
}

/** @param {Report} report @param {number} index */
const versionName = ({ puzzles }, index) =>
  puzzles[index].label ?? (puzzles.length > 1 ? _("Puzzle {number}", { number: index + 1 }) : "");

/** A pupil is listed once for each puzzle. @param {Player[]} players */
const headcount = (players) => new Set(players.map(({ name }) => name)).size;

/** @param {Report} report @param {string} [caption] */
function summary({ players, puzzles }, caption) {
  const pupils = players.filter(({ bot }) => !bot);
  const sum = (/** @type {(player: Player) => number} */ value) => pupils.reduce((all, one) => all + value(one), 0);
  const count = headcount(pupils);
  const answers = sum(({ answers }) => answers.length);
  const percent = new Intl.NumberFormat(language, { style: "percent" });
  const figure = (/** @type {Child} */ value, /** @type {string} */ label) =>
    h("li", null, h("b", null, value), " ", h("small", null, label));
  const titles = [...new Set(puzzles.map(({ game }) => cardOf(game).title)), caption].filter(Boolean);
  // The form has just gone, and the focus with it.
  const created = (/** @type {HTMLElement} */ heading) => caption || heading.focus({ preventScroll: true });
  return h(
    "section.slate.mark-summary",
    null,
    h("h2", { tabindex: -1, created }, titles.join(" · ")),
    h(
      "ul.plain",
      null,
      figure(count, ngettext("pupil", "pupils", count)),
      figure(answers, ngettext("answer given", "answers given", answers)),
      figure(answers ? percent.format(sum(({ right }) => right) / answers) : "–", _("are right")),
    ),
  );
}

/** @param {Report["notices"]} all */
function notices(all) {
  const list = (/** @type {typeof all} */ some) =>
    h(
      "ul",
      null,
      some.map(({ message }, key) => h("li", { key }, message)),
    );
  const others = all.slice(FIRST_NOTICES);
  const more = h("summary", null, ngettext("{count} more", "{count} more", others.length));
  return (
    all.length > 0 &&
    h(
      "section.note.mark-notices",
      null,
      h("h2", null, _("To check")),
      list(all.slice(0, FIRST_NOTICES)),
      others.length > 0 && h("details", null, more, list(others)),
    )
  );
}

/** @param {Report} report */
function pupilList(report) {
  const { players } = report;
  /** @type {Map<Player, Findings>} */
  const opened = new Map();
  const ranked = players.toSorted((one, other) => one.place - other.place);
  let isRanked = false;
  const rank = () => {
    isRanked = !isRanked;
  };
  const card = (/** @type {Player} */ player) => {
    const ontoggle = (/** @type {any} */ { target }) =>
      target.open
        ? opened.set(player, markingOf(report.puzzles[player.puzzle].game).findings())
        : opened.delete(player);
    const findings = opened.get(player);
    return h(
      "li",
      { key: players.indexOf(player) },
      h(
        "details.card.mark-pupil",
        { ontoggle },
        pupilLine(player, versionName(report, player.puzzle), isRanked),
        findings && paper(player, report.puzzles[player.puzzle], findings),
      ),
    );
  };
  return () =>
    h(
      "section.stack.mark-pupils",
      null,
      h(
        "header.row",
        null,
        h("h2.grow", null, _("Pupils")),
        players.length > 1 && h("button.pill", { "aria-pressed": isRanked, onclick: rank }, _("Sort by points")),
      ),
      h("ul.stack", null, (isRanked ? ranked : players).map(card)),
    );
}

/** @param {Player} player @param {string} version @param {boolean} withPlace */
function pupilLine({ name, answers, bonus, points, place }, version, withPlace) {
  const marks = answers.slice(0, MOST_MARKS).map(({ verdict }) => verdictMark(verdict));
  const rest = answers.length === 0 ? _("No answer") : answers.length > MOST_MARKS && "…";
  return h(
    "summary",
    null,
    withPlace && h("span.soft", null, place),
    h(
      "span.grow",
      null,
      h("span.mark-name", null, name, " ", version && h("small", null, version)),
      h("span.mark-ticks", null, marks, rest && h("small", null, rest)),
    ),
    bonus > 0 && h("span.chip", null, _("bonus {points}", { points: signed(bonus) })),
    h("span.mark-total", null, number(points), h("span.unseen", null, " ", _("Points"))),
  );
}

/** @param {Player} player @param {Puzzle} puzzle @param {Findings} findings */
function paper({ answers }, puzzle, findings) {
  if (answers.length === 0) return null;
  return h("div.mark-beside", null, picture(puzzle, findings), findings.drawAnswers(answers));
}

/** @param {Puzzle} puzzle @param {Findings} findings */
function picture({ game, grid }, findings) {
  return grid && markingOf(game).markedPicture(game, grid, findings);
}

/** @param {Report} report */
function mistakes({ mistakes, players }) {
  const card = (/** @type {Mistake} */ { label, names, examples }) =>
    h(
      "li.card.mark-mistake",
      null,
      h(
        "div.row",
        null,
        h("h3.grow", null, label),
        h("small", null, ngettext("{count} pupil", "{count} pupils", names.length)),
      ),
      h("div.mark-share", { style: { "--share": `${(100 * names.length) / headcount(players)}%` } }),
      examples.map(({ input, message }) => h("p", null, h("b", null, input), " ", h("small", null, message))),
      h("small.mark-names", null, listing(names)),
    );
  return h(
    "section.stack",
    null,
    h("h2", null, _("Commonest mistakes")),
    mistakes.length > 0 ? h("ol.stack", null, mistakes.map(card)) : h("p.note.right", null, _("Not one mistake!")),
  );
}

/** @param {Puzzle} puzzle @param {string} version */
function puzzleView(puzzle, version) {
  const { targets, dice, code, missed, more, nearest } = puzzle;
  const findings = markingOf(puzzle.game).findings();
  const facts = [
    targets.length > 0 &&
      ngettext("Target: {targets}", "Targets: {targets}", targets.length, { targets: listing(targets) }),
    dice.length > 0 && _("The dice: {rows}", { rows: dice.join(" ") }),
  ];
  const options = { unlisted: more, withValues: targets.length !== 1 };
  return () =>
    h(
      "section.stack.mark-puzzle",
      null,
      h("h2", null, version || _("Solutions")),
      h(
        "div.mark-facts",
        null,
        picture(puzzle, findings),
        h(
          "div.stack.grow",
          null,
          h("b", null, puzzle.summary),
          facts.map((fact) => fact && h("span", null, fact)),
          code && h("a", { href: `/p/${code}` }, h("small", null, code)),
        ),
      ),
      findings.drawSolutions(_("Nobody found these"), missed, options),
      findings.drawSolutions(_("The nearest"), nearest),
    );
}

/** On paper nothing unfolds, so every answer is written out. @param {Report} report */
function printedAnswers(report) {
  const line = (/** @type {Answer} */ { verdict, input, points, message }) =>
    h(
      "li",
      null,
      h("span.row", null, verdictMark(verdict), h("span.grow", null, input), signed(points)),
      verdict !== "right" && h("small", null, message),
    );
  const slip = (/** @type {Player} */ { name, puzzle, points, bonus, answers }, /** @type {number} */ key) =>
    h(
      "li",
      { key },
      h(
        "h3.row",
        null,
        h("span.grow", null, name, " ", h("small", null, versionName(report, puzzle))),
        bonus > 0 && h("small", null, _("bonus {points}", { points: signed(bonus) })),
        ngettext("{count} point", "{count} points", points),
      ),
      h("ul.plain", null, answers.map(line)),
    );
  return h("section.mark-printed", null, h("h2", null, _("Pupils")), h("ul.plain", null, report.players.map(slip)));
}
