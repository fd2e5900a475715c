/**
 * The addition and multiplication tables on a slate. A result is chalked in once it has been right.
 *
 * @typedef {import("../../core/types.js").Progress} Progress
 * @typedef {import("../../core/types.js").FactMastery} Fact
 * @typedef {import("../../core/types.js").FactTable} FactTable
 */

import { h } from "../../core/dom.js";
import { _, PRINTED_SIGNS } from "../../core/i18n.js";
import { moveFocusInGrid } from "../../ui/grid-keys.js";
import { icon } from "../../ui/icons.js";
import { masteryText, practise } from "./practice.js";

const FACTS_OFFERED = 3;

/** @param {Progress} progress */
export function factsPart({ player, tables, missed }) {
  const holds = (/** @type {FactTable} */ { rows }, /** @type {Fact | undefined} */ fact) =>
    rows.flat().some(({ text }) => text === fact?.text);
  let shown = tables.find((table) => holds(table, missed[0])) ?? tables[player.year === "CP" ? 0 : 1];
  const start = (/** @type {Fact} */ { fact }) => practise(player, { fact });
  const tableKey = (/** @type {FactTable} */ table) => {
    const onclick = () => {
      shown = table;
    };
    const name = table.sign === "+" ? _("Addition") : _("Multiplication");
    return h("button.pill", { "aria-pressed": table === shown, onclick }, `${PRINTED_SIGNS[table.sign]} ${name}`);
  };
  const factKey = (/** @type {Fact} */ fact) =>
    h(
      "button.key.go",
      { "aria-label": _("Practise: {skill}", { skill: fact.text }), onclick: () => start(fact) },
      icon("play"),
      fact.text,
    );
  return () => {
    const offered = missed.filter((fact) => holds(shown, fact)).slice(0, FACTS_OFFERED);
    return [
      h("div.wrap", null, tables.map(tableKey)),
      h("div.slate.progress-facts", null, map(shown, start), legend()),
      offered.length > 0
        ? h("div.keys", null, offered.map(factKey))
        : h("small.centred", null, _("Tap a square to practise it.")),
    ];
  };
}

/** @param {FactTable} table @param {(fact: Fact) => unknown} start */
function map({ sign, numbers, rows }, start) {
  const square = (/** @type {Fact} */ fact, /** @type {number} */ cell) =>
    h(
      "button.progress-fact",
      {
        class: fact.mastery,
        "data-cell": cell,
        tabindex: cell === 0 ? 0 : -1,
        "aria-label": `${fact.text} = ${face(fact) || "?"}, ${masteryText(fact.mastery)}`,
        onclick: () => start(fact),
      },
      face(fact),
    );
  const heading = (/** @type {string | number} */ text) => h("b", { "aria-hidden": "true" }, text);
  return h(
    "div.progress-map",
    { key: sign, role: "group", "aria-label": _("Tables"), onkeydown: moveFocusInGrid(numbers.length) },
    [PRINTED_SIGNS[sign], ...numbers].map(heading),
    rows.map((facts, row) => [
      heading(numbers[row]),
      facts.map((fact, column) => square(fact, row * numbers.length + column)),
    ]),
  );
}

/** @param {Fact} fact */
const face = ({ mastery, value }) => (mastery === "new" ? "" : mastery === "practise" ? "?" : String(value));

function legend() {
  /** @type {Fact["mastery"][]} */
  const masteries = ["known", "begun", "practise"];
  const entry = (/** @type {Fact["mastery"]} */ mastery) =>
    h("small", null, h("i.progress-fact", { class: mastery }, mastery === "practise" && "?"), masteryText(mastery));
  return h("div.progress-legend", { "aria-hidden": "true" }, masteries.map(entry));
}
