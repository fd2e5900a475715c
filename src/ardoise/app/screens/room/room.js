/** A room's address. A device that is not in the room is asked to join it. */

import { go } from "../../core/router.js";
import { isAnothersSeat } from "../../core/tablet.js";
import { findRoom } from "../home/code-form.js";
import { roomScreen } from "./screen.js";

/** @type {import("../../core/router.js").Opener} */
export async function open([code = ""], query) {
  const room = await findRoom(code);
  if (room && (await isAnothersSeat(room.code))) {
    await go(room.open ? `/join/${room.code}` : "/", { replace: true });
    return { draw: () => null };
  }
  return room ? roomScreen(room) : (await import("./join.js")).open([code], query);
}
