/** What each dice game's Learn page says, on the tray that the printed rules use. */

import { h } from "../../core/dom.js";
import { _ } from "../../core/i18n.js";
import { hourglass } from "../../ui/hourglass.js";
import { lessonStep } from "../../ui/lesson.js";
import { verdictMark } from "../../ui/verdicts.js";
import { bareBoard, EXAMPLE_GRID as grid } from "./layout.js";
import { signsIn, spiralTray } from "./spiral.js";
import { tray } from "./tray.js";

/**
 * @typedef {object} Lesson
 * @property {import("../../core/dom.js").Child[]} steps
 * @property {Partial<import("./board.js").Board>} exercise
 * @property {number[]} [sums] The targets for a year that only adds and takes away.
 * @property {import("../../core/device.js").Rules} [rules] Those that the game's levels set.
 */

/** @param {number[]} lit @param {string} caption @param {object} [board] */
function example(lit, caption, board = {}) {
  return [h("div.dice-example", null, tray({ grid, ...board }, { lit })), h("span.chip", null, caption)];
}

/** @param {string} verdict @param {string} points */
const scoring = (verdict, points) => h("span.pill", null, verdictMark(verdict), points);

/** @param {number} seconds */
const stillSand = (seconds) =>
  h(
    "span.slate",
    null,
    hourglass(() => seconds * 1000, seconds * 1250),
  );

/** @param {string} aim @param {number[]} lit @param {string} caption */
function huntSteps(aim, lit, caption) {
  return [
    lessonStep(_("Make the target"), aim, example(lit, caption)),
    lessonStep(
      _("The dice must touch"),
      _("By a side or a corner, as one group. Each die serves once, and two dice never make a two-digit number."),
      h("div.dice-example", null, tray({ grid }, { lit: [5], isFar: (cell) => cell % 4 === 3 || cell > 11 })),
    ),
    lessonStep(
      _("Find as many as you can"),
      _(
        "You have three minutes. A right answer earns 2 points and a wrong one costs 4. If nobody hits the target, the nearest answer scores: press = to state it.",
      ),
      [stillSand(180), h("div.row", null, scoring("right", "+2"), scoring("wrong", "−4"))],
    ),
    lessonStep(
      _("Race to 100"),
      _("The best total of a round earns 10 more points, or 3 each when it is shared."),
      h("span.slate", null, h("b.big", null, "100")),
    ),
  ];
}

/** @type {Record<string, () => Lesson>} */
export const LESSONS = {
  "unique-1": () => ({
    steps: huntSteps(_("Join exactly three dice with + − × ÷ to reach it."), [0, 4, 8], "(6 − 3) × 8 = 24"),
    exercise: { targets: [24], fewest: 3, most: 3, nearest: true },
    sums: [12],
  }),
  "unique-2": () => ({
    steps: huntSteps(_("Join exactly four dice with + − × ÷ to reach it."), [0, 1, 4, 5], "8 × 5 − 3 + 1 = 38"),
    exercise: { targets: [20], fewest: 4, most: 4, nearest: true },
    sums: [13],
  }),
  "unique-3": () => ({
    steps: huntSteps(
      _("It has three digits. Join two to six dice with + − × ÷ to reach it."),
      [9, 10, 11, 15],
      "9 × 8 × 4 + 7 = 295",
    ),
    exercise: { targets: [120], fewest: 2, most: 6, nearest: true },
    sums: [20],
  }),
  calculator: () => ({
    steps: huntSteps(
      _("There are several targets, and all are open to everybody. Reach any of them with three or four dice."),
      [0, 1, 4],
      "8 × 5 + 3 = 43",
    ),
    exercise: { targets: [16, 43, 79], fewest: 3, most: 4, nearest: true },
    sums: [9, 12, 16],
  }),
  zero: () => ({
    steps: huntSteps(
      _(
        "The target is always 0. Join exactly four dice with + − × ÷ so that nothing is left. No × or ÷ with a zero: that would be too easy.",
      ),
      [0, 1, 5, 6],
      "8 − 5 − 1 − 2 = 0",
    ),
    exercise: { targets: [0], fewest: 4, most: 4, nearest: true },
    sums: [0],
    rules: { "zero-product": false },
  }),
  suite: () => ({
    steps: [
      lessonStep(
        _("Count up from the first die"),
        _("The top-left die starts the sequence. Here it is 8, so you must make 9, then 10, then 11…"),
        example([0], "8, 9, 10, 11…"),
      ),
      lessonStep(
        _("Each number has its die"),
        _(
          "Go through the dice as you read. Each calculation must use the marked die, with as many touching dice as you like.",
        ),
        example([2, 3, 7, 6], "3 + 4 + 5 − 2 = 10", { first: 8, base: 2 }),
      ),
      lessonStep(
        _("Go as far as you can"),
        _(
          "The first to reach the last die wins. After three minutes, the longest sequence does. A mistake costs nothing: try again.",
        ),
        stillSand(180),
      ),
    ],
    exercise: { targets: [9], fewest: 2, most: 16, first: 8, base: 1, nearest: false },
    sums: [9],
  }),
  appat: () => ({
    steps: [
      lessonStep(
        _("Take the baits"),
        _(
          "The four dice in the centre are the baits. Make one with three or more of your own dice, which need not touch.",
        ),
        example([0, 1, 3], "8 + 5 − 4 = 9", { ...bareBoard("appat", grid), hand: [0, 1, 2, 3] }),
      ),
      lessonStep(
        _("One point each time"),
        _(
          "A different calculation can take the same bait again. After three mistakes, the rest of your turn scores nothing.",
        ),
        scoring("right", "+1"),
      ),
      lessonStep(
        _("The dice tip over"),
        _(
          "After each minute, your dice show a new face. Six turns make a round, whose winner earns 5 more points. The first to 50 wins.",
        ),
        stillSand(60),
      ),
    ],
    exercise: { targets: [1, 2, 4, 9], fewest: 3, most: 6, hand: [0, 1, 2, 3], neighbours: null, nearest: false },
    sums: [1, 2, 4, 9],
  }),
  escargot: () => ({
    steps: [
      lessonStep(
        _("Follow the spiral"),
        _("Start from the top-left die. Choose a sign, work out the total with the next die, and carry on."),
        h("div.dice-example", null, spiralTray(bareBoard("escargot", grid), signsIn("+-*"))),
      ),
      lessonStep(
        _("Land on the last die"),
        _("After fourteen signs, your total must be the green die. It must stay a whole number, never below 0."),
        h("i.die.green", null, grid[9]),
      ),
      lessonStep(
        _("Use every sign"),
        _("You need + − × and ÷ at least once each. The first right solution wins, and a wrong one can be corrected."),
        h("span.chip", null, "+ − × ÷"),
      ),
      lessonStep(
        _("Or solve an enigma"),
        _("Most signs are given, and only one way fills the gaps. There is no clock: reason from both ends."),
        h("span.chip", null, "8 ? 4 ÷ 3"),
      ),
    ],
    exercise: { targets: [grid[9]], fewest: 15, most: 15 },
  }),
};
