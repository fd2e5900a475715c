/** Working with no network, installing to a home screen, and updating: all offered on Home, never during a game. */

import { isOneFile } from "built:contents";
import { h } from "../core/dom.js";
import { _ } from "../core/i18n.js";
import { redraw } from "../core/redraw.js";
import { icon } from "../ui/icons.js";
import { toast } from "../ui/notices.js";

/** @type {ServiceWorkerRegistration | null} */
let registration = null;
let isRegistering = false;
/** @type {(Event & {prompt: () => Promise<unknown>}) | null} */
let installation = null;

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  installation = /** @type {typeof installation} */ (event);
  redraw();
});

/** Browsers allow it over HTTPS and on localhost. */
export async function keepForOffline() {
  if (isOneFile || isRegistering) return;
  isRegistering = true;
  const kept = await navigator.serviceWorker?.register("service-worker.js").catch(() => null);
  if (!kept) return;
  registration = kept;
  const follow = () => kept.installing?.addEventListener("statechange", redraw);
  kept.addEventListener("updatefound", follow);
  follow();
  redraw();
  // On a home screen the app may stay open for weeks. This also resumes an installation that lost the network.
  const look = () =>
    document.hidden ||
    navigator.serviceWorker
      .register("service-worker.js")
      .then((again) => {
        registration = again;
        again.installing?.addEventListener("statechange", redraw);
        return again.update();
      })
      .catch(() => null);
  document.addEventListener("visibilitychange", look);
  addEventListener("online", look);
}

/** Otherwise it takes place by itself, once every tab has been closed. */
function update() {
  const { port1, port2 } = new MessageChannel();
  navigator.serviceWorker.oncontrollerchange = () => location.reload();
  port1.onmessage = () => toast(_("Close Ardoise's other tabs first: a game may be under way there."));
  registration?.waiting?.postMessage("activate", [port2]);
}

function install() {
  installation?.prompt();
  installation = null;
}

export function drawNews() {
  const isOffline = registration?.active?.state === "activated";
  if (isOffline && registration?.waiting)
    return h(
      "div.card.line",
      null,
      h("span.grow", null, _("A new version of Ardoise is ready.")),
      h("button.key.go", { onclick: update }, _("Update")),
    );
  return (
    isOffline &&
    h(
      "div.line.works-offline",
      null,
      h("small.row", null, icon("check"), _("Ardoise now works here with no network.")),
      installation && h("button.key", { onclick: install }, icon("download"), _("Install")),
    )
  );
}
