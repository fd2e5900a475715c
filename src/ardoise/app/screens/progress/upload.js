/** Sends a progress file. One that is too long for a request goes in parts, each a progress file of its own. */

import { address, post, Refused } from "../../core/api.js";
import { _ } from "../../core/i18n.js";
import { readJson } from "../../core/json-file.js";
import { toast } from "../../ui/notices.js";

/** @typedef {import("../../core/device.js").Player} Player @typedef {{player: Player, added: number}} Imported */

/** The server's limit. It hangs up on a longer upload, which a browser reports as a lost connection. */
const LARGEST_REQUEST = 16 * 1024 * 1024;
/** Small enough for the server to check within what it allows a device after `REST`. */
const PART = 1024 * 1024;
const REST = 20_000;

/** @param {Blob} file @param {Pick<Player, "id"> | null} into @returns {Promise<Imported>} */
export async function upload(file, into) {
  if (file.size <= LARGEST_REQUEST) return send(file, into);
  const { games, sittings = [], ...label } = await read(file);
  let [done, added, player] = [0, 0, into];
  for (const part of parts(games)) {
    toast(_("Importing: {count} of {total} games…", { count: done, total: games.length }));
    const imported = await sendPatiently(JSON.stringify({ ...label, games: part }), player).catch((error) => {
      throw done > 0 ? stopped(error, done) : error;
    });
    [done, added, player] = [done + part.length, added + imported.added, imported.player];
  }
  for (const part of sittings.length > 0 ? parts(sittings) : []) {
    await sendPatiently(JSON.stringify({ ...label, games: [], sittings: part }), player).catch((error) => {
      throw stopped(error, done);
    });
  }
  return { player: /** @type {Player} */ (player), added };
}

/** What is no progress file has no games, and the server says so. @param {Blob} file
 * @returns {Promise<{games: unknown[], sittings?: unknown[]}>} */
async function read(file) {
  const found = await readJson(file);
  return Array.isArray(found?.games) ? found : { games: [] };
}

/** At least one. @param {unknown[]} games */
function parts(games) {
  /** @type {unknown[][]} */
  const found = [[]];
  let size = 0;
  for (const game of games) {
    if (size > PART) {
      found.push([]);
      size = 0;
    }
    found[found.length - 1].push(game);
    size += JSON.stringify(game).length;
  }
  return found;
}

/** With no type, the server leaves the reading of the bytes to the route, which explains itself better.
 * @param {Blob | string} contents @param {Pick<Player, "id"> | null} into @returns {Promise<Imported>} */
const send = (contents, into) => post(address("/api/progress/import", { player: into?.id }), new Blob([contents]));

/** @param {string} contents @param {Pick<Player, "id"> | null} into */
const sendPatiently = (contents, into) => patiently(() => send(contents, into));

/** Asks again for as long as the server says to slow down.
 * @template T @param {() => Promise<T>} request @returns {Promise<T>} */
export async function patiently(request) {
  try {
    return await request();
  } catch (error) {
    if (!(error instanceof Refused && error.code === "too-fast")) throw error;
    await new Promise((resolve) => setTimeout(resolve, REST));
    return patiently(request);
  }
}

/** The server's words would say that nothing was imported. @param {Refused} error @param {number} done */
function stopped({ code, where }, done) {
  const message = where?.game
    ? _("Game {number} of this file is damaged. Only some of the games before it were imported.", {
        number: done + where.game,
      })
    : _("The import stopped partway. Import the file again to add the rest.");
  return new Refused({ code, message });
}
