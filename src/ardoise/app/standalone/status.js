/** Over every screen: that the engine is loading or working, or what keeps it from doing so. */

import { h } from "../core/dom.js";
import { _ } from "../core/i18n.js";
import { visit } from "../core/router.js";
import { isAllStored } from "../core/storage.js";
import { explainFailure, explainStorage } from "./faults.js";
import { downloaded } from "./packs.js";
import { engine, slowRequests, takeOver } from "./transport.js";

export function drawStatus() {
  if (engine?.failure) {
    const detail = engine.failure.kind !== "refused" && engine.failure.message.trim().split("\n").at(-1);
    const retry = h("button.key", { onclick: () => location.reload() }, _("Try again"));
    return trouble([explainFailure(engine.failure), detail && h("small.clipped", { lang: "en" }, detail)], retry);
  }
  if (engine?.state === "superseded")
    return trouble(
      _("Ardoise is in use in another tab."),
      h("button.key.go", { onclick: takeOver }, _("Carry on here")),
    );
  return [storageTrouble(), activity()];
}

let knowsOfSettings = false;

/** Once closed, it comes back with the next change that cannot be stored. */
function storageTrouble() {
  const fault = engine?.storageFault ?? (engine?.state === "ready" && !knowsOfSettings && !isAllStored() && "full");
  const close = () => {
    knowsOfSettings = true;
    if (engine) engine.storageFault = null;
  };
  return fault && trouble(explainStorage(fault), h("button.key", { onclick: close }, _("Close")));
}

/** @param {import("../core/dom.js").Child} text @param {import("../core/dom.js").Child} [key] */
const trouble = (text, key) => h("div.engine-trouble", { role: "alert" }, h("p.grow", null, text), key);

function activity() {
  const [share, isStarting] = [downloaded(), engine?.state === "starting"];
  if (share === null && !isStarting && slowRequests.size === 0) return null;
  const text = isStarting ? _("Setting the table…") : share === null ? _("Working…") : _("Downloading, this once…");
  const percent = share === null ? null : Math.floor(100 * share);
  return h(
    "div.engine-activity",
    { class: { alone: visit === 0 } },
    h("span", null, text),
    h(
      "div.engine-bar",
      { role: "progressbar", "aria-label": text, "aria-valuenow": percent, class: { endless: share === null } },
      h("i", { style: { "--share": share ?? 0.3 } }),
    ),
  );
}
