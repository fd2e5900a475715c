/** What a new series is to hold. The last choices are remembered. */

import { cardOf } from "../../core/device.js";
import { h } from "../../core/dom.js";
import { _ } from "../../core/i18n.js";
import { recall, remember } from "../../core/storage.js";
import { cardsOffering } from "../../games/index.js";
import { choices, fieldset, menu, numberField } from "../../ui/fields.js";
import {
  enigmaField,
  enigmaLevel,
  hasEnigmas,
  levels,
  skillField,
  teachesSkills,
  yearField,
} from "../../ui/house-rules.js";

const MOST_PUZZLES = 200;

export class SeriesForm {
  /** @type {{games: string[], count: number, year: string | null, level: string | null, skill?: string, enigma?: boolean}} */
  request = recall("series-choices", { games: [cardsOffering("series")[0].id], count: 5, year: null, level: null });

  /** @param {Partial<SeriesForm["request"]>} change */
  #set(change) {
    remember("series-choices", Object.assign(this.request, change));
  }

  #games() {
    const { games } = this.request;
    const key = (/** @type {import("../../core/device.js").Card} */ { id, title, line }) => {
      const toggled = games.includes(id) ? games.filter((game) => game !== id) : [...games, id];
      const skill = toggled.map(cardOf).some(teachesSkills) ? this.request.skill : undefined;
      const enigma = toggled.map(cardOf).some(hasEnigmas) && this.request.enigma;
      const onclick = () => this.#set({ games: toggled, skill, enigma });
      return h("button.key", { "aria-pressed": games.includes(id), title: line, onclick }, title);
    };
    return fieldset(_("One game, or several in turn"), h("div.series-games", null, cardsOffering("series").map(key)));
  }

  draw() {
    const { games, count, year, level, enigma } = this.request;
    /** @type {[number, string][]} */
    const lengths = [
      [5, _("A week")],
      [20, _("A month")],
      [60, _("A term")],
    ];
    const setCount = (/** @type {number} */ count) => this.#set({ count });
    return [
      h("p.slate.series-intro", null, _("A puzzle a day, from easy to hard, to project or to print.")),
      this.#games(),
      skillField(games.map(cardOf), this.request.skill, (skill) => this.#set({ skill })),
      enigmaField(games.map(cardOf), enigma, (enigma) => this.#set({ enigma, level: enigmaLevel(level) })),
      yearField(year, (year) => this.#set({ year })),
      choices(_("Length"), lengths, count, setCount),
      h(
        "div.series-size",
        null,
        menu(
          _("Level"),
          [[null, _("From easy to hard")], ...levels(games.length === 1 ? cardOf(games[0]) : undefined, enigma)],
          level,
          (level) => this.#set({ level }),
        ),
        numberField(_("Number of puzzles"), count, setCount, { low: 1, high: MOST_PUZZLES }),
      ),
    ];
  }
}
