/** What the teacher's forms share. */

import { cards } from "../core/device.js";
import { h } from "../core/dom.js";
import { recall } from "../core/storage.js";
import { teachesSkills } from "../ui/house-rules.js";
import { icon } from "../ui/icons.js";

/** The versions of a sheet. */
export const LETTERS = [..."ABCDEF"];

/** The game whose puzzles are dealt for a skill. */
export const gameOfSkills = () => cards.filter(teachesSkills)[0].id;

/** A puzzle's code, typed alone or pasted as a link. @param {string} text */
export const codeIn = (text) => text.trim().replace(/^.*(\/p\/|code=)|[?&].*$/g, "");

/** The one last chosen for sheets, or else the country's. */
export const usualPaper = () =>
  recall("sheets", { paper: "" }).paper || (/-(US|CA|MX)$/.test(navigator.language) ? "letter" : "a4");

/** A large key that explains itself: a link if `props` has an `href`.
 * @param {import("../core/dom.js").Props} props @param {import("../ui/icons.js").IconName} mark
 * @param {string} title @param {string} line */
export const toolKey = (props, mark, title, line) =>
  h(
    `${props.href ? "a" : "button"}.card.game-card.tool`,
    props,
    icon(mark),
    h("span.grow.whole", null, h("b", null, title), h("small", null, line)),
  );
