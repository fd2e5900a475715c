/**
 * An opened file outlives Back and a reload, but not its tab: it holds pupils' names, which nothing could rub out.
 * One that is too large for the tab's storage lasts until the page closes.
 *
 * @import {OpenedFile} from "./class-table.js"
 */

const PREFIX = "ardoise:file:";

/** @type {Map<string, OpenedFile | null>} */
const files = new Map();

/** @param {string} name @returns {OpenedFile | null} */
export function recallFile(name) {
  try {
    return files.get(name) ?? JSON.parse(sessionStorage.getItem(PREFIX + name) ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} name @param {OpenedFile | null} file */
export function rememberFile(name, file) {
  files.set(name, file);
  try {
    sessionStorage.removeItem(PREFIX + name);
    if (file) sessionStorage.setItem(PREFIX + name, JSON.stringify(file));
  } catch {
    // Full or barred.
  }
}
