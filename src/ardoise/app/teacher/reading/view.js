/**
 * A table as it was understood, on a slate. Each guess is a control that corrects it.
 *
 * @import {Namesakes, ReadTable, ReadColumn, ReadRow} from "../../core/types.js"
 * @import {ClassTable} from "./class-table.js"
 * @typedef {{hasAnswers: boolean, puzzles?: number}} Use `puzzles` is how many there are on a sheet.
 */

import { h, useStyle } from "../../core/dom.js";
import { _, listing, ngettext } from "../../core/i18n.js";
import { closeDialog, openDialog } from "../../ui/dialog.js";
import { asOptions, choices, menu } from "../../ui/fields.js";
import { icon, iconButton } from "../../ui/icons.js";

await useStyle(import.meta.url, "./reading.css");

const MOST_NAMESAKES = 12;
/** @type {Record<string, number>} */
const RANKS = { name: 0, answer: 1, year: 2, ignored: 3 };

/** @param {ClassTable} table @param {Use} use */
export function drawReading(table, use) {
  const { reading, refusal } = table;
  if (table.isEmpty || !(reading || refusal)) return null;
  const fault = refusal || reading?.fault;
  const doubts = reading?.notices.filter(({ kind }) => kind !== "same-name") ?? [];
  return h(
    "section.slate.stack.reading",
    { "aria-label": _("How it was read") },
    h("header.row", null, h("h3.grow", null, _("How it was read")), reading && headcount(reading)),
    fault && h("p.note.wrong", { role: "status" }, fault),
    doubts.map(({ message }) => h("p.note", null, message)),
    reading?.namesakes.slice(0, MOST_NAMESAKES).map((shared) => namesakes(table, shared)),
    reading && reading.rows.length > 0 && grid(table, reading, use),
    reading && reading.more > 0 && h("small", null, ngettext("{count} more", "{count} more", reading.more)),
    otherWays(table, use),
  );
}

/** @param {ReadTable} reading */
function headcount({ pupils }) {
  const away = pupils.filter(({ absent }) => absent).length;
  const all = ngettext("{count} pupil", "{count} pupils", pupils.length);
  return h(
    "b.reading-count",
    { role: "status" },
    all,
    away > 0 && ` · ${ngettext("{count} absent", "{count} absent", away)}`,
  );
}

/** @param {ClassTable} table @param {Namesakes} shared */
function namesakes(table, { name, rows, pupils }) {
  const choose = (/** @type {boolean} */ areSeveral) => {
    const [split, merge] = [table.corrections.split, table.corrections.merge].map((names = []) =>
      names.filter((other) => other !== name),
    );
    (areSeveral ? split : merge).push(name);
    table.correct({ split, merge });
  };
  /** @type {[boolean, string][]} */
  const options = [
    [false, _("One pupil")],
    [true, _("Namesakes")],
  ];
  const label = _("{name} is in rows {rows}", { name, rows: listing(rows.slice(0, 8)) });
  return h("div.note", { key: name }, choices(label, options, pupils > 1, choose));
}

/** @param {ClassTable} table @param {ReadTable} reading @param {Use} use */
function grid(table, { columns, rows, pupils }, use) {
  const away = new Set(pupils.flatMap(({ absent, rows }) => (absent ? rows : [])));
  const places = inViewFirst(columns);
  const line = (/** @type {ReadRow} */ row) =>
    h(
      "tr",
      { key: row.number, class: `is-${away.has(row.number) ? "absent" : row.role}` },
      h("th", { scope: "row" }, rowKeys(table, row, use)),
      places.map((at) => h("td", { class: `is-${columns[at].role}`, title: row.cells[at] }, row.cells[at])),
    );
  const heads = places.map((at) =>
    h("th", { scope: "col", key: columns[at].letter }, roleMenu(table, columns[at], use)),
  );
  return h(
    "div.reading-grid",
    null,
    h("table", null, h("thead", null, h("tr", null, h("td"), heads)), h("tbody", null, rows.map(line))),
  );
}

/** The columns' places, with names and answers first: a form's export opens with a screenful of times and addresses.
 * @param {ReadColumn[]} columns */
function inViewFirst(columns) {
  const rank = (/** @type {number} */ at) => RANKS[columns[at].role] ?? RANKS.year;
  return [...columns.keys()].sort((one, other) => rank(one) - rank(other));
}

