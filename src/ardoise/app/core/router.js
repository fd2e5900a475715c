/**
 * Each address has a screen, whose module loads on first use.
 *
 * @typedef {object} Screen
 * @property {() => import("./dom.js").Child} draw
 * @property {(event: KeyboardEvent) => unknown} [key] Gets the keys that no field, button or dialog takes. It returns
 *   something truthy for a key that it used.
 * @property {() => void} [close]
 *
 * @typedef {(parts: string[], query: URLSearchParams) => Screen | Promise<Screen>} Opener
 * @typedef {Record<string, () => Promise<{open: Opener}>>} Routes
 */

import { redraw } from "./redraw.js";

/** @type {Screen} */
export let screen = { draw: () => null };
/** Grows at each visit, so that no element is carried over from one screen to the next. */
export let visit = 0;

/** @type {(parts: string[], query: URLSearchParams) => Promise<Screen>} */
let findScreen;
let latestRequest = 0;

/** @param {typeof findScreen} find Never rejects: a failure is a screen too. */
export function startRouter(find) {
  findScreen = find;
  addEventListener("popstate", reopen);
  document.addEventListener("click", followLink);
  return reopen();
}

/** @param {string} path @param {{replace?: boolean}} [options] */
export function go(path, { replace = false } = {}) {
  history[replace ? "replaceState" : "pushState"](null, "", path);
  return reopen();
}

/** Opens the present address anew. */
export async function reopen() {
  const request = ++latestRequest;
  const opened = await findScreen(location.pathname.split("/").filter(Boolean), new URLSearchParams(location.search));
  if (request !== latestRequest) return opened.close?.();
  screen.close?.();
  screen = opened;
  visit += 1;
  redraw();
  scrollTo(0, 0);
}

/** @param {MouseEvent} event */
function followLink(event) {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  const isPlainClick = !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey || event.defaultPrevented);
  if (!link || !isPlainClick || link.origin !== location.origin || link.target || link.hasAttribute("download")) return;
  event.preventDefault();
  go(link.pathname + link.search);
}
