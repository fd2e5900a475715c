/** A class shared out among the teams. Only ids are stored, so that a deleted pupil leaves no name. */

import { h } from "../../core/dom.js";
import { _ } from "../../core/i18n.js";
import { recall, remember } from "../../core/storage.js";
import { once } from "../../core/stray-taps.js";
import { fieldset } from "../../ui/fields.js";
import { icon } from "../../ui/icons.js";
import { loadRolls } from "../class/roll.js";

/** @import {Roll} from "../class/roll.js" */

export class Members {
  /** @type {Roll[]} */
  #rolls = [];
  /** Each pupil's place in the deal: their team is that place, counted round the teams.
   * @type {Record<string, number>} */
  #places = recall("members", {});

  async load() {
    this.#rolls = await loadRolls();
  }

  /** By chance, but year by year, so that no team has all the older pupils. @param {Roll} roll */
  #deal({ pupils }) {
    const drawn = pupils.map(({ id, year }) => ({ id, order: `${year} ${Math.random()}` }));
    drawn.sort((one, other) => (one.order < other.order ? -1 : 1));
    this.#keep(Object.fromEntries(drawn.map(({ id }, place) => [id, place])));
  }

  /** @param {Record<string, number>} places */
  #keep(places) {
    this.#places = places;
    remember("members", places);
  }

  drawKeys() {
    const key = (/** @type {Roll} */ roll) =>
      h("button.key", { onclick: () => this.#deal(roll) }, icon("dice"), roll.title);
    return this.#rolls.length > 0 && fieldset(_("Share the pupils out"), h("div.wrap", null, this.#rolls.map(key)));
  }

  /** A tap sends a pupil to the next team. @param {number} team @param {number} count Of teams. */
  drawTeam(team, count) {
    const all = new Set(this.#rolls.flatMap(({ pupils }) => pupils));
    const pill = (/** @type {Roll["pupils"][number]} */ { id, label }) => {
      const onclick = () => once(this.#keep({ ...this.#places, [id]: this.#places[id] + 1 }));
      return h("button.pill", { key: id, title: _("Move to the next team"), onclick }, h("span.clipped", null, label));
    };
    return h("div.wrap.wall-members", null, [...all].filter(({ id }) => this.#places[id] % count === team).map(pill));
  }
}
