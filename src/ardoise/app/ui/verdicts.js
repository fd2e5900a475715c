/** A verdict always shows as a shape and has a name, so colour never tells it alone. */

import { h } from "../core/dom.js";
import { _ } from "../core/i18n.js";
import { icon } from "./icons.js";

/** @type {Record<string, import("./icons.js").IconName>} */
const ICONS = { right: "check", wrong: "close", near: "near", repeat: "repeat", barred: "barred" };

/** @param {string} verdict */
export function verdictName(verdict) {
  const names = { right: _("Right"), wrong: _("Wrong"), near: _("Near"), repeat: _("Repeat"), barred: _("Barred") };
  return /** @type {Record<string, string>} */ (names)[verdict] ?? _("Unreadable");
}

/** @param {string} verdict */
export function verdictMark(verdict) {
  const props = { class: verdict, role: "img", "aria-label": verdictName(verdict) };
  return h("span.mark", props, icon(ICONS[verdict] ?? "question"));
}
