/** Makes the app one that needs no server. */

import { isOneFile, styles } from "built:contents";
import { device } from "../core/device.js";
import { useStyle } from "../core/dom.js";
import { edition } from "../core/edition.js";
import { recall, remember } from "../core/storage.js";
import { useTransport } from "../core/transport.js";
import { drawNews, keepForOffline } from "./offline.js";
import { drawStatus } from "./status.js";
import { engine, wantEngine, workerTransport } from "./transport.js";

const isOnlyHere = location.protocol === "file:" || /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);

/** @type {typeof edition} */
const standalone = {
  hasServer: false,
  isStarting: () => engine?.state !== "ready",
  // After the #, a path needs nothing from the host, and works in any folder.
  href: (path) => `#${path}`,
  path: ({ hash }) => (hash.startsWith("#/") ? hash.slice(1) : "/"),
  style: (file) =>
    isOneFile ? URL.createObjectURL(new Blob([styles[file.pathname]], { type: "text/css" })) : file.href,
  routes: { guide: () => import("./guide.js") },
  drawStatus() {
    if (engine?.state === "ready") keepForOffline();
    return drawStatus();
  },
  drawNews,
};
Object.assign(edition, standalone);
useTransport(workerTransport);
// For tests, benchmarks and the console, which cannot reach this service with `fetch`.
Object.assign(globalThis, { ardoise: workerTransport });
useStyle(import.meta.url, "./standalone.css");

// Until the engine has started, screens show the players and games of the last visit.
Object.assign(device, recall("device", {}), {
  public_url: isOnlyHere ? null : `${location.origin}${location.pathname}#`,
});
document.addEventListener("visibilitychange", () => edition.isStarting() || remember("device", device));

// On a first visit the screen is downloaded first, and its first request starts the engine.
if (isOneFile || navigator.serviceWorker?.controller) wantEngine();
