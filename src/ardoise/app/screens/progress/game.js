/** A past game, in its own game's review screen. Its room may be long gone. */

import { get } from "../../core/api.js";
import { Table } from "../../core/table.js";
import { loadPlay } from "../../games/index.js";
import { page } from "../../ui/page.js";
import { dayLink } from "../daily/day.js";

/** A table with no socket behind it: a finished match, seen from one seat. */
class PastTable extends Table {
  /** @param {import("../../core/connection.js").Room} room @param {string} path @param {string} back */
  constructor(room, path, back) {
    super(/** @type {any} */ ({ room, outbox: [], late: [], now: () => room.now, look() {}, send: async () => {} }));
    this.path = path;
    this.back = back;
  }

  reviewPath() {
    return `${this.path}/review`;
  }
}

/** @type {import("../../core/router.js").Opener} */
export async function open([player, match], query) {
  const path = /** @type {const} */ (`/api/players/${player}/games/${match}`);
  const room = await get(path);
  const back = query.get("from") === "daily" && room.daily ? dayLink(room.daily) : "/progress?show=games";
  const table = new PastTable(room, path, back);
  const { play } = await loadPlay(table.card);
  const game = play(table);
  return {
    draw: () => page({ title: table.card.title, back, layout: "fixed", tools: game.pills?.() }, game.draw()),
    key: (event) => game.key?.(event),
    close: () => game.close?.(),
  };
}
