/** What shows in place of a screen that could not open. */

import { h } from "../core/dom.js";
import { _ } from "../core/i18n.js";
import { page } from "../ui/page.js";

/** @param {string} reason @returns {import("../core/router.js").Screen} */
export function failure(reason) {
  // A module that failed to load stays failed until the page is loaded again.
  const retry = h("button.key", { onclick: () => location.reload() }, _("Try again"));
  const keys = h("div.row", null, retry, h("a.key.go", { href: "/" }, _("Home")));
  return {
    draw: () => page({ title: "Ardoise" }, h("div.middle", null, h("p.slate", { role: "alert" }, reason), keys)),
  };
}
