/** What the editions with no server say where several devices would be needed. */

import { h } from "../core/dom.js";
import { _ } from "../core/i18n.js";
import { icon } from "./icons.js";

export const needsServer = () => [
  h("p", null, _("To use several devices together, one computer must run Ardoise for the others.")),
  h("a.key", { href: "/guide" }, icon("book"), _("Read the guide")),
];
