/** Judged answers and solutions, as lists in which choosing one shows it on the tray. */

import { h } from "../../core/dom.js";
import { _, ngettext, signed, unbroken } from "../../core/i18n.js";
import { verdictMark } from "../../ui/verdicts.js";
import { tidied } from "./calculation.js";
import { signsIn, spiralTray } from "./spiral.js";
import { marksOf, tray } from "./tray.js";

/** @import {DiceJudged, DiceLineView} from "../../core/types.js" */

/**
 * @typedef {Pick<DiceLineView, "text" | "verdict" | "message" | "points"> & Partial<DiceLineView>} Line
 * @typedef {Line & Pick<DiceJudged, "verdict" | "message" | "points">} Answer As `check` and marking judge it.
 * @typedef {import("../../core/types.js").Solution} Solution
 */

const FIRST_SOLUTIONS = 8;

/** A line breaks between two steps, and not inside one. @param {string} shown */
const inSteps = (shown) => (shown.includes(" ; ") ? shown.split(" ; ").map(unbroken).join("\u00a0; ") : shown);

export class Findings {
  /** @type {Line | Solution | null} */
  chosen = null;
  #shown = FIRST_SOLUTIONS;

  /** The tray first shows a spiral's last try, or else the first mistake, which has most to teach.
   * @param {Line[]} answers @param {{spiral?: unknown}} board */
  start(answers, { spiral }) {
    this.chosen = (spiral ? answers.at(-1) : answers.find(({ verdict }) => verdict === "wrong")) ?? null;
  }

  /** @param {Line | Solution} finding */
  #choosing(finding) {
    const onclick = () => {
      this.chosen = finding;
    };
    return { onclick, onfocus: onclick, "aria-pressed": finding === this.chosen };
  }

  /** @param {Parameters<typeof tray>[0]} board @param {number} [steps] How far a Suite got. */
  drawTray(board, steps) {
    const { chosen } = this;
    if (board.spiral)
      return spiralTray(board, chosen ? signsIn(("written" in chosen && chosen.written) || chosen.text) : []);
    const sequence = steps === undefined ? { base: null, first: null } : { base: steps + 1 };
    return tray({ ...board, ...sequence }, marksOf(chosen));
  }

  /** @param {Line[]} answers @param {{withPoints?: boolean}} [options] */
  drawAnswers(answers, { withPoints = true } = {}) {
    const card = (/** @type {Line} */ answer) => {
      const isPlain = answer.verdict === "right";
      const text =
        (isPlain && (answer.shown || answer.written)) ||
        (answer.verdict === "unreadable" ? answer.text : tidied(answer.text));
      const head = h(
        "span.row",
        null,
        verdictMark(answer.verdict ?? ""),
        h("b.grow", null, inSteps(text)),
        withPoints && signed(answer.points ?? 0),
      );
      const reason =
        (!isPlain || (withPoints && answer.points === 0)) && h("small", null, unbroken(answer.message ?? ""));
      return h(
        "li",
        null,
        h("button.card.dice-answer", { class: answer.verdict, ...this.#choosing(answer) }, head, reason),
      );
    };
    return h("ul.stack", null, answers.map(card));
  }

  /** @param {string} title @param {Solution[]} solutions @param {{unlisted?: number, withValues?: boolean}} [options] */
  drawSolutions(title, solutions, { unlisted = 0, withValues = false } = {}) {
    if (solutions.length === 0) return null;
    const hidden = solutions.length - this.#shown;
    const showMore = () => {
      this.#shown += 5 * FIRST_SOLUTIONS;
    };
    const pill = (/** @type {Solution} */ solution) => {
      const value = withValues && !solution.text.includes("=") && ` = ${solution.value}`;
      const text = solution.shown ? inSteps(solution.shown) : [solution.text, value];
      return h("li", null, h("button.pill.dice-solution", this.#choosing(solution), text));
    };
    const others = (/** @type {number} */ count) => ngettext("{count} more", "{count} more", count);
    const chosen = solutions.find((solution) => solution === this.chosen);
    const steps = chosen && chosen.shown !== chosen.steps.join(" ; ") && chosen.steps;
    return h(
      "section.stack",
      null,
      h("h2.dice-heading", null, title),
      h(
        "ul.wrap",
        null,
        solutions.slice(0, this.#shown).map(pill),
        hidden > 0 && h("li", null, h("button.pill", { onclick: showMore }, `${others(hidden)}…`)),
        hidden <= 0 && unlisted > 0 && h("li", null, h("small", null, others(unlisted))),
      ),
      steps && h("p.note", { role: "status" }, _("Step by step: {steps}", { steps: steps.map(unbroken).join(" → ") })),
    );
  }
}
