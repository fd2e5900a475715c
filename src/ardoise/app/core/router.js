/**
 * Each address has a screen, whose module loads on first use.
 *
 * @typedef {object} Screen
 * @property {() => import("./dom.js").Child} draw
 * @property {(event: KeyboardEvent) => unknown} [key] Gets the keys that no field, button or dialog takes. It returns
 *   something truthy for a key that it used.
 * @property {() => void} [close]
 * @property {boolean} [isNobodys] On a class tablet, it shows between two pupils' turns.
 * @property {() => boolean} [waitsForOthers] On a class tablet, a pupil who does nothing meanwhile is not idle.
 *
 * @typedef {(parts: string[], query: URLSearchParams) => Screen | Promise<Screen>} Opener
 * @typedef {object} ScreenModule
 * @property {Opener} open
 * @property {boolean} [opensEarly] It can be drawn and used while the engine starts: see `meanwhile`.
 * @typedef {Record<string, () => Promise<ScreenModule>>} Routes
 */

import { edition } from "./edition.js";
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
  history[replace ? "replaceState" : "pushState"](null, "", edition.href(path));
  return reopen();
}

/** The present path, with its query. */
export const here = () => edition.path(location);

/** Changes the address and leaves the screen as it is. @param {string} path @param {unknown} [state] */
export const rewriteAddress = (path, state = null) => history.replaceState(state, "", edition.href(path));

/** Opens the present address anew. */
export async function reopen() {
  const request = ++latestRequest;
  const [path, query] = here().split(/\?(.*)/);
  const opened = await findScreen(path.split("/").filter(Boolean), new URLSearchParams(query));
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
  const isInApp = link?.getAttribute("href")?.startsWith(edition.href("/"));
  if (!link || !isPlainClick || !isInApp || link.target || link.hasAttribute("download")) return;
  event.preventDefault();
  go(edition.path(link));
}
