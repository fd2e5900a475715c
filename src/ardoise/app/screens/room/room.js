/** A room's address. A device that is not in the room is asked to join it. */

import { go } from "../../core/router.js";
import { isAnothersSeat } from "../../core/tablet.js";
import { findRoom } from "./find.js";
import { roomScreen } from "./screen.js";

/** @type {import("../../core/router.js").Opener} */
export async function open([code = ""], query) {
  // On a class tablet, a game closes when its pupil's turn ends.
  const room = await findRoom(code).catch((error) =>
    error?.code === "class-tablet" ? undefined : Promise.reject(error),
  );
  if (room === undefined || (room && (await isAnothersSeat(room.code)))) {
    await go(room?.open ? `/join/${room.code}` : "/", { replace: true });
    return { draw: () => null };
  }
  return room ? roomScreen(room) : (await import("./join.js")).open([code], query);
}
