/** How the teacher's screens speak of a piece of work. */

import { isoDay } from "../../../core/dates.js";
import { _, listing, ngettext } from "../../../core/i18n.js";

/**
 * @import {ListedWork} from "../../../core/types.js"
 * @import {Class} from "../class.js"
 */

const MOST_NAMED = 4;

/** Work with no day is filed under the one on which it was given. @param {ListedWork} work */
export const dayOf = ({ day, created }) => day ?? isoDay(new Date(created));

/** @param {Class} taught @param {string[]} ids */
const namesOf = ({ pupils }, ids) => listing(pupils.filter(({ id }) => ids.includes(id)).map(({ label }) => label));

/** @param {Class} taught @param {ListedWork} work */
export function audienceOf(taught, { audience, pupils }) {
  if (audience) return audience === "class" ? _("The whole class") : audience;
  return [1, 2].includes(pupils.length)
    ? namesOf(taught, pupils)
    : ngettext("{count} pupil", "{count} pupils", pupils.length);
}

/** @param {ListedWork} work */
export const handedIn = ({ pupils, missing }) =>
  ngettext("{count} of {all} handed in", "{count} of {all} handed in", pupils.length - missing.length, {
    all: pupils.length,
  });

/** @param {Class} taught @param {ListedWork} work */
export function whoIsMissing(taught, { missing }) {
  if (missing.length === 0) return _("Everybody has finished");
  if (missing.length > MOST_NAMED) return _("{count} pupils have not finished", { count: missing.length });
  return ngettext("{names} is missing", "{names} are missing", missing.length, { names: namesOf(taught, missing) });
}
