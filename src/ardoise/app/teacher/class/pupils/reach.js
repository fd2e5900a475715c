/** Whether other devices can reach the class's server, and at what address. */

import { publicLink } from "../../../core/device.js";
import { h } from "../../../core/dom.js";
import { edition } from "../../../core/edition.js";
import { _ } from "../../../core/i18n.js";
import { wifiSwitch } from "../../../screens/room/wifi.js";

/** @param {import("../class.js").Class} taught @param {string} [withoutIt] What is lost while there is no address. */
export function reach(taught, withoutIt) {
  if (!edition.hasServer) return null;
  const address = publicLink("");
  const said = address
    ? [_("Address for other devices:"), " ", h("b.whole", null, address.replace(/^https:\/\//, ""))]
    : [_("Other devices cannot reach this Ardoise yet."), " ", withoutIt];
  return h("div.card.stack.class-reach", null, h("p", { role: "status" }, said), wifiSwitch(taught));
}
