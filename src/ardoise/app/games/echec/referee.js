/** For owners of the box: copy a real grid to get its verdicts and score, or have tiles laid. */

import { h, useStyle } from "../../core/dom.js";
import { _ } from "../../core/i18n.js";
import { ownKit, startGame } from "../../core/start.js";
import { recall, remember } from "../../core/storage.js";
import { areAlike, askReferee } from "../../core/verbs.js";
import { numberField, textField, toggle } from "../../ui/fields.js";
import { notableRules, ruleFields } from "../../ui/house-rules.js";
import { board, remark } from "./board.js";
import { checked, solved } from "./findings.js";
import { Gestures } from "./gestures.js";
import { Hands } from "./hands.js";
import { handKeys, rack, signKeys, signsInPlay, typeOnPage } from "./keypad.js";
import { verdictMarks } from "./verdicts.js";

/** @import {EchecChecked, EchecSolved, EchecView} from "../../core/types.js" */

await useStyle(import.meta.url, "./play.css", "./review.css", "./bench.css");

/** The house rules that bear on one grid. */
const RULES = [
  "operations",
  "precedence",
  "zero-product",
  "crossword",
  "comparisons",
  "comparison-digits",
  "both-sides",
  "handicap",
];

/** @typedef {import("../../core/device.js").Rules} Rules */
/** @typedef {{rows: string[], tiles: string, caller: boolean, card: number, squares: number[], rules: Rules}} Position */

/** @param {string} text */
const drawnIn = (text) => text.toUpperCase().replace(/[^0-9J]/g, "");

/** The tiles that this player holds, however they are laid. @param {Position} typed */
function isInPlay({ rows, tiles }) {
  return (/** @type {EchecView} */ { phase, players, me }) =>
    phase === "playing" && me !== null && areAlike(drawnIn(rows.join("") + tiles), players[me].tiles);
}

/** @param {import("../../core/device.js").Card} card @returns {import("../index.js").Panel} */
export function referee(card) {
  /** @type {Position} */
  const blank = { rows: [], tiles: "", caller: false, card: 0, squares: [], rules: {} };
  let position = recall("echec-referee", blank);
  /** @type {{checked?: EchecChecked, solved?: EchecSolved}} */
  let answer = {};

  /** @param {Partial<Position>} changes */
  function set(changes) {
    position = { ...position, ...changes };
    answer = {};
    remember("echec-referee", position);
  }

  const operations = () => String(position.rules.operations ?? "+-*/");
  const hands = new Hands({
    grid: () => ({ rows: position.rows, jokers: [] }),
    lay: ({ rows = [] }) => set({ rows }),
    tiles: () => null,
    signs: () => signsInPlay(operations()),
  });
  const gestures = new Gestures(hands);

  const question = () => ({ ...position, card: position.card || null });

  /** Drops an answer that comes after the position has changed. @param {"check" | "solve"} verb */
  async function show(verb) {
    const asked = position;
    /** @type {EchecChecked | EchecSolved} */
    const found = await askReferee(verb, card.id, { ...question(), signs: `${operations()}<` }, isInPlay(asked));
    if (asked === position) answer = "tally" in found ? { checked: found } : { solved: found };
  }

  function playOn() {
    const { rows, tiles, card: bonus, squares, rules } = question();
    const puzzle = { tiles: drawnIn(rows.join("")) + tiles, laid: rows, card: bonus, squares };
    const bonuses = { "bonus-cards": bonus !== null, "coloured-squares": squares.length > 0 };
    return startGame({ game: card.id, practice: true, rules: { ...rules, ...bonuses, seconds: 0 }, puzzle });
  }

  function toggleSquare() {
    const { cell } = hands.cursor;
    const others = position.squares.filter((square) => square !== cell);
    set({ squares: position.squares.includes(cell) ? others : [...others, cell] });
  }

  function clear() {
    hands.takeAllBack();
    set({ ...blank, rules: position.rules });
  }

  function bench() {
    const marks = verdictMarks(answer.checked?.lines ?? []);
    // The words float on the grid, so that a phone shows the keys too.
    const prompt = { text: _("Copy the grid: tap a cell, then its tiles.") };
    const overlay = (hands.remark || position.rows.length === 0) && remark(gestures, prompt);
    return h("div.ec-bench.ec-copy", null, board(gestures, { marks, squares: position.squares, overlay }));
  }

  const changedRules = () => notableRules(card.options, position.rules).length;

  const keypad = () =>
    h(
      "div.ec-bench",
      null,
      rack(gestures),
      signKeys(gestures),
      h(
        "div.keys.ec-actions",
        null,
        handKeys(hands),
        h("button.key", { onclick: toggleSquare }, _("Coloured square")),
        h("button.key", { onclick: clear }, _("Clear")),
      ),
    );

  const questions = () => [
    textField(_("Tiles left over (J for a joker)"), position.tiles, (tiles) => set({ tiles }), { maxlength: 200 }),
    toggle(_("This player called “Échec aux Maths!”"), position.caller, (caller) => set({ caller })),
    numberField(_("Bonus card"), position.card, (number) => set({ card: number }), { help: _("0 for none") }),
    h(
      "details.card",
      null,
      h("summary", null, _("House rules"), changedRules() > 0 && h("span.chip", null, changedRules())),
      ruleFields(
        card.options.filter(({ name }) => RULES.includes(name)),
        position.rules,
        (name, value) => set({ rules: { ...position.rules, [name]: value } }),
      ),
    ),
    ownKit() && h("small", null, _("Tiles count as in {name}.", { name: ownKit()?.name })),
    h(
      "div.keys",
      null,
      h("button.key.roomy", { onclick: () => show("solve") }, _("Lay these tiles")),
      h("button.key.go", { onclick: () => show("check") }, _("Check and score")),
    ),
  ];

  return {
    draw: () => [
      bench(),
      [
        keypad(),
        questions(),
        h(
          "div",
          { role: "status" },
          answer.checked && checked(answer.checked),
          answer.solved && solved(answer.solved, position.squares),
        ),
        (answer.checked || answer.solved) && h("button.key", { onclick: playOn }, _("Play on from here")),
      ],
    ],
    key: (event) => typeOnPage(hands, event),
  };
}
