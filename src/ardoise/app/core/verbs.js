/** The referee and the solver, for a position that is in no room. */

import { post } from "./api.js";
import { ownKit } from "./start.js";

/** Asks with the kit that this device has loaded.
 * @param {"check" | "solve"} verb @param {string} game @param {object} question A line of `--batch`. */
export const ask = (verb, game, question) => post(`/api/${verb}/${game}`, { kit: ownKit()?.text, ...question });
