/** What is behind the teacher's door. */

import { taughtClasses } from "../core/device.js";
import { h } from "../core/dom.js";
import { _ } from "../core/i18n.js";
import { page } from "../ui/page.js";
import { toolKey } from "./fields.js";

export const opensEarly = true;

/** @returns {[href: string, icon: import("../ui/icons.js").IconName, title: string, line: string][]} */
const tools = () => [
  [classLink(), "people", _("My class"), _("Your pupils and their cards, their work, and who needs what")],
  ["/projector", "projector", _("Projector"), _("One puzzle on the wall, and a slate for each pupil")],
  ["/series", "calendar", _("Series"), _("A week of puzzles, ready to project or print")],
  ["/sheets", "print", _("Sheets to print"), _("Worksheets with their answers, and pieces to cut out")],
  ["/mark", "pencil", _("Marking"), _("The class's answers, marked and explained")],
];

function classLink() {
  const [only, ...others] = taughtClasses();
  return only && others.length === 0 ? `/class/${only.id}` : "/class";
}

/** @type {import("../core/router.js").Opener} */
export function open() {
  const links = () => tools().map(([href, ...words]) => toolKey({ href }, ...words));
  return { draw: () => page({ title: _("For the classroom") }, h("div.stack", null, links())) };
}
