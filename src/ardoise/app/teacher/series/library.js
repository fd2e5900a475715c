/**
 * The series that this device keeps, in the engine's database. A change waits in the browser's storage until the engine
 * has it, so neither a reload nor a lost connection costs it.
 *
 * @typedef {Pick<SeriesDocument, "title" | "year" | "puzzles">} Series
 * @import {ListedSeries, SeriesDocument} from "../../core/types.js"
 */

import { deleteAt, get, patch, post, Refused } from "../../core/api.js";
import { recall, remember } from "../../core/storage.js";

const LIBRARY = "/api/series/library";
const UNSAVED = "unsaved-series";
/** Where the first release kept its only series. */
const RELEASED = "series";

/** @returns {Record<string, Series>} By id. */
const unsaved = () => recall(UNSAVED, {});
const address = (/** @type {string} */ id) => `${LIBRARY}/${encodeURIComponent(id)}`;
/** @type {Promise<unknown>} */
let saving = Promise.resolve();

/** @returns {Promise<ListedSeries[]>} */
export async function listSeries() {
  // What cannot be saved yet stays where it is, and must not bar the way to the others.
  await saveAll().catch(unlessRefused);
  return (await get(LIBRARY)).series;
}

/** @param {string} id @returns {Promise<Series>} */
export async function openSeries(id) {
  await saveAll().catch(unlessRefused);
  return unsaved()[id] ?? get(address(id));
}

/** @param {unknown} series As its file holds it. @returns {Promise<ListedSeries>} */
export const addSeries = (series) => post(LIBRARY, series);

/** @param {string} id @param {Series} series */
export function changeSeries(id, series) {
  remember(UNSAVED, { ...unsaved(), [id]: series });
}

/** @param {string} id */
export async function deleteSeries(id) {
  await deleteAt(address(id));
  remember(UNSAVED, { ...unsaved(), [id]: undefined });
}

/** Hands the engine all that waits, one request at a time. */
export function saveAll() {
  saving = saving.then(sendUnsaved, sendUnsaved);
  return saving;
}

async function sendUnsaved() {
  for (const [id, series] of Object.entries(unsaved())) {
    // One that another tab has deleted meanwhile comes back, with its change.
    await patch(address(id), series).catch((error) =>
      error.code === "not-found" ? addSeries(series) : Promise.reject(error),
    );
    if (JSON.stringify(unsaved()[id]) === JSON.stringify(series)) remember(UNSAVED, { ...unsaved(), [id]: undefined });
  }
  const released = recall(RELEASED, null);
  if (!released) return;
  await addSeries(released);
  remember(RELEASED, null);
}

/** @param {unknown} error */
function unlessRefused(error) {
  if (!(error instanceof Refused)) throw error;
}
