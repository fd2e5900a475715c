/**
 * Python's memory as it was once its libraries were imported, kept from one visit to start the next ones from.
 * It holds no game, and the engine does without it wherever it cannot be kept.
 */

import { isOneFile, packs, worker } from "built:contents";
import { openCache, SNAPSHOT } from "./cache.js";

/** Files are named by their contents. */
const VERSION = [worker, ...Object.values(packs).map(({ file }) => file)].join();

/** @template T @param {(cache: Cache) => Promise<T>} use */
const tryCache = async (use) =>
  isOneFile
    ? null
    : openCache()
        .then(use)
        .catch(() => null);

export const readSnapshot = () =>
  tryCache(async (cache) => {
    const kept = await cache.match(SNAPSHOT);
    return kept?.headers.get("Version") === VERSION ? kept.arrayBuffer() : null;
  });

/** @param {ArrayBuffer} memory */
export const keepSnapshot = (memory) =>
  tryCache((cache) => cache.put(SNAPSHOT, new Response(memory, { headers: { Version: VERSION } })));

export const dropSnapshot = () => tryCache((cache) => cache.delete(SNAPSHOT));
