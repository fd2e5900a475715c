/** "Referee and solver" for a real tray: check answers, list the solutions, or play it. */

import { Refused } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { _, ngettext } from "../../core/i18n.js";
import { startGame } from "../../core/start.js";
import { recall, remember } from "../../core/storage.js";
import { areAlike, askReferee } from "../../core/verbs.js";
import { textField } from "../../ui/fields.js";
import { foldedRules, ruleFields } from "../../ui/house-rules.js";
import { boardSeen } from "./board-seen.js";
import { Findings } from "./findings.js";
import { TypedPosition } from "./position.js";

/** @import {DiceBoard, DiceChecked, DiceJudged, DiceSolved, DiceView} from "../../core/types.js" */
/** @import {Answer} from "./findings.js" */

const MOST_SOLUTIONS = 200;
const PLAYED_ON_A_TRAY = ["math-boggle", "cible"];
const ABOUT_MATCHES = ["seconds", "goal", "rounds", "target-count", "target-digits"];

/** @typedef {import("../../core/dom.js").Child} Child */

/** @param {import("../../core/device.js").Card} card @returns {import("../index.js").Panel} */
export function referee({ id: game, options }) {
  const position = new TypedPosition(game);
  /** @type {{answers: string, rules: import("../../core/device.js").Rules, result: (() => Child) | null}} */
  const panel = { answers: recall("typed-answers", ""), rules: {}, result: null };
  /** All that a result answers. It shows only while none of this changes. @param {"check" | "solve"} verb */
  const asked = (verb) => JSON.stringify([position.typed, panel.rules, verb === "check" && panel.answers]);

  /** @param {"check" | "solve"} verb @param {object} extra */
  const ask = async (verb, extra) => {
    const created = (/** @type {Element} */ result) => result.scrollIntoView({ block: "nearest" });
    const question = asked(verb);
    const show = (/** @type {() => Child} */ result) => {
      panel.result = () => question === asked(verb) && result();
    };
    try {
      if (verb === "check" && !panel.answers.trim())
        throw new Refused({ code: "no-answer", message: _("Write an answer to check, or ask for the solutions.") });
      const [{ board, query }, findings] = [position, new Findings()];
      /** @type {DiceChecked | DiceSolved} */
      const reply = await askReferee(
        verb,
        game,
        { ...query, rules: panel.rules, ...extra },
        (/** @type {DiceView} */ view, room) => view.phase === "play" && isInPlay(query, boardSeen(room)),
        PLAYED_ON_A_TRAY,
      );
      const answers = "answers" in reply ? reply.answers.map(asWritten) : [];
      findings.start(answers, board);
      const list = () =>
        "answers" in reply ? verdicts(answers, reply.points, findings) : solutions(reply, findings, game);
      const trayShown = () => game !== "appat" && h("div.dice-found", null, findings.drawTray(board));
      const key = performance.now();
      show(() => h("section.stack", { key, created }, trayShown(), list()));
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      const { message } = error;
      show(() => h("p.note.wrong", { role: "alert", key: message, created }, message));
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
      foldedRules(ruleFields(houseRules, panel.rules, (name, value) => Object.assign(panel.rules, { [name]: value }))),
      h(
        "div.keys",
        null,
        h(
          "button.key",
          { onclick: () => startGame({ game, puzzle: position.query, rules: panel.rules, practice: true }) },
          _("Play"),
        ),
        h("button.key.roomy", { onclick: () => ask("solve", { max: MOST_SOLUTIONS }) }, _("Solutions")),
        h("button.key.go", { onclick: () => ask("check", { text: panel.answers }) }, _("Check")),
      ),
      panel.result?.(),
    );
  return { draw: () => [typed(), questions()] };
}

/** The same dice, however the tray is turned. In Appât, the same hand and baits.
 * @param {TypedPosition["query"]} typed @param {DiceBoard | null} board */
function isInPlay(typed, board) {
  if (!board) return false;
  const faces = [...typed.grid].map(Number);
  if (!typed.dice || !board.hand || !board.baits) return areAlike(faces, board.grid);
  const at = (/** @type {number[]} */ grid, /** @type {number[]} */ cells) => cells.map((cell) => grid[cell]);
  return (
    areAlike(typed.dice, at(board.grid, board.hand)) && areAlike(at(faces, board.baits), at(board.grid, board.baits))
  );
}

/** @param {DiceJudged} judged @returns {Answer} */
const asWritten = (judged) => ({ ...judged, text: judged.input, written: judged.form });

/** @param {Answer[]} answers @param {number} points @param {Findings} findings */
function verdicts(answers, points, findings) {
  return [
    h("h2", { role: "status" }, ngettext("{count} point", "{count} points", points)),
    findings.drawAnswers(answers),
  ];
}

/** @param {DiceSolved} reply @param {Findings} findings @param {string} game */
function solutions({ solutions = [], count, nearest }, findings, game) {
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
