/** A first line to lay, then the rules in pictures. */

import { get, meanwhile } from "../../core/api.js";
import { h, useStyle } from "../../core/dom.js";
import { _, unbroken } from "../../core/i18n.js";
import { sound } from "../../core/sound.js";
import { ask } from "../../core/verbs.js";
import { hourglass } from "../../ui/hourglass.js";
import { lesson, lessonStep } from "../../ui/lesson.js";
import { board, remark } from "./board.js";
import { cardInWords, clockInWords, priceList, pricesInWords, squaresInWords } from "./costs.js";
import { Gestures } from "./gestures.js";
import { Hands } from "./hands.js";
import { handKeys, rack, signKeys, signsInPlay, typeOnPage } from "./keypad.js";
import { bonusCard } from "./rivals.js";
import { gridPicture, tileRow } from "./tiles.js";
import { verdictMarks } from "./verdicts.js";

/** @import {EchecChecked, EchecTileSet, EchecVerdict} from "../../core/types.js" */

await useStyle(import.meta.url, "./play.css", "./review.css", "./bench.css");

/** @param {string[]} rows @param {number[]} [jokers] @param {import("./tiles.js").Marks} [marks] */
const picture = (rows, jokers = [], marks = {}) => gridPicture({ rows, jokers }, rows.join(" "), { least: 7, marks });

const steps = () => [
  lessonStep(
    _("Lay true lines"),
    _(
      "Everybody draws three tiles and plays at once. Lay yours across or down. Signs are free, and two or three digits side by side make a number.",
    ),
    picture(["12+7=19", ".*", ".4", ".=", ".8"]),
  ),
  lessonStep(
    _("No equality? Compare!"),
    _(
      "Three tiles rarely make an equality, but < and > almost always work. You may have two such lines, of four digits at most.",
    ),
    picture(["4<57", "", "9-2>6"]),
  ),
  lessonStep(
    _("Call “3 pions!”"),
    _(
      "Once all your digits are in true lines, call: everybody draws three more. Take lines back and rebuild them as often as you like. If all are stuck, everybody draws too.",
    ),
    tileRow("358"),
  ),
  lessonStep(
    _("Jokers"),
    _("A joker stands for any tile. A rival who holds the real tile may put it there and take your joker."),
    picture(["6*7=42"], [2]),
  ),
  lessonStep(
    _("Call “Échec aux Maths!”"),
    _(
      "When the pile is empty, lay everything, your blue signs too, and call. Tiles left over or in wrong lines cost their points, and the caller’s mistakes cost double. The lowest score wins.",
    ),
    tileRow("+-*/<"),
  ),
];

/** @param {import("../../core/device.js").Card} card @param {EchecTileSet} kit @param {number} seconds Of a round alone. */
const countingSteps = (card, kit, seconds) => [
  lessonStep(_("What tiles cost"), pricesInWords(kit), priceList(kit)),
  lessonStep(
    _("Alone, against the clock"),
    clockInWords(seconds, true),
    hourglass(() => seconds * 1000, seconds * 1000),
  ),
  lessonStep(
    _("Two bonuses, among the house rules"),
    unbroken(`${cardInWords(card)} ${squaresInWords(card)}`),
    h(
      "div.wrap",
      null,
      bonusCard(19),
      gridPicture({ rows: ["12+7=19"], jokers: [] }, "", { least: 7, squares: [0, 3] }),
    ),
  ),
];

const exercises = () => [
  { tiles: "123", task: _("Tap the tiles to lay 1 + 2 = 3.") },
  { tiles: "123479", task: _("Three more tiles! They make no equality: lay them with < or >.") },
];

/** @param {import("../../core/device.js").Card} card @returns {Promise<import("../../core/router.js").Screen>} */
export async function learn(card) {
  /** @type {() => import("../../core/dom.js").Child} */
  let counting = () => null;
  await meanwhile(
    Promise.all([
      /** @type {Promise<EchecChecked>} */ (ask("check", card.id, { tiles: exercises()[0].tiles })),
      get(`/api/games/${card.id}/rules`, { players: 1 }),
    ]).then(([{ kit }, alone]) => {
      counting = () => countingSteps(card, kit, Number(alone.rules.seconds));
    }),
  );
  /** @type {import("./cells.js").Grid} */
  let grid = { rows: [], jokers: [] };
  let stage = 0;
  /** @type {EchecVerdict[]} */
  let verdicts = [];
  const isDone = () => stage === exercises().length;
  const exercise = () => exercises()[Math.min(stage, exercises().length - 1)];

  /** @param {import("./cells.js").Grid} laid */
  async function lay(laid) {
    grid = laid;
    verdicts = [];
    if (hands.rack) return;
    /** @type {EchecChecked} */
    const { valid, lines, faults } = await ask("check", card.id, { rows: laid.rows });
    if (grid !== laid) return;
    verdicts = lines;
    const fault = [...lines.filter((line) => !line.true), ...faults][0];
    sound(valid ? "right" : "wrong");
    if (!valid) return hands.say({ text: fault.message, tone: "wrong" });
    stage = Math.min(stage + 1, exercises().length);
    hands.newLine();
    hands.say({ text: isDone() ? _("Well done! You are ready to play.") : exercise().task, tone: "right" });
  }

  /** @type {Hands} */
  const hands = new Hands({ grid: () => grid, lay, tiles: () => exercise().tiles, signs: () => signsInPlay("+-*/") });
  const gestures = new Gestures(hands);
  return {
    draw: () =>
      lesson(
        h(
          "div.ec-bench",
          null,
          board(gestures, { marks: verdictMarks(verdicts) }),
          h("div.ec-strip", null, remark(gestures, { text: isDone() ? "" : exercise().task })),
          rack(gestures, { draw: stage }),
          signKeys(gestures),
          h("div.keys.ec-actions", null, handKeys(hands)),
        ),
        [steps(), counting()],
      ),
    key: (event) => typeOnPage(hands, event),
  };
}
