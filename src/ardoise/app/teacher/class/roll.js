/** The lists of the classes that are open on this device, for the tools that can use one. */

import { get } from "../../core/api.js";
import { taughtClasses } from "../../core/device.js";
import { ngettext } from "../../core/i18n.js";
import { YEARS } from "../../ui/house-rules.js";

/** @typedef {{id: string, title: string, pupils: import("./class.js").Pupil[]}} Roll */

/** Each class, then each of its years if it has several. One that cannot be had just now is left out.
 * @param {URLSearchParams} [query] Its `class` and `pupils` add those few, with the id "asked".
 * @returns {Promise<Roll[]>} */
export async function loadRolls(query) {
  const loaded = await Promise.all(taughtClasses().map(({ id }) => get(`/api/classes/${id}`).catch(() => null)));
  return loaded.flatMap((taught) => {
    if (!taught) return [];
    const { id, name, pupils } = taught;
    const years = YEARS.map((year) => ({
      id: `${id}:${year}`,
      title: taughtClasses().length > 1 ? `${name} · ${year}` : year,
      pupils: pupils.filter((pupil) => pupil.year === year),
    }));
    const asked = pupils.filter((pupil) => query?.get("pupils")?.split(",").includes(pupil.id));
    const few = { id: "asked", title: ngettext("{count} pupil", "{count} pupils", asked.length), pupils: asked };
    const parts = years.filter((part) => part.pupils.length < pupils.length);
    return [{ id, title: name, pupils }, ...parts, few].filter((roll) => roll.pupils.length > 0);
  });
}
