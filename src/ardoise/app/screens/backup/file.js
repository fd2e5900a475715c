/**
 * A backup: all that this device keeps, as one file. It is made of the files that each thing already has, so any edition
 * checks and reads it as it does those. docs/formats.md describes it.
 *
 * @typedef {object} Backup
 * @property {string} kind
 * @property {number} format
 * @property {{id: string, name: string, progress: string}[]} players Each with the text of their progress file.
 * @property {{id: string, file: {title?: string}}[]} [series] The library, oldest first.
 * @property {{name: string, file: string}[]} [classes] Those that the device teaches, each with the text of its file.
 * @property {Record<string, unknown>} remembered Settings, the kit, the class list…
 *
 * @typedef {{name: string, added?: number, series?: number, key?: string | null, fault?: string}} Restored
 */

import { getText, post, Refused } from "../../core/api.js";
import { device, refreshDevice } from "../../core/device.js";
import { _ } from "../../core/i18n.js";
import { readJson } from "../../core/json-file.js";
import { recallAll, remember } from "../../core/storage.js";
import { addSeries, listSeries, openSeries } from "../../teacher/series/library.js";

const KIND = "ardoise-backup";
const FORMAT = 1;
const MOST_MEGABYTES = 400;
/** What means nothing on another device, and what a room under way has left. */
const LEFT_OUT = /^(device|turn|days-unsaved|unsaved-series|draft:\w+:.*)$/;

/** @param {Record<string, unknown>} values */
const carried = (values) => Object.entries(values).filter(([name]) => !LEFT_OUT.test(name));

export async function writeBackup() {
  await refreshDevice();
  const series = [];
  for (const { id } of (await listSeries()).reverse()) series.push({ id, file: await openSeries(id) });
  const classes = [];
  for (const { id, name } of device.classes.filter(({ role }) => role === "teacher"))
    classes.push({ name, file: await getText(`/api/classes/${id}/export`) });
  const remembered = Object.fromEntries(carried(recallAll()));
  /** @type {Backup} */
  const backup = { kind: KIND, format: FORMAT, players: [], series, classes, remembered };
  for (const { id, name } of device.players.filter(({ class_id }) => !class_id))
    backup.players.push({ id, name, progress: await getText(`/api/players/${id}/export`) });
  return new Blob([JSON.stringify(backup, null, 1)], { type: "application/json" });
}

/** @param {File} file @returns {Promise<Backup>} */
export async function readBackup(file) {
  const refusal = (/** @type {string} */ message, code = "bad-file") => new Refused({ code, message });
  if (file.size > MOST_MEGABYTES * 1024 * 1024)
    throw refusal(_("This file is too large: the limit is {most} MB.", { most: MOST_MEGABYTES }), "too-large");
  const given = await readJson(file);
  if (given?.kind === "ardoise-progress") throw refusal(_("This is one player's file: import it from Progress."));
  if (given?.kind === KIND && given.format > FORMAT)
    throw refusal(_("This backup was made by a newer Ardoise. Update Ardoise to open it."), "newer-format");
  if (!isBackup(given)) throw refusal(_("This is no backup from Ardoise, or it was cut short. Nothing was changed."));
  return given;
}

/** @param {unknown} id */
const isId = (id) => typeof id === "string" && /^\w{8,}$/.test(id);

/** @param {Partial<Backup> | null} given @returns {given is Backup} */
function isBackup(given) {
  const isPlayer = (/** @type {Backup["players"][number]} */ player) =>
    isId(player?.id) && typeof player?.name === "string" && typeof player.progress === "string";
  const hasPlayers = Array.isArray(given?.players) && given.players.every(isPlayer);
  const { series = [], classes = [] } = given ?? {};
  const hasSeries = Array.isArray(series) && series.every((each) => isId(each?.id) && each.file);
  const hasClasses =
    Array.isArray(classes) && classes.every((each) => typeof each?.name === "string" && typeof each.file === "string");
  return (
    given?.kind === KIND &&
    given.format === FORMAT &&
    hasPlayers &&
    hasSeries &&
    hasClasses &&
    given.remembered?.constructor === Object
  );
}

/** Adds the games and series that the device lacks, so doing it twice is harmless. One player's fault does not stop the others.
 * @param {Backup} backup @param {boolean} withSettings @returns {Promise<Restored[]>} */
export async function restore({ players, series = [], classes = [], remembered }, withSettings) {
  /** Settings name players and series, which have other ids here. @type {Map<string, string>} */
  const newIds = new Map();
  /** @type {Restored[]} */
  const restored = [];
  for (const { id, name, progress } of players) {
    try {
      const { player, added } = await post("/api/progress/import", new Blob([progress]));
      newIds.set(id, player.id);
      restored.push({ name: player.name, added });
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      restored.push({ name, fault: error.message });
    }
  }
  for (const { name, file } of classes) restored.push(...(await restoreClass(name, file)));
  const hadSeries = (await listSeries()).length;
  for (const { id, file } of series) {
    try {
      newIds.set(id, (await addSeries(file)).id);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      restored.push({ name: (typeof file.title === "string" && file.title) || _("Series"), fault: error.message });
    }
  }
  if (series.length > 0) restored.push({ name: _("Series"), series: (await listSeries()).length - hadSeries });
  if (withSettings) for (const [name, value] of carried(withNewIds(remembered, newIds))) remember(name, value);
  await refreshDevice();
  return restored;
}

/** @param {Backup["remembered"]} remembered @param {Map<string, string>} newIds @returns {Backup["remembered"]} */
function withNewIds(remembered, newIds) {
  const inText = (/** @type {string} */ text) => text.replace(/\w{8,}/g, (word) => newIds.get(word) ?? word);
  return JSON.parse(JSON.stringify(remembered).replace(/"(?:[^"\\]+|\\.)*"/g, inText));
}

/** @param {string} name @param {string} file @returns {Promise<Restored[]>} */
async function restoreClass(name, file) {
  try {
    const { importClass } = await import("../../teacher/class/transfer.js");
    const { added, key, faults } = await importClass(new Blob([file]));
    return [{ name, added, key }, ...faults.map((fault) => ({ name, fault }))];
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    return [{ name, fault: error.message }];
  }
}
