/** Who is joining a room from this device, which children may share, and under which nickname. */

import {
  addPlayer,
  choosePlayer,
  currentPlayer,
  device,
  isNameless,
  isPupil,
  isTablet,
  renamePlayer,
} from "../../core/device.js";
import { h } from "../../core/dom.js";
import { _ } from "../../core/i18n.js";
import { isSameName } from "../../core/typed-names.js";
import { choices, menu, textField } from "../../ui/fields.js";

/** @typedef {import("../../core/device.js").DevicePlayer} Player */

/** More than these go in a menu. */
const MOST_KEYS = 6;

export class Who {
  /** The player to whom an unknown nickname belongs. With none, it is somebody new. @type {Player | null} */
  #claimed;
  /** A player who has no name of their own yet, and so takes each nickname that is tried. @type {Player | null} */
  #unnamed;

  /** @param {boolean} wasRemoved Then the same child is most likely coming back under another name. */
  constructor(wasRemoved) {
    const current = currentPlayer() ?? null;
    this.#unnamed = isNameless() ? current : null;
    this.#claimed = (wasRemoved || isPupil()) && !this.#unnamed ? current : null;
    this.nickname = this.#unnamed || wasRemoved ? "" : (current?.name ?? "");
  }

  get #named() {
    return device.players.filter((player) => player !== this.#unnamed);
  }

  get #player() {
    if (this.#claimed?.class_id) return this.#claimed;
    return this.#named.find(({ name }) => isSameName(name, this.nickname)) ?? this.#claimed;
  }

  /** The body of a request to join. It makes the player if need be. */
  async seat() {
    const player = this.#player ?? (await this.#newcomer());
    choosePlayer(player);
    // If the room refuses the nickname, the next one is still this player's.
    if (player !== this.#unnamed) this.#claimed = player;
    return { name: this.nickname, player: player.id };
  }

  async #newcomer() {
    if (this.#unnamed) await renamePlayer(this.#unnamed, this.nickname);
    this.#unnamed ??= await addPlayer(this.nickname);
    return this.#unnamed;
  }

  /** @param {() => void} changed */
  draw(changed) {
    const choose = (/** @type {Player | null} */ player) => {
      this.#claimed = player;
      // A nickname that was just typed stays: the choice only says whose it is.
      const isTyped = this.nickname !== "" && !this.#named.some(({ name }) => isSameName(name, this.nickname));
      if (!isTyped) this.nickname = player?.name ?? "";
      changed();
    };
    const type = (/** @type {string} */ text) => {
      this.nickname = text;
      changed();
    };
    /** @type {[Player | null, string][]} */
    const options = this.#named.map((player) => [player, player.label]);
    options.push([null, _("Somebody new")]);
    const field = options.length > MOST_KEYS ? menu : choices;
    // A pupil sits under their own name.
    const pupil = this.#claimed?.class_id && this.#claimed;
    return [
      options.length > 1 && !isTablet() && field(_("Who is playing?"), options, this.#player, choose),
      pupil
        ? isTablet() && h("p.note.turn", null, h("b.whole", null, pupil.label))
        : textField(_("Your nickname"), this.nickname, type, { required: true, autocapitalize: "words" }),
    ];
  }
}
