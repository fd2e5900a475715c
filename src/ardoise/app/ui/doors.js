/** Links to other screens, as keys. */

import { h } from "../core/dom.js";
import { icon } from "./icons.js";

/** @param {string} label @param {[href: string, icon: import("./icons.js").IconName, text: string][]} links */
export function doors(label, links) {
  const keys = links.map(([href, name, text]) => h("a.key", { href }, icon(name), text));
  return h("nav.doors", { "aria-label": label }, keys);
}
