/**
 * What to go over next, with whom, and the keys that do it.
 *
 * @import {ClassGrid, FactSlip, GridColumn, GridRow, SkillHeading} from "../../../core/types.js"
 */

import { h } from "../../../core/dom.js";
import { _, listing, ngettext } from "../../../core/i18n.js";
import { yearsOf } from "../../../ui/house-rules.js";

const MOST_NAMED = 6;

/** @param {string[]} names */
function some(names) {
  const others = names.length - MOST_NAMED;
  return listing(
    others > 1 ? [...names.slice(0, MOST_NAMED), ngettext("{count} other", "{count} others", others)] : names,
  );
}

/** @param {ClassGrid} grid @param {string[]} ids */
const rowsOf = (grid, ids) => ids.flatMap((id) => grid.pupils.filter((pupil) => pupil.id === id));

/** @param {FactSlip} slip */
const slipText = ({ fact, said, times }) =>
  ngettext("{fact} taken for {said}", "{fact} taken for {said} ({count} times)", times, { fact, said });

/** Puzzles are dealt for the youngest of these pupils. A skill that no target can force is only given as work.
 * @param {string} classId @param {SkillHeading} skill @param {GridRow[]} pupils */
export function practiceKeys(classId, skill, pupils) {
  const year = yearsOf(pupils)[0] ?? skill.year;
  const ids = pupils.map(({ id }) => id).join();
  const [who, what] = [`skill=${skill.id}&pupils=${ids}`, `year=${year}&class=${classId}`];
  return h(
    "div.keys.wrapping.record-keys",
    null,
    h("a.key.go", { href: `/class/${classId}/work?${who}` }, _("Give")),
    skill.has_practice && [
      h("a.key", { href: `/projector?skill=${skill.id}&${what}` }, _("Project")),
      h("a.key", { href: `/sheets?${who}&${what}` }, _("Print")),
    ],
  );
}

/** @param {string} classId @param {ClassGrid} grid @param {GridColumn | undefined} skill
 * @param {(skill: string) => unknown} choose */
export function advice(classId, grid, skill, choose) {
  if (!skill) {
    const assessed = grid.pupils.filter(({ cells }) => Object.values(cells).some(({ level }) => level > 0));
    const [title, text] =
      assessed.length > grid.pupils.length / 2
        ? [_("Nothing to go over"), _("Every level of this period is reached. Tap a skill to give more of it.")]
        : [_("Too few answers to tell"), _("Choose a longer period, or tap a skill to give it as work.")];
    return h("section.slate.stack.record-advice", null, h("h2", null, title), h("p", null, text));
  }
  const behind = rowsOf(grid, skill.behind);
  const others = grid.go_over.flatMap((id) => grid.skills.filter((each) => each.id === id && each !== skill));
  return h(
    "section.slate.stack.record-advice",
    null,
    h(
      "div.row",
      { "aria-live": "polite" },
      h("i.die", { class: { long: skill.badge.length > 3 }, "aria-hidden": true }, skill.badge),
      h(
        "div.grow",
        null,
        h("small", null, behind.length > 0 ? _("To go over") : _("Nobody is behind")),
        h("h2", null, skill.title),
      ),
    ),
    behind.length > 0 && h("p.whole", null, _("With {names}", { names: some(behind.map(({ name }) => name)) })),
    skill.slip && h("p.record-slip", null, slipText(skill.slip)),
    practiceKeys(classId, skill, behind.length > 0 ? behind : grid.pupils),
    others.length > 0 &&
      h(
        "div.wrap",
        null,
        h("small", null, _("Also:")),
        others.map(({ id, title }) => h("button.link", { key: id, onclick: () => choose(id) }, title)),
      ),
  );
}

/** @param {ClassGrid} grid */
export function commonSlips(grid) {
  const one = (/** @type {ClassGrid["slips"][number]} */ { name, times, example, pupils }) =>
    h(
      "li",
      null,
      h("div.row", null, h("b.grow", null, name), h("small", null, ngettext("{count} time", "{count} times", times))),
      h("div", null, slipText(example)),
      h("small.whole", null, some(rowsOf(grid, pupils).map(({ name }) => name))),
    );
  return (
    grid.slips.length > 0 &&
    h(
      "section.card.stack.record-slips",
      null,
      h("h2", null, _("Commonest slips")),
      h("ol.stack", null, grid.slips.map(one)),
    )
  );
}
