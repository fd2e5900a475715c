/** In the lobby of a class's room, its teacher sees who has yet to come. */

import { get } from "../../core/api.js";
import { taughtClasses } from "../../core/device.js";
import { h } from "../../core/dom.js";
import { _, listing } from "../../core/i18n.js";
import { redraw } from "../../core/redraw.js";

/** @type {WeakMap<object, {label: string}[]>} By table. */
const lists = new WeakMap();

/** @param {import("../../core/table.js").Table} table @param {string[]} seated Their names. */
export function stillToCome(table, seated) {
  const taught = taughtClasses().find(({ id }) => id === table.room.class_id);
  if (taught && !lists.has(table)) {
    lists.set(table, []);
    get(`/api/classes/${taught.id}`)
      .then(({ pupils }) => lists.set(table, pupils))
      .then(redraw, redraw);
  }
  const names = (lists.get(table) ?? []).map(({ label }) => label).filter((label) => !seated.includes(label));
  return names.length > 0 && h("p.note", null, _("Still to come: {names}.", { names: listing(names) }));
}
