/** Leafing through the reviews of a match's rounds. */

import { h } from "../core/dom.js";
import { _ } from "../core/i18n.js";
import { icon } from "./icons.js";

/** @template [Review=any] */
export class Leafing {
  /** @param {Pick<import("../core/table.js").Table<unknown, Review>, "review">} table @param {number} last The round that has just ended. */
  constructor(table, last) {
    this.table = table;
    this.last = last;
    this.round = last;
  }

  /** @type {(Review & {code: string | null}) | null} */
  #shown = null;

  /** The page stays as it is while another is on its way. @param {number | null} [seat] */
  review(seat) {
    this.#shown = this.table.review(this.round, seat) ?? this.#shown;
    return this.#shown;
  }

  /** @param {string} name Of the round that is shown. */
  draw(name) {
    const arrow = (/** @type {"back" | "forward"} */ way, /** @type {string} */ label, /** @type {number} */ round) => {
      const exists = round >= 1 && round <= this.last;
      // Not `disabled`, which would drop the focus at either end.
      const onclick = () => exists && Object.assign(this, { round });
      return this.last > 1 && h("button.round", { "aria-label": label, "aria-disabled": !exists, onclick }, icon(way));
    };
    return h(
      "div.leafing",
      null,
      arrow("back", _("Earlier round"), this.round - 1),
      h("small", { "aria-live": "polite" }, name),
      arrow("forward", _("Later round"), this.round + 1),
    );
  }
}
