/** Reading a room's rules or results is not absence: such a screen keeps the room's conversation open. */

import { Connection } from "../../core/connection.js";
import { findRoom } from "./find.js";

/** @param {string | null} code @returns {() => void} For when the screen closes. */
export function stayIn(code) {
  const finding = code ? findRoom(code).catch(() => null) : Promise.resolve(null);
  // Nobody waits in a closed room, whose clock must stay stopped.
  const staying = finding.then((room) => (room?.open ? new Connection(room) : null));
  return () => void staying.then((connection) => connection?.close());
}
