/** What this browser remembers. Where storage is barred or full, values last until the page closes. */

const PREFIX = "ardoise:";
const DRAFT = "draft:";
const DRAFT_LIFE = 30 * 24 * 3600 * 1000;

/** @type {Map<string, string>} */
const unsaved = new Map();

/** @template T @param {string} name @param {T} otherwise @returns {T} */
export function recall(name, otherwise) {
  try {
    return JSON.parse(unsaved.get(name) ?? localStorage.getItem(PREFIX + name) ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

/** @param {string} name @param {unknown} value */
export function remember(name, value) {
  const text = JSON.stringify(value ?? null);
  try {
    localStorage.setItem(PREFIX + name, text);
    unsaved.delete(name);
  } catch {
    unsaved.set(name, text);
  }
}

export const isAllStored = () => unsaved.size === 0;

/** Drafts are what a room leaves behind, such as a calculation half written. Old ones are dropped.
 * @template T @param {string} name @param {T} otherwise @returns {T} */
export function recallDraft(name, otherwise) {
  return recall(DRAFT + name, { value: otherwise }).value ?? otherwise;
}

/** @param {string} name @param {unknown} value */
export function rememberDraft(name, value) {
  remember(DRAFT + name, { value, saved: Date.now() });
}

export function dropOldDrafts() {
  try {
    for (const key of Object.keys(localStorage).filter((key) => key.startsWith(PREFIX + DRAFT))) {
      if (Date.now() - recall(key.slice(PREFIX.length), { saved: 0 }).saved > DRAFT_LIFE) localStorage.removeItem(key);
    }
  } catch {
    // No storage, so nothing to drop.
  }
}
