/** For owners of the box: copy a real grid to get its verdicts and score, or have tiles laid. */

import { post } from "../../core/api.js";
import { h, useStyle } from "../../core/dom.js";
import { _, listing } from "../../core/i18n.js";
import { recall, remember } from "../../core/storage.js";
import { numberField, textField, toggle } from "../../ui/fields.js";
import { ruleFields } from "../../ui/house-rules.js";
import { board, remark } from "./board.js";
import { cellsOf, facesAt, isDrawn, linesOf } from "./cells.js";
import { Gestures } from "./gestures.js";
import { Hands } from "./hands.js";
import { handKeys, rack, signKeys, signsInPlay, typeOnPage } from "./keypad.js";
import { gridPicture, printed, spaced } from "./tiles.js";
import { sum, verdictList, verdictMarks } from "./verdicts.js";

await useStyle(import.meta.url, "./screens.css");

/** The house rules that bear on one grid. */
const RULES = ["operations", "precedence", "zero-product", "crossword", "comparisons", "comparison-digits", "handicap"];

/** @typedef {{rows: string[], tiles: string, caller: boolean, card: number, squares: number[], rules: any}} Position */

/** @param {import("../../core/device.js").Card} card @returns {import("../index.js").Panel} */
export function referee(card) {
  /** @type {Position} */
  const blank = { rows: [], tiles: "", caller: false, card: 0, squares: [], rules: {} };
  let position = recall("echec-referee", blank);
  /** @type {{checked?: any, solved?: any}} */
  let answer = {};

  /** @param {Partial<Position>} changes */
  function set(changes) {
    position = { ...position, ...changes };
    answer = {};
    remember("echec-referee", position);
  }

  const operations = () => position.rules.operations ?? "+-*/";
  const hands = new Hands({
    grid: () => ({ rows: position.rows, jokers: [] }),
    lay: ({ rows }) => set({ rows }),
    tiles: () => null,
    signs: () => signsInPlay(operations()),
  });
  const gestures = new Gestures(hands);

  /** @param {"checked" | "solved"} kind @param {string} path @param {object} question */
  async function ask(kind, path, question) {
    const asked = position;
    const found = await post(path, question);
    if (asked === position) answer = { [kind]: found };
  }

  const check = () => ask("checked", "/api/check/echec", { ...position, card: position.card || null });

  function solve() {
    const tiles = hands.cells.filter(isDrawn).join("") + position.tiles;
    return ask("solved", "/api/solve/echec", { tiles, signs: `${operations()}<`, rules: position.rules });
  }

  function toggleSquare() {
    const { cell } = hands.cursor;
    const others = position.squares.filter((square) => square !== cell);
    set({ squares: position.squares.includes(cell) ? others : [...others, cell] });
  }

  function clear() {
    hands.takeAllBack();
    set({ tiles: "", caller: false, squares: [] });
  }

  const bench = () =>
    h(
      "div.ec-bench",
      null,
      board(gestures, { marks: verdictMarks(answer.checked?.lines ?? []), squares: position.squares }),
      h("div.ec-strip", null, remark(gestures, { text: _("Copy the grid: tap a cell, then its tiles.") })),
    );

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
    h(
      "details.card",
      null,
      h("summary", null, _("House rules")),
      numberField(_("Bonus card"), position.card, (number) => set({ card: number }), { help: _("0 for none") }),
      ruleFields(
        card.options.filter(({ name }) => RULES.includes(name)),
        position.rules,
        (name, value) => set({ rules: { ...position.rules, [name]: value } }),
      ),
    ),
    h(
      "div.keys",
      null,
      h("button.key", { onclick: solve }, _("Lay these tiles")),
      h("button.key.go", { onclick: check }, _("Check and score")),
    ),
  ];

  return {
    draw: () => [
      bench(),
      [
        keypad(),
        questions(),
        h("div", { role: "status" }, answer.checked && checked(answer.checked), answer.solved && solved(answer.solved)),
      ],
    ],
    key: (event) => typeOnPage(hands, event),
  };
}

const shownAtOnce = { created: (/** @type {HTMLElement} */ part) => part.scrollIntoView({ block: "nearest" }) };

/** @param {any} found */
function checked({ lines, faults, tally, points }) {
  const notes = faults.map((/** @type {any} */ { message }) => h("p.note.wrong", null, message));
  return h("div.stack", { ...shownAtOnce, key: "checked" }, sum(tally, points), notes, verdictList(lines));
}

/** @param {any} found */
function solved({ rows, left }) {
  const grid = { rows, jokers: [] };
  const cells = cellsOf(grid);
  const lines = linesOf(cells).map((line) => spaced(facesAt(cells, line)));
  return h(
    "div.stack",
    { ...shownAtOnce, key: "solved" },
    h(
      "h2",
      null,
      left ? _("Left over: {tiles}", { tiles: listing([...left].map(printed)) }) : _("A way to lay everything"),
    ),
    rows.length > 0 && gridPicture(grid, lines.join(", ")),
  );
}
