/** The page and its service worker share one cache. Files are named by their contents, so versions never mix. */

/** The one entry that the page makes itself, and that no host has. */
export const SNAPSHOT = new URL("snapshot", location.href).href;

export const openCache = async () => caches.open(`ardoise ${new URL(".", location.href).pathname}`);
