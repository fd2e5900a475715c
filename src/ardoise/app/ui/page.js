/** The bar and the body that every screen has. */

import { h } from "../core/dom.js";
import { _ } from "../core/i18n.js";
import { icon, iconButton } from "./icons.js";
import { openSettings } from "./settings.js";

/**
 * @param {object} frame
 * @param {string} frame.title
 * @param {string | null} [frame.back] Where the arrow leads; null for no arrow.
 * @param {import("../core/dom.js").Child} [frame.tools] What ends the bar, in place of the settings button.
 * @param {"slim" | "wide" | "broad" | "fixed"} [frame.layout] `fixed` fills the screen and never scrolls.
 * @param {import("../core/dom.js").Children} content
 */
export function page({ title, back = "/", tools, layout = "slim" }, ...content) {
  const tabTitle = title === "Ardoise" ? title : `${title} · Ardoise`;
  if (document.title !== tabTitle) document.title = tabTitle;
  // A new screen is read from its title, as a new page would be.
  const created = (/** @type {HTMLElement} */ heading) =>
    document.activeElement === document.body && heading.focus({ preventScroll: true });
  return h(
    "div.page",
    { class: layout },
    h(
      "header.bar",
      null,
      back && h("a.round", { href: back, "aria-label": _("Back") }, icon("back")),
      h("h1.clipped", { tabindex: -1, created }, title),
      tools ?? iconButton("settings", _("Settings"), openSettings),
    ),
    h("main", { tabindex: -1 }, content),
  );
}

/** Two columns on a wide screen, and one above the other elsewhere.
 * @param {import("../core/dom.js").Child} first @param {import("../core/dom.js").Child} second */
export const sides = (first, second) => h("div.sides", null, h("div.stack", null, first), h("div.stack", null, second));
