/** A marked class: the pupils and their answers, the commonest mistakes, and what nobody found. */

import { cardOf } from "../../core/device.js";
import { h } from "../../core/dom.js";
import { _, language, listing, ngettext } from "../../core/i18n.js";
import { markingOf } from "../../games/classroom.js";
import { picture, printedAnswers, printedTotals, pupilList } from "./pupils.js";

/**
 * @import {Child} from "../../core/dom.js"
 * @import {CommonMistake, MarkedPaper, PuzzleFindings, Report} from "../../core/types.js"
 */

const FIRST_NOTICES = 3;

/** @param {Report} report @param {Child} keys @param {string} [caption]
 * @param {() => Child} [drawBonus] In place of the line that explains the bonus.
 * @param {() => Child} [drawKeeping] @returns {() => Child} */
export function reportView(report, keys, caption, drawBonus = () => h("small", null, report.about_bonus), drawKeeping) {
  const drawPupils = pupilList(report, drawBonus);
  const puzzles = report.puzzles.map((puzzle, index) => puzzleView(puzzle, versionName(report, index)));
  const [totals, slips] = [printedTotals(report), printedAnswers(report)];
  return () =>
    h(
      "div.mark-report.stack.loose",
      null,
      summary(report, caption),
      h("div.keys.mark-keys", null, keys),
      notices(report.notices),
      drawKeeping?.(),
      totals,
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
      slips,
    );
}

/** @param {Report} report @param {number} index */
const versionName = ({ puzzles }, index) =>
  puzzles[index].label ?? (puzzles.length > 1 ? _("Puzzle {number}", { number: index + 1 }) : "");

/** @param {Report} report */
const headcount = ({ pupils }) => pupils.filter(({ bot, absent }) => !bot && !absent).length;

/** @param {Report} report @param {string} [caption] */
function summary(report, caption) {
  const { players, puzzles } = report;
  const pupils = players.filter(({ bot }) => !bot);
  const sum = (/** @type {(player: MarkedPaper) => number} */ value) =>
    pupils.reduce((all, one) => all + value(one), 0);
  const away = report.pupils.filter(({ absent }) => absent).length;
  const answers = sum(({ answers }) => answers.length);
  const count = headcount(report) + away;
  const percent = new Intl.NumberFormat(language, { style: "percent" });
  const figure = (/** @type {Child} */ value, /** @type {string} */ label) =>
    h("li", null, h("b", null, value), " ", h("small", null, label));
  const titles = [...new Set(puzzles.map(({ game }) => cardOf(game).title)), caption].filter(Boolean);
  // The form has just gone, and the focus with it.
  const created = (/** @type {HTMLElement} */ heading) =>
    caption || document.activeElement?.closest(".mark-report") || heading.focus({ preventScroll: true });
  return h(
    "section.slate.mark-summary",
    null,
    h("h2", { tabindex: -1, created }, titles.join(" · ")),
    h(
      "ul.plain",
      null,
      figure(count, ngettext("pupil", "pupils", count)),
      away > 0 && figure(away, ngettext("is absent", "are absent", away)),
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
function mistakes(report) {
  const { mistakes } = report;
  const card = (/** @type {CommonMistake} */ { label, names, examples }) =>
    h(
      "li.card.mark-mistake",
      null,
      h(
        "div.row",
        null,
        h("h3.grow", null, label),
        h("small", null, ngettext("{count} pupil", "{count} pupils", names.length)),
      ),
      h("div.mark-share", { style: { "--share": `${(100 * names.length) / headcount(report)}%` } }),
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

/** @param {PuzzleFindings} puzzle @param {string} version */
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
