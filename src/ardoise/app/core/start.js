/** Opens a room and goes there. */

import { post } from "./api.js";
import { ensurePlayer } from "./device.js";
import { go } from "./router.js";
import { recall } from "./storage.js";
import { once } from "./stray-taps.js";

/** The kit file that this device's owner has loaded. @returns {{name: string, text: string} | null} */
export const ownKit = () => recall("kit", null);

/** @param {Record<string, unknown>} request As `POST /api/rooms` takes it. The current player sits alone by default.
 * @param {{replace?: boolean}} [options] */
export const startGame = (request, options) => once(openRoom(request, options));

/** @param {Record<string, unknown>} request @param {{replace?: boolean}} [options] */
async function openRoom(request, options) {
  const seats = request.seats ?? [{ player: (await ensurePlayer()).id }];
  const room = await post("/api/rooms", { kit: ownKit()?.text, ...request, seats });
  await go(`/room/${room.code}`, options);
}
