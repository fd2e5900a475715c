/**
 * What differs between the app that a server gives out, described here, and the one that carries its own engine.
 * `standalone/install.js` overwrites these before the app starts.
 */

/** Paths that hold a card, a key or a pupil's work. They come after a #, which no server is sent. */
const PRIVATE = /^\/(card|key|work)\//;

export const edition = {
  /** Without a server, other devices cannot join. */
  hasServer: true,
  /** While this holds, requests wait for the engine. */
  isStarting: () => false,
  /** The browser's address for one of the app's paths. @param {string} path */
  href: (path) => (PRIVATE.test(path) ? `/#${path}` : path),
  /** The app's path and query in one of the browser's addresses. @param {Location | HTMLAnchorElement} address */
  path: ({ pathname, search, hash }) => (hash.startsWith("#/") ? hash.slice(1) : pathname + search),
  /** Where to load a style sheet from. @param {URL} file */
  style: (file) => file.href,
  /** @type {import("./router.js").Routes} */
  routes: {},
  /** Shown over every screen. @type {() => import("./dom.js").Child} */
  drawStatus: () => null,
  /** Shown on Home. @type {() => import("./dom.js").Child} */
  drawNews: () => null,
};
