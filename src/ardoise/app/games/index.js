/**
 * Where each box's screens are. A box has a folder with three modules, each loaded on first use.
 *
 * @typedef {import("../core/router.js").Screen} Screen
 * @typedef {import("../core/device.js").Card} Card
 *
 * @typedef {object} InTheBar
 * @property {() => import("../ui/scores.js").Totals | null} [totals] The bar shows them, and opens the scoreboard.
 * @property {() => import("../core/dom.js").Child} [pills] Whatever else the bar shows.
 * @property {() => import("../core/dom.js").Child} [menu] Keys for the room's menu.
 * @property {() => string | null} [code] The puzzle's code, where it may be shared during play.
 *
 * @typedef {Screen & InTheBar} GameScreen
 *
 * @typedef {object} Panel A box's part of "Referee and solver".
 * @property {() => import("../core/dom.js").Child[]} draw The typed position, then the questions and their answers.
 * @property {Screen["key"]} [key]
 */

/** @type {Record<string, string>} */
const FOLDERS = { "math-boggle": "dice", echec: "echec", cogitus: "cogitus" };

/** @param {Card} card @returns {Promise<{play: (table: import("../core/table.js").Table) => GameScreen}>} */
export const loadPlay = (card) => import(`./${FOLDERS[card.box]}/play.js`);

/** @param {Card} card @returns {Promise<{learn: (card: Card) => Screen | Promise<Screen>}>} */
export const loadLearn = (card) => import(`./${FOLDERS[card.box]}/learn.js`);

/** @param {Card} card @returns {Promise<{referee: (card: Card) => Panel}>} */
export const loadReferee = (card) => import(`./${FOLDERS[card.box]}/referee.js`);
