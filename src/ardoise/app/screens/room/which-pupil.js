/** Who is joining a class's room: one of its pupils, under their own name. One whom this device lacks shows a card. */

import { choosePlayer, currentPlayer, device, isTablet } from "../../core/device.js";
import { h } from "../../core/dom.js";
import { _ } from "../../core/i18n.js";
import { choices, codeField } from "../../ui/fields.js";
import { showCard } from "../card.js";

/** @import {DevicePlayer} from "../../core/device.js" */

export class WhichPupil {
  /** With none, the card says who. @type {DevicePlayer | null} */
  #chosen;
  #known;
  #card = "";

  /** @param {string} classId */
  constructor(classId) {
    this.#known = device.players.filter(({ class_id }) => class_id === classId);
    this.#chosen = this.#known.find(({ id }) => id === currentPlayer()?.id) ?? this.#known[0] ?? null;
  }

  /** The body of a request to join. */
  async seat() {
    if (this.#chosen) choosePlayer(this.#chosen);
    else await showCard(this.#card.replace(/^.*\/card\//, ""));
    return { player: currentPlayer()?.id };
  }

  /** @param {() => void} changed */
  draw(changed) {
    if (isTablet() && this.#chosen) return h("p.note.turn", null, h("b.whole", null, this.#chosen.label));
    const choose = (/** @type {DevicePlayer | null} */ pupil) => {
      this.#chosen = pupil;
      changed();
    };
    const type = (/** @type {string} */ card) => {
      this.#card = card;
      changed();
    };
    /** @type {[DevicePlayer | null, string][]} */
    const options = this.#known.map((pupil) => [pupil, pupil.label]);

    return [
      options.length > 0 &&
        choices(_("Who is playing?"), [...options, [null, _("Another pupil")]], this.#chosen, choose),
      !this.#chosen && codeField(_("The code on your card"), this.#card, type),
    ];
  }
}
