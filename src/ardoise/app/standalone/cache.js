/** The page and its service worker share one cache. Files are named by their contents, so versions never mix. */

export const openCache = async () => caches.open(`ardoise ${new URL(".", location.href).pathname}`);
