/** What the teacher's forms share. */

import { Refused } from "../core/api.js";
import { cards } from "../core/device.js";
import { h } from "../core/dom.js";
import { redraw } from "../core/redraw.js";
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

/** @param {string} what @param {string} whose @param {string} ending */
export const fileName = (what, whose, ending) =>
  `${what}-${whose.replace(/[^\p{L}\p{N}]+/gu, "-").replace(/-$/, "")}.${ending}`;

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

/** One request at a time. Its refusal stays on the page, to be read at leisure. */
export class Submission {
  isBusy = false;
  fault = "";

  /** @param {() => Promise<unknown>} job */
  async run(job) {
    if (this.isBusy) return;
    [this.isBusy, this.fault] = [true, ""];
    redraw();
    try {
      await job();
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      this.fault = error.message;
    } finally {
      this.isBusy = false;
    }
  }

  drawFault() {
    const created = (/** @type {Element} */ note) => note.scrollIntoView({ block: "nearest" });
    return this.fault && h("p.note.wrong", { role: "alert", key: this.fault, created }, this.fault);
  }
}
