/** "Referee and solver" for a real tray: check answers, list the solutions, or play it. */

import { post, Refused } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { _, ngettext } from "../../core/i18n.js";
import { startGame } from "../../core/start.js";
import { recall, remember } from "../../core/storage.js";
import { textField } from "../../ui/fields.js";
import { ruleFields } from "../../ui/house-rules.js";
import { Findings } from "./findings.js";
import { TypedPosition } from "./position.js";

const MOST_SOLUTIONS = 200;
const ABOUT_MATCHES = ["seconds", "goal", "rounds", "target-count", "target-digits"];

/** @typedef {import("../../core/dom.js").Child} Child */

/** @param {import("../../core/device.js").Card} card @returns {import("../index.js").Panel} */
export function referee({ id: game, options }) {
  const position = new TypedPosition(game);
  /** @type {{answers: string, rules: import("../../core/device.js").Rules, result: (() => Child) | null}} */
  const panel = { answers: recall("typed-answers", ""), rules: {}, result: null };

  /** @param {"check" | "solve"} verb @param {object} extra @param {(reply: any, findings: Findings, game: string) => Child} list */
  const ask = async (verb, extra, list) => {
    const created = (/** @type {Element} */ result) => result.scrollIntoView({ block: "nearest" });
    try {
      if (verb === "check" && !panel.answers.trim())
        throw new Refused({ code: "no-answer", message: _("Write an answer to check, or ask for the solutions.") });
      const [board, findings] = [position.board, new Findings()];
      const reply = await post(`/api/${verb}/${game}`, { ...position.query, rules: panel.rules, ...extra });
      reply.answers &&= reply.answers.map((/** @type {any} */ each) => ({
        ...each,
        text: each.input,
        written: each.form,
      }));
      findings.start(reply.answers ?? [], board);
      const trayShown = () => game !== "appat" && h("div.dice-found", null, findings.drawTray(board));
      const key = performance.now();
      panel.result = () => h("section.stack", { key, created }, trayShown(), list(reply, findings, game));
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      const { message } = error;
      panel.result = () => h("p.note.wrong", { role: "alert", key: message, created }, message);
    }
  };
  const houseRules = options.filter(({ name }) => !ABOUT_MATCHES.includes(name));
  const typed = () =>
    h(
      "div.stack.loose.dice-referee",
      null,
      h("p.soft", null, _("Type the dice as they lie in your tray.")),
      position.draw(),
    );
  const questions = () =>
    h(
      "div.stack.loose.dice-referee",
      null,
      textField(
        _("Answers, one per line"),
        panel.answers,
        (answers) => remember("typed-answers", Object.assign(panel, { answers }).answers),
        { rows: 3 },
      ),
      h(
        "details.card",
        null,
        h("summary", null, _("House rules")),
        h(
          "div.stack.loose",
          null,
          ruleFields(houseRules, panel.rules, (name, value) => Object.assign(panel.rules, { [name]: value })),
        ),
      ),
      h(
        "div.keys",
        null,
        h(
          "button.key",
          { onclick: () => startGame({ game, puzzle: position.puzzle, rules: panel.rules, practice: true }) },
          _("Play"),
        ),
        h("button.key.roomy", { onclick: () => ask("solve", { max: MOST_SOLUTIONS }, solutions) }, _("Solutions")),
        h("button.key.go", { onclick: () => ask("check", { text: panel.answers }, verdicts) }, _("Check")),
      ),
      panel.result?.(),
    );
  return { draw: () => [typed(), questions()] };
}

/** @param {any} reply @param {Findings} findings */
function verdicts({ answers, points }, findings) {
  return [
    h("h2", { role: "status" }, ngettext("{count} point", "{count} points", points)),
    findings.drawAnswers(answers),
  ];
}

/** @param {any} reply @param {Findings} findings @param {string} game */
function solutions({ solutions, count, nearest }, findings, game) {
  const total = count ?? solutions.length;
  const title = total > 0 ? ngettext("{count} solution", "{count} solutions", total) : _("No solution");
  return [
    h("h2", { role: "status" }, title),
    findings.drawSolutions(game === "suite" ? _("One for each step") : _("Easiest first"), solutions, {
      unlisted: total - solutions.length,
      withValues: true,
    }),
    findings.drawSolutions(_("The nearest"), nearest ?? []),
  ];
}
