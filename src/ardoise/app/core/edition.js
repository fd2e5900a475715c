/**
 * What differs between the app that a server gives out, described here, and the one that carries its own engine.
 * `standalone/install.js` overwrites these before the app starts.
 */

export const edition = {
  /** Without a server, other devices cannot join. */
  hasServer: true,
  /** While this holds, requests wait for the engine. */
  isStarting: () => false,
  /** The browser's address for one of the app's paths. @param {string} path */
  href: (path) => path,
  /** The app's path and query in one of the browser's addresses. A path that no server must see comes after `/#`.
   * @param {Location | HTMLAnchorElement} address */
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
