/** What is behind the teacher's door. */

import { h } from "../core/dom.js";
import { _ } from "../core/i18n.js";
import { icon } from "../ui/icons.js";
import { page } from "../ui/page.js";

export const opensEarly = true;

/** @returns {[href: string, icon: import("../ui/icons.js").IconName, title: string, line: string][]} */
const tools = () => [
  ["/projector", "projector", _("Projector"), _("One puzzle on the wall, and a slate for each pupil")],
  ["/series", "calendar", _("Series"), _("A week of puzzles, ready to project or print")],
  ["/sheets", "print", _("Sheets to print"), _("Worksheets with their answers, and pieces to cut out")],
  ["/mark", "pencil", _("Marking"), _("The class's answers, marked and explained")],
];

/** @type {import("../core/router.js").Opener} */
export function open() {
  const links = () =>
    tools().map(([href, mark, title, line]) =>
      h(
        "a.card.game-card.tool",
        { href },
        icon(mark),
        h("span.grow", null, h("b", null, title), h("small", null, line)),
      ),
    );
  return { draw: () => page({ title: _("For the classroom") }, h("div.stack", null, links())) };
}
