/** A room's address. A device that is not in the room is asked to join it. */

import { findRoom } from "../home/code-form.js";
import { roomScreen } from "./screen.js";

/** @type {import("../../core/router.js").Opener} */
export async function open([code = ""], query) {
  const room = await findRoom(code);
  return room ? roomScreen(room) : (await import("./join.js")).open([code], query);
}
