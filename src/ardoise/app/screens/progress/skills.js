/**
 * A school year's skills, as dice that turn green. A tap on one practises it.
 *
 * @typedef {import("../../core/types.js").Progress} Progress
 * @typedef {import("../../core/types.js").SkillMastery} Skill
 */

import { h } from "../../core/dom.js";
import { _ } from "../../core/i18n.js";
import { asOptions, choices } from "../../ui/fields.js";
import { YEARS } from "../../ui/house-rules.js";
import { icon } from "../../ui/icons.js";
import { masteryText, practise } from "./practice.js";

/** @param {Progress} progress */
export function skillsPart({ player, skills }) {
  const tried = (/** @type {string} */ year) => skills.filter((each) => each.year === year && each.tried > 0).length;
  // A year's first stages go back over the year before, and must not leave the child before an empty page.
  const [busiest] = [...YEARS].sort((a, b) => tried(b) - tried(a));
  let year = player.year && (tried(player.year) > 0 || tried(busiest) === 0) ? player.year : busiest;
  const choose = (/** @type {typeof year} */ chosen) => {
    year = chosen;
  };
  // A game may have led a child to a skill of a later year, which is no reason to send them there.
  const taught = skills.filter((each) => !player.year || YEARS.indexOf(each.year) <= YEARS.indexOf(player.year));
  const [weakest] = taught
    .filter((each) => each.mastery === "practise" && each.has_practice)
    .sort((a, b) => a.right / a.tried - b.right / b.tried);
  const tile = (/** @type {Skill} */ skill) => skillTile(skill, () => practise(player, { skill: skill.id }));
  return () => [
    choices(_("School year"), asOptions(YEARS), year, choose),
    h("ul.plain.progress-skills", null, skills.filter((each) => each.year === year).map(tile)),
    weakest &&
      h(
        "button.key.go",
        { onclick: () => practise(player, { skill: weakest.id }) },
        icon("play"),
        _("Practise: {skill}", { skill: weakest.title }),
      ),
  ];
}

/** @param {Skill} skill @param {() => unknown} onclick */
function skillTile({ id, badge, title, right, tried, mastery, has_practice }, onclick) {
  const mark = mastery === "known" ? icon("check") : mastery === "practise" && icon("repeat");
  const count = _("{right} right of the last {tried}", { right, tried });
  return h(
    "li",
    { key: id },
    h(
      has_practice ? "button.progress-skill" : "div.progress-skill",
      { class: mastery, onclick: has_practice ? onclick : undefined },
      h("b", { "aria-hidden": "true", class: { long: badge.length > 3 } }, badge, mark && h("i", null, mark)),
      h("small", null, title),
      h(
        "span.progress-pips",
        { "aria-hidden": "true", title: tried > 0 ? count : undefined },
        Array.from({ length: tried }, (_pip, index) => h("i", { class: { right: index < right } })),
      ),
      h("span.unseen", null, ` ${masteryText(mastery)}. `, tried > 0 && count),
    ),
  );
}
