/** The switch that lets devices on the Wi-Fi join. The server offers it to its own machine alone. */

import { get, post } from "../../core/api.js";
import { refreshDevice } from "../../core/device.js";
import { _ } from "../../core/i18n.js";
import { redraw } from "../../core/redraw.js";
import { toggle } from "../../ui/fields.js";

/** @import {WifiPosition} from "../../core/types.js" */

/** Null until the server has said. @type {WifiPosition | null} */
let position = null;
/** A new snapshot may come from a server that has restarted, with its switch off. @type {object | null} */
let askedAt = null;

/** @param {Promise<WifiPosition>} reply */
async function follow(reply) {
  const latest = await reply;
  if (latest.offered && latest.on !== position?.on) await refreshDevice();
  position = latest;
}

/** @param {object} shown The room's snapshot, or the class, that other devices are to join. */
export function wifiSwitch(shown) {
  if (shown !== askedAt && position?.offered !== false) {
    askedAt = shown;
    follow(get("/api/wifi")).then(redraw, redraw);
  }
  if (!position?.offered) return null;
  const help = position.on
    ? _("If they cannot get in, allow Python in this computer's firewall.")
    : _("Anybody on this network can then open Ardoise, until you close it.");
  return toggle(_("Let devices on the Wi-Fi join"), position.on, (on) => follow(post("/api/wifi", { on })), help);
}
