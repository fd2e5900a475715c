/** The class's list. */

import { h } from "../../../core/dom.js";

/** @type {import("../class.js").TabOpener} */
export function open(taught) {
  const lines = () => taught.pupils.map(({ name }) => h("li.card", null, name));
  return { draw: () => h("ul.stack", null, lines()) };
}
