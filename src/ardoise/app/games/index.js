/**
 * The boxes. Each has a folder of modules that are loaded on first use; the cards say what its games offer.
 *
 * @typedef {import("../core/router.js").Screen} Screen
 * @typedef {import("../core/device.js").Card} Card
 *
 * @typedef {object} InTheBar
 * @property {() => import("../ui/scores.js").Totals | null} [totals] The bar shows them, and opens the scoreboard.
 * @property {() => import("../core/dom.js").Child} [pills] Whatever else the bar shows.
 * @property {() => import("../core/dom.js").Child} [menu] Keys for the room's menu.
 * @property {() => string | null} [code] The puzzle's code, where it may be shared during play.
 * @property {() => boolean} [lingers] The match is over, but its last moment is still on screen.
 * @property {() => unknown} [finish] Ends this player's round with no question, when a stage has had its answers.
 *
 * @typedef {Screen & InTheBar} GameScreen
 *
 * @typedef {object} Panel A box's part of "Referee and solver".
 * @property {() => import("../core/dom.js").Child[]} draw The typed position, then the questions and their answers.
 * @property {Screen["key"]} [key]
 */

import { cards } from "../core/device.js";
import { _ } from "../core/i18n.js";

/** A box that is `inClass` has a `classroom.js`. One that `takesKit` plays with the pieces of a kit file.
 * One that `isOwn` is Ardoise's, and is not among Home's boxes. */
export const BOXES = [
  {
    id: "math-boggle",
    folder: "dice",
    title: "Math Boggle",
    line: () => _("Eight games on sixteen dice"),
    inClass: true,
    takesKit: true,
  },
  {
    id: "echec",
    folder: "echec",
    title: "Échec aux Maths",
    line: () => _("A race of equations"),
    inClass: true,
    takesKit: true,
  },
  { id: "cogitus", folder: "cogitus", title: "Cogitus", line: () => _("A solitaire of sums"), inClass: true },
  { id: "cible", folder: "dice/cible", title: "Cible", line: () => _("Reach the target"), inClass: true, isOwn: true },
];

/** @param {Card} card */
export const boxOf = (card) => /** @type {(typeof BOXES)[number]} */ (BOXES.find(({ id }) => id === card.box));

/** @param {string} box */
export const cardsIn = (box) => cards.filter((card) => card.box === box);

/** A box of one game opens on that game. @param {string} box */
export const boxLink = (box) => (cardsIn(box).length === 1 ? `/play/${cardsIn(box)[0].id}` : `/box/${box}`);

/** @param {Card["offers"][number]} offer */
export const cardsOffering = (offer) => cards.filter(({ offers }) => offers.includes(offer));

/** The game that stands for each box, among these. @param {Card[]} among */
export const firstOfEachBox = (among) => BOXES.flatMap(({ id }) => among.find(({ box }) => box === id) ?? []);

/** @param {Card} card @returns {Promise<{play: (table: import("../core/table.js").Table) => GameScreen}>} */
export const loadPlay = (card) => import(`./${boxOf(card).folder}/play.js`);

/** @param {Card} card @returns {Promise<{learn: (card: Card) => Screen | Promise<Screen>}>} */
export const loadLearn = (card) => import(`./${boxOf(card).folder}/learn.js`);

/** @param {Card} card @returns {Promise<{referee: (card: Card) => Panel}>} */
export const loadReferee = (card) => import(`./${boxOf(card).folder}/referee.js`);
