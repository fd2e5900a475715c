/** What this browser remembers. Where storage is barred or full, values last until the page closes. */

const PREFIX = "ardoise:";
const DRAFT = "draft:";
const DRAFT_LIFE = 30 * 24 * 3600 * 1000;

/** @type {Map<string, string>} */
const unsaved = new Map();

/** @param {unknown} value */
const kindOf = (value) => (Array.isArray(value) ? "list" : typeof value);

/** A value of another kind than `otherwise` counts as none: it may have come from a damaged backup.
 * @template T @param {string} name @param {T} otherwise @returns {T} */
export function recall(name, otherwise) {
  try {
    const value = JSON.parse(unsaved.get(name) ?? localStorage.getItem(PREFIX + name) ?? "null") ?? otherwise;
    return otherwise === null || kindOf(value) === kindOf(otherwise) ? value : otherwise;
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

/** Tries again to store what could not be. */
export function isAllStored() {
  for (const name of [...unsaved.keys()]) remember(name, recall(name, null));
  return unsaved.size === 0;
}

function storedNames() {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

/** @returns {Record<string, unknown>} */
export const recallAll = () =>
  Object.fromEntries([...storedNames(), ...unsaved.keys()].map((name) => [name, recall(name, null)]));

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
  for (const name of storedNames().filter((name) => name.startsWith(DRAFT))) {
    if (Date.now() - recall(name, { saved: 0 }).saved > DRAFT_LIFE) localStorage.removeItem(PREFIX + name);
  }
}
