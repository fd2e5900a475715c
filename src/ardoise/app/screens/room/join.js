/** Entering a room: a nickname, and no account. */

import { post, Refused } from "../../core/api.js";
import {
  choosePlayer,
  currentPlayer,
  device,
  ensurePlayer,
  isNameless,
  nameCurrentPlayer,
  refreshDevice,
} from "../../core/device.js";
import { h } from "../../core/dom.js";
import { _ } from "../../core/i18n.js";
import { go } from "../../core/router.js";
import { form, textField } from "../../ui/fields.js";
import { page } from "../../ui/page.js";
import { findRoom } from "../home/code-form.js";

/** @type {import("../../core/router.js").Opener} */
export async function open([code = ""], query) {
  await refreshDevice();
  const room = await findRoom(code);
  const isSeated = room?.mine.some((seat) => !room.seats[seat].removed && !room.seats[seat].left);
  // Scanning the QR code a second time leads back to the same seat.
  if (room && (isSeated || (room.host && !query.has("seat")))) {
    history.replaceState(null, "", `/room/${room.code}`);
    return (await import("./room.js")).open([room.code], query);
  }
  return joining(code);
}

/** @param {string} code @returns {import("../../core/router.js").Screen} */
function joining(code) {
  const wasNameless = isNameless();
  let name = wasNameless ? "" : (currentPlayer()?.name ?? "");
  let fault = "";
  const type = (/** @type {string} */ text) => {
    name = text;
    fault = "";
  };
  const enter = async (/** @type {() => Promise<object>} */ who) => {
    try {
      const room = await post(`/api/rooms/${code}/join`, await who());
      await go(`/room/${room.code}`, { replace: true });
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      fault = error.message;
    }
  };
  // The nickname is the room's. Progress goes to the device's player of that name, else to its current one.
  const asPlayer = async () => {
    const known = device.players.find((each) => each.name === name.trim());
    // Named at each try, so that a nickname which the room refuses does not stick.
    if (!known && wasNameless) await nameCurrentPlayer(name);
    const player = known ?? (await ensurePlayer());
    choosePlayer(player);
    return { name, player: player.id };
  };
  const draw = () =>
    page(
      { title: _("Join a room") },
      h(
        "div.slate.invitation",
        null,
        h("div", null, h("small", null, _("Room code")), h("p.room-code", null, code.toUpperCase())),
      ),
      form(
        "form.stack.loose",
        () => enter(asPlayer),
        textField(_("Your nickname"), name, type, { required: true, autocapitalize: "words" }),
        fault && h("p.note.wrong", { role: "alert" }, fault),
        h("button.key.go.large", { type: "submit" }, _("Join")),
        h("button.key", { onclick: () => enter(async () => ({ watch: true })) }, _("Watch without playing")),
      ),
    );
  return { draw };
}
