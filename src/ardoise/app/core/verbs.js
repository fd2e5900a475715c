/** The referee and the solver, for a position that is in no room. */

import { get, post, Refused } from "./api.js";
import { cardOf, device, refreshDevice } from "./device.js";
import { _ } from "./i18n.js";
import { ownKit } from "./start.js";

/** @import {GameChecked, GameSolved} from "./types.js" */

/** Asks with the kit that this device has loaded. The caller knows the box, so it names the result.
 * @template {GameChecked | GameSolved} Result
 * @param {"check" | "solve"} verb @param {string} game @param {object} question A line of `--batch`. */
export const ask = (verb, game, question) =>
  /** @type {Promise<Result>} */ (post(`/api/${verb}/${game}`, { kit: ownKit()?.text, ...question }));

/** As `ask`, for the referee screen, which declines a puzzle that this device is in the middle of. It only spares a
 * child the temptation: the routes answer anybody.
 * @template {GameChecked | GameSolved} Result
 * @param {"check" | "solve"} verb @param {string} game @param {object} question
 * @param {(view: any, room: import("./connection.js").Room) => boolean} isInPlay Whether a seat is playing that position.
 * @param {string[]} [boxes] Those whose games are looked at.
 * @returns {Promise<Result>} */
export async function askReferee(verb, game, question, isInPlay, boxes = [cardOf(game).box]) {
  if ((await seatsInPlay(boxes)).some((room) => room.view && isInPlay(room.view, room))) {
    const message = _("This device is playing that puzzle. Finish the round, or leave the game, then ask again.");
    throw new Refused({ code: "in-play", message });
  }
  return ask(verb, game, question);
}

/** What each seat of this device sees, in its unfinished games of these boxes. @param {string[]} boxes */
async function seatsInPlay(boxes) {
  await refreshDevice();
  const rooms = device.rooms.filter(({ game, status }) => status === "playing" && boxes.includes(cardOf(game).box));
  const seatsOf = async (/** @type {{code: string}} */ { code }) => {
    const first = await get(`/api/rooms/${code}`);
    const others = first.mine.slice(1).map((seat) => get(`/api/rooms/${code}`, { seat }));
    return first.mine.length > 0 ? [first, ...(await Promise.all(others))] : [];
  };
  return (await Promise.all(rooms.map(seatsOf))).flat();
}

/** Whether these are the same pieces, in any order.
 * @param {Iterable<string | number>} some @param {Iterable<string | number>} others */
export const areAlike = (some, others) => [...some].sort().join() === [...others].sort().join();
