/**
 * Each game in two or three pictures, for its guided round. The examples only add and take away, to suit any year.
 *
 * @typedef {{words: string, picture: import("../core/dom.js").Child}} Step
 */

import { h } from "../core/dom.js";
import { _ } from "../core/i18n.js";
import { bareBoard } from "./dice/layout.js";
import { spiralTray } from "./dice/spiral.js";

const LOOKS = { o: "on", b: "blue", g: "green", f: "far", x: "fault" };

/** @param {string} faces Rows, where a dot is an empty cell.
 * @param {string} looks Rows too: o lit, b blue, g green, f faint, x at fault, and a dot plain. */
function pieces(faces, looks, ground = "div.tray.guide-pieces") {
  const rows = faces.split("/").map((row) => [...row]);
  const marks = /** @type {(keyof typeof LOOKS)[]} */ ([...looks.replaceAll("/", "")]);
  const piece = (/** @type {string} */ face, /** @type {number} */ at) => {
    const style = { "--index": marks.slice(0, at).filter((mark) => mark === "o").length };
    return face === "." ? h("i") : h("i.die", { class: LOOKS[marks[at]], style }, face);
  };
  const style = { "--columns": rows[0].length, "--rows": rows.length };
  return h(ground, { style }, rows.flat().map(piece));
}

/** @param {string} words @param {string} faces @param {string} looks @param {string} [caption] @returns {Step} */
const dice = (words, faces, looks, caption) => ({
  words,
  picture: [pieces(faces, looks), caption && h("span.chip", null, caption)],
});

/** @param {string} words @param {string} faces @param {string} looks @param {string} [caption] @returns {Step} */
const tiles = (words, faces, looks, caption) => ({
  words,
  picture: [pieces(faces, looks, "div.guide-pieces"), caption && h("span.chip", null, caption)],
});

/** @param {string} words @param {{grid: string, given?: string}} puzzle @param {string} signs @param {string} caption
 * @returns {Step} */
function spiral(words, { grid, given }, signs, caption) {
  const board = { ...bareBoard("escargot", [...grid.replaceAll("/", "")].map(Number)), given };
  return { words, picture: [spiralTray(board, [...signs], { at: signs.length - 1 }), h("span.chip", null, caption)] };
}

const ENIGMA = { grid: "1746/9314/2791/9565", given: "?/+?-+/-?/++??" };
const TRAY = "853/312/649";
const BAITS = "8534/3125/6498/2607";

const touching = () => dice(_("The dice must touch, by a side or a corner."), "8534/3125/6498", "...f/.o.f/...f");

/** @type {Record<string, (rules: import("../core/device.js").Rules) => Step[]>} */
const GUIDES = {
  "unique-1": () => [dice(_("Make the target with three dice."), TRAY, "fff/ooo/fff", "3 + 1 + 2 = 6"), touching()],
  "unique-2": () => [dice(_("Make the target with four dice."), TRAY, "oof/oof/fff", "8 + 5 + 3 − 1 = 15"), touching()],
  "unique-3": () => [
    dice(_("The target is large. Take up to six dice."), TRAY, "oof/oof/fff", "8 × 5 × 3 + 1 = 121"),
    touching(),
  ],
  calculator: () => [
    dice(_("Pick any of the targets. Make it with three or four dice."), TRAY, "oof/off/fff", "8 + 5 + 3 = 16"),
    touching(),
  ],
  zero: () => [dice(_("Take four dice, and leave nothing."), TRAY, "oof/foo/fff", "8 − 5 − 1 − 2 = 0"), touching()],
  suite: () => [
    dice(_("Count on from the first die."), TRAY, "g../.../...", "8, 9, 10, 11…"),
    dice(_("Make each number with the marked die and its neighbours."), TRAY, "gbo/fof/fff", "5 + 3 + 1 = 9"),
  ],
  appat: () => [
    dice(_("The four dice in the centre are the baits."), BAITS, "ffff/fbbf/fbbf/ffff"),
    dice(_("Make one with three or four of your own dice."), BAITS, "oo.o/fbbf/fbgf/ffff", "8 + 5 − 4 = 9"),
  ],
  escargot: ({ enigma }) =>
    enigma
      ? [
          spiral(_("Follow the spiral. Most signs are given: find the others."), ENIGMA, "+", "1 + 7 = 8"),
          spiral(
            _("Only one way lands on the green die. You can also work back from it."),
            ENIGMA,
            "+/+*-+/-+/++--",
            "16 − 9 = 7",
          ),
        ]
      : [
          spiral(_("Follow the spiral, and choose a sign for each die."), { grid: BAITS }, "+-*", "8 → 13 → 10 → 40"),
          spiral(_("Land on the green die, using every sign."), { grid: ENIGMA.grid }, "+/+*-+/-+/++--", "+ − × ÷"),
        ],
  echec: (rules) => [
    rules["both-sides"]
      ? tiles(_("Lay true lines, with a calculation on each side."), "2×3=5+1", ".b...b.")
      : tiles(_("Lay your tiles in lines that are true."), "1+2=3", ".b..."),
    tiles(
      _("No equality? Compare: the sign opens towards the larger side."),
      rules["both-sides"] ? "1+3<2+7" : "4<2+7",
      ".b.b.b.",
    ),
    tiles(_("All laid? Call “3 pions!” for three more. Lay the blue signs too."), "358", "ooo", "3 pions !"),
  ],
  cogitus: ({ limit, enigma }) => [
    tiles(_("Lay each tile beside another."), ".5./342", ".o./...", "5 + 4 = 9"),
    tiles(_("A row or a column may add up to {limit}, and no more.", { limit }), "872", "xxx", `8 + 7 + 2 > ${limit}`),
    ...(enigma
      ? [tiles(_("Your last tiles fit in only one way. Start with the hardest to place."), "258", "..o")]
      : []),
  ],
};

/** @param {string} game @param {import("../core/device.js").Rules} rules */
export const guideOf = (game, rules) => GUIDES[game](rules);
