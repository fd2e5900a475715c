/**
 * Keeps one whole version of the site. A new one is fetched beside it, and takes over only when no page of the old one
 * is open, or when the only one asks.
 *
 * @typedef {Event & {waitUntil: (work: Promise<unknown>) => void, request: Request, ports: MessagePort[],
 *   respondWith: (response: Response | Promise<Response>) => void}} WorkerEvent
 */

import { files, page } from "built:offline";
import { openCache, SNAPSHOT } from "./cache.js";

/** TypeScript cannot hold the types of a page and of a service worker in one project.
 * @type {{registration: ServiceWorkerRegistration, skipWaiting: () => Promise<void>,
 *   clients: {claim: () => Promise<void>, matchAll: (filter: object) => Promise<{url: string}[]>},
 *   addEventListener: (type: string, listener: (event: WorkerEvent) => void) => void}} */
const worker = /** @type {never} */ (self);
const folder = new URL(".", location.href).href;
const own = new Set([SNAPSHOT, ...files.map(({ file }) => folder + file)]);

/** @param {string} address */
const withoutHash = (address) => address.replace(/-\w+\.\w+$/, "");
/** @param {string} address */
const isPage = (address) => [folder, `${folder}index.html`].includes(address.replace(/[?#].*/, ""));

/** Whoever could print with no network still can after an update. */
async function fetchAll() {
  const cache = await openCache();
  const kept = (await cache.keys()).map(({ url }) => url);
  const needed = files.filter(
    ({ file, onDemand }) =>
      !kept.includes(folder + file) && (!onDemand || kept.map(withoutHash).includes(withoutHash(folder + file))),
  );
  await Promise.all(needed.map(({ file, integrity }) => cache.add(new Request(file, { integrity }))));
}

async function dropOtherVersions() {
  if (worker.registration.installing || worker.registration.waiting) return;
  const cache = await openCache();
  await Promise.all((await cache.keys()).map((request) => own.has(request.url) || cache.delete(request)));
}

/** @param {MessagePort} refusal */
async function activateIfAlone(refusal) {
  const open = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (open.filter(({ url }) => isPage(url)).length > 1) refusal.postMessage(null);
  else await worker.skipWaiting();
}

/** @param {Request} request */
async function fromCache(request) {
  return (await (await openCache()).match(request, { ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(fetchAll()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherVersions().then(() => worker.clients.claim())));
worker.addEventListener("message", (event) => event.waitUntil(activateIfAlone(event.ports[0])));
worker.addEventListener("fetch", (event) => {
  // The page is inside this script, so the two cannot be of different versions.
  if (isPage(event.request.url))
    event.respondWith(new Response(page, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
  else if (own.has(event.request.url)) event.respondWith(fromCache(event.request));
});