/** @param {ClassTable} table @param {ReadColumn} column @param {Use} use */
function roleMenu(table, { letter, heading, role, puzzle }, { hasAnswers, puzzles = 0 }) {
  const numbers = Array.from({ length: Math.max(puzzles > 1 ? puzzles : 0, puzzle ?? 0) }, (_none, at) => at + 1);
  const aboutAnswers = [
    ["answer", _("Answers")],
    ...numbers.map((number) => [`answer:${number}`, _("Puzzle {number}", { number })]),
    ["version", _("Version")],
    ["number", _("Puzzle number")],
    ["code", _("Code")],
    ["dice", _("Dice")],
  ];
  const roles = [
    ["name", _("Names")],
    ...(hasAnswers ? aboutAnswers : []),
    ["year", _("School year")],
    ["ignored", _("Left out")],
  ];
  const chosen = puzzle ? `${role}:${puzzle}` : role;
  const onchange = (/** @type {{target: HTMLSelectElement}} */ { target }) =>
    table.correct({ columns: { ...table.corrections.columns, [letter]: roles[target.selectedIndex][0] } });
  const label = [_("Column {letter}", { letter }), heading].filter(Boolean).join(", ");
  const options = roles.map(([value, text]) => h("option", { selected: value === chosen }, text));
  return h("select", { class: `is-${role}`, "aria-label": label, onchange }, options);
}

/** One tap leaves a row out or brings it back. Its number opens the other roles.
 * @param {ClassTable} table @param {ReadRow} row @param {Use} use */
function rowKeys(table, { number, role }, { hasAnswers }) {
  const set = (/** @type {string} */ role) => table.correct({ rows: { ...table.corrections.rows, [number]: role } });
  const roles = [
    ["pupil", _("Pupil")],
    ...(hasAnswers ? [["absent", _("Absent pupil")]] : []),
    ["header", _("Header")],
    ["ignored", _("Left out")],
  ];
  const key = (/** @type {string[]} */ [value, text]) => {
    const onclick = () => {
      closeDialog();
      set(value);
    };
    return h("button.key", { "aria-pressed": value === role, onclick }, text);
  };
  const title = _("Row {number}", { number });
  return h(
    "div.row",
    null,
    h("button.pill", { "aria-label": title, onclick: () => openDialog(title, () => roles.map(key)) }, number),
    role === "ignored" && iconButton("undo", _("Keep row {number}", { number }), () => set("pupil")),
    role !== "ignored" &&
      role !== "header" &&
      iconButton("close", _("Leave out row {number}", { number }), () => set("ignored")),
  );
}

/** @param {ClassTable} table @param {Use} use */
function otherWays(table, { hasAnswers }) {
  const { reading, corrections, file } = table;
  /** @type {[string | undefined, string][]} */
  const encodings = [
    [undefined, _("Guessed")],
    ["utf-8", "UTF-8"],
    ["utf-16", "UTF-16"],
    ["cp1252", "Windows-1252"],
    ["mac_roman", "Mac Roman"],
    ["cp850", "DOS 850"],
  ];
  /** @type {[string, string][]} */
  const layouts = [
    ["rows", _("A pupil in each row")],
    hasAnswers ? ["columns", _("A pupil in each column")] : ["cells", _("A pupil in each cell")],
  ];
  if (reading?.layout === "blocks") layouts.push(["blocks", _("Lists side by side")]);
  const tabs = asOptions(reading?.tabs ?? []);
  const isCorrected = Object.values(corrections).some(Boolean);
  const forget = () => table.reread({ encoding: undefined, tab: undefined });
  return h(
    "div.reading-ways",
    null,
    tabs.length > 1 && menu(_("Sheet of the workbook"), tabs, reading?.tab, (tab) => table.reread({ tab })),
    file &&
      (!reading || reading.encoding) &&
      menu(_("Encoding"), encodings, corrections.encoding, (encoding) => table.reread({ encoding })),
    reading && menu(_("Layout"), layouts, reading.layout, (layout) => table.reread({ layout })),
    isCorrected && h("button.pill", { onclick: forget }, icon("undo"), _("Undo my corrections")),
  );
}
