/**
 * What the server knows of this device, and the cards of the games.
 *
 * @typedef {import("./types.js").Card} Card
 * @typedef {import("./types.js").Option} Option
 * @typedef {import("./types.js").Player} Player
 * @typedef {import("./types.js").DevicePlayer} DevicePlayer
 * @typedef {import("./types.js").RecentRoom} RecentRoom
 * @typedef {Partial<Pick<Player, "name" | "year">> & {settings?: Partial<Player["settings"]>}} PlayerChange
 * @typedef {NonNullable<Player["year"]>} Year
 * @typedef {Option["default"]} Value
 * @typedef {Record<string, Value>} Rules
 */

import { get, patch, post, Refused } from "./api.js";
import { edition } from "./edition.js";
import { _ } from "./i18n.js";
import { recall, recallAll, remember } from "./storage.js";
import { dropEarlierNames } from "./typed-names.js";

/** @type {import("./types.js").Device} */
export const device = { players: [], classes: [], rooms: [], class_rooms: [], public_url: null };
/** @type {Card[]} */
export let cards = [];

export async function refreshDevice() {
  Object.assign(device, await get("/api/device"));
  // While a device is a class tablet, its own players are put away.
  if (isTablet()) device.players = device.players.filter(({ class_id }) => class_id);
  else if (taughtClasses().length === 0) dropEarlierNames(device.players);
  await handYearOver();
}

/** While the engine starts, `device` is only what the last visit remembered. */
export async function knowDevice() {
  if (edition.isStarting()) await refreshDevice();
}

export const isTablet = () => device.classes.some(({ role }) => role === "tablet");

export const taughtClasses = () => device.classes.filter(({ role }) => role === "teacher");

/** A pupil's name, year and settings are their teacher's to change. */
export const isPupil = (player = currentPlayer()) => Boolean(player?.class_id);

export async function loadCards() {
  cards = (await get("/api/games")).games;
}

/** @param {string} game */
export function cardOf(game) {
  const card = cards.find(({ id }) => id === game);
  if (!card) throw new Refused({ code: "unknown-game", message: _("This page does not exist.") });
  return card;
}

/** @returns {DevicePlayer | undefined} */
export function currentPlayer() {
  return device.players.find(({ id }) => id === recall("player", null)) ?? device.players[0];
}

/** @param {Player} player */
export const choosePlayer = (player) => remember("player", player.id);

/** @param {string} name @param {PlayerChange} [more] @returns {Promise<DevicePlayer>} */
export async function addPlayer(name, more) {
  const player = await post("/api/players", { year: deviceYear(), ...more, name });
  device.players.push(player);
  remember("school", { year: null });
  return player;
}

/** Nobody has to give a name before playing, yet their records are kept from the first game. */
export async function ensurePlayer() {
  await knowDevice();
  return currentPlayer() ?? addPlayer(standInName());
}

const standInName = () => _("Player {number}", { number: 1 });

export const isNameless = () => !isPupil() && (currentPlayer()?.name ?? standInName()) === standInName();

/** @param {string} name */
export async function nameCurrentPlayer(name) {
  const player = currentPlayer();
  await (player ? renamePlayer(player, name) : addPlayer(name));
}

/** What is left out stays as it is. @param {Player} player @param {PlayerChange} change */
export async function changePlayer(player, change) {
  Object.assign(player, await patch(`/api/players/${player.id}`, change));
}

/** @param {Player} player @param {string} name */
export const renamePlayer = (player, name) => changePlayer(player, { name });

/** The school year that every game and Learn page follows. */
export const playerYear = () => currentPlayer()?.year ?? deviceYear();

/** @param {Year | null} year */
export async function chooseYear(year) {
  const player = currentPlayer();
  if (!player) return remember("school", { year });
  if (isPupil(player)) return;
  player.year = year;
  await changePlayer(player, { year });
}

/** A year that no player holds yet: one chosen before the first game, or one that version 1.0 kept with each game.
 * @returns {Year | null} */
function deviceYear() {
  const ofGames = () => Object.keys(recallAll()).filter((name) => name.startsWith("choices:"));
  const names = recall("school", null) ? ["school"] : ofGames();
  return names.map((name) => recall(name, { year: null }).year).find(Boolean) ?? null;
}

async function handYearOver() {
  if (device.players.length === 0) return;
  const year = deviceYear();
  if (year)
    for (const player of device.players) if (!(player.year || isPupil(player))) await changePlayer(player, { year });
  remember("school", { year: null });
}

export const playerSettings = () => currentPlayer()?.settings ?? { spoken: false, dots: false, no_timer: false };

/** A pupil of CP is only learning to read, and so starts with the voice and the dots. @param {Year | null} [year] */
export const firstSettings = (year) => (year === "CP" ? { spoken: true, dots: true } : {});

/** A switch moves at once, and back if the change is refused.
 * @param {Partial<Player["settings"]>} settings @param {Player} [whose] The current player's by default. */
export async function changeSettings(settings, whose = currentPlayer()) {
  const player = whose ?? (await ensurePlayer());
  const before = player.settings;
  player.settings = { ...before, ...settings };
  try {
    await changePlayer(player, { settings });
  } catch (error) {
    player.settings = before;
    throw error;
  }
}

/** A link that works on other devices, or null when they cannot reach the server. @param {string} path */
export function publicLink(path) {
  return device.public_url && device.public_url.replace(/\/$/, "") + path;
}
