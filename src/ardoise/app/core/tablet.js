/** On a class tablet, a pupil's turn begins when they tap their name, and ends before the next child takes over. */

import { choosePlayer, currentPlayer, device, isTablet, refreshDevice } from "./device.js";
import { reopen, screen } from "./router.js";
import { recall, remember } from "./storage.js";

const IDLE = 3 * 60_000;
const WATCH = 2000;

/** It is stored, so that a reload does not end it. `isDone`: a stage or a piece of work has just been finished.
 * @returns {{player: string, touched: number, isDone: boolean}} */
const turn = () => recall("turn", { player: "", touched: 0, isDone: false });

const isUnderWay = () => turn().player === currentPlayer()?.id && Math.abs(Date.now() - turn().touched) < IDLE;

/** Whether the names come before this screen. A pupil who has finished may try again at once.
 * @param {string} route The first part of its address. */
export const asksName = (route) => isTablet() && (!isUnderWay() || (turn().isDone && route !== "room"));

/** @param {import("./device.js").Player} pupil */
export function beginTurn(pupil) {
  choosePlayer(pupil);
  remember("turn", { player: pupil.id, touched: Date.now(), isDone: false });
}

export const lastPupil = () => turn().player;

/** Whether this tablet's seat in a room is an earlier pupil's. @param {string} code */
export async function isAnothersSeat(code) {
  if (!isTablet()) return false;
  await refreshDevice();
  const seated = device.rooms.find((room) => room.code === code)?.players ?? [];
  return seated.length > 0 && !seated.includes(turn().player);
}

/** @param {boolean} isDone */
export function noteDone(isDone) {
  if (isTablet() && isDone !== turn().isDone) remember("turn", { ...turn(), isDone });
}

function prolong() {
  if (isTablet() && isUnderWay()) remember("turn", { ...turn(), touched: Date.now() });
}

function look() {
  if (!isTablet() || screen.isNobodys) return;
  if (!isUnderWay()) reopen();
  else if (screen.waitsForOthers?.()) prolong();
}

export function watchTurns() {
  for (const sign of ["click", "keydown"]) addEventListener(sign, prolong, true);
  document.addEventListener("visibilitychange", look);
  setInterval(look, WATCH);
}
