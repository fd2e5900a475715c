/** On a device that is passed round, views hide the tray between two turns, though its first player has seen it. */

import { recallDraft } from "../../core/storage.js";
import { draftName } from "../../core/table.js";

/** @import {DiceBoard} from "../../core/types.js" */

const SEEN = "board-seen";

/** @param {import("./play.js").Table} table */
export function noteBoardSeen(table) {
  const { round, board } = table.view;
  if (table.room.mine.length > 1) table.remember(SEEN, { round, board });
}

/** What this seat sees, or has seen in this round.
 * @param {import("../../core/connection.js").Room} room @returns {DiceBoard | null} */
export function boardSeen(room) {
  const seen = recallDraft(draftName(room, SEEN), { round: 0, board: null });
  return room.view.board ?? (seen.round === room.view.round ? seen.board : null);
}
