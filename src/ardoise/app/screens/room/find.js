/** Looking a room up by its code. */

import { get, Refused } from "../../core/api.js";

/** The room's snapshot, or null if this device has yet to join it. @param {string} code @param {number | null} [seat]
 * @returns {Promise<import("../../core/connection.js").Room | null>} */
export async function findRoom(code, seat) {
  try {
    return await get(`/api/rooms/${encodeURIComponent(code)}`, { seat });
  } catch (error) {
    if (error instanceof Refused && ["not-in-room", "removed"].includes(error.code)) return null;
    throw error;
  }
}
