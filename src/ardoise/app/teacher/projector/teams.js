/** Teams and their points, which last from one lesson to the next. */

import { h } from "../../core/dom.js";
import { _, ngettext, number } from "../../core/i18n.js";
import { act } from "../../core/redraw.js";
import { recall, remember } from "../../core/storage.js";
import { closeDialog, confirmFirst, openDialog } from "../../ui/dialog.js";
import { choices, textField } from "../../ui/fields.js";
import { announce } from "../../ui/notices.js";
import { Members } from "./members.js";

/** @typedef {{team: number | undefined, points: number, resets: number}} Award `resets` dates it. */

const COUNTS = [0, 2, 3, 4, 5, 6];

export class Teams {
  /** Teams beyond `count` keep their names and points, should they come back. */
  #kept = {
    resets: 0,
    ...recall("teams", { count: 2, speaking: 0, all: Array.from({ length: 6 }, () => ({ name: "", points: 0 })) }),
  };

  #members = new Members();

  get count() {
    return this.#kept.count;
  }

  /** The team that the next answer counts for. */
  get speaking() {
    return this.count ? this.#kept.speaking % this.count : undefined;
  }

  /** @param {number} team */
  nameOf(team) {
    return this.#kept.all[team].name.trim() || _("Team {number}", { number: team + 1 });
  }

  /** @param {number | undefined} team @param {number} points @returns {Award} */
  award(team, points) {
    this.#give(team, points);
    return { team, points, resets: this.#kept.resets };
  }

  /** Points that a reset has wiped are not there to take. @param {Partial<Award>} award */
  takeBack({ team, points = 0, resets = 0 }) {
    if (resets === this.#kept.resets) this.#give(team, -points);
  }

  /** @param {number | undefined} team @param {number} points */
  #give(team, points) {
    if (team === undefined) return;
    this.#edit(this.#kept.all[team], { points: this.#kept.all[team].points + points });
  }

  /** @param {number} points */
  reward(points) {
    this.#give(this.speaking, points);
    this.#announce();
  }

  /** @param {number} [team] */
  choose(team = (this.speaking ?? 0) + 1) {
    this.#edit(this.#kept, { speaking: team });
    this.#announce();
  }

  #announce() {
    const team = this.speaking;
    if (team === undefined) return;
    announce(`${this.nameOf(team)}, ${ngettext("{count} point", "{count} points", this.#kept.all[team].points)}`);
  }

  /** @param {object} part @param {object} change */
  #edit(part, change) {
    Object.assign(part, change);
    remember("teams", this.#kept);
  }

  get #playing() {
    return this.#kept.all.slice(0, this.count);
  }

  /** @param {import("../../core/dom.js").Child} keys */
  draw(keys) {
    const draw = (/** @type {{points: number}} */ { points }, /** @type {number} */ team) =>
      h(
        "button.key.wall-team",
        { "aria-pressed": team === this.speaking, onclick: () => this.choose(team) },
        h("span", null, this.nameOf(team)),
        " ",
        h("b.pop", { key: points }, number(points)),
      );
    const props = {
      role: "group",
      "aria-label": _("Teams"),
      class: { many: this.count > 3 },
      style: { "--columns": Math.ceil(this.count / 2) },
    };
    return this.count > 0 && h("div.wall-teams", props, this.#playing.map(draw), h("div.wall-team-keys", null, keys));
  }

  openDialog() {
    /** @type {[number, string][]} */
    const counts = COUNTS.map((count) => [count, count ? String(count) : _("No teams")]);
    const nameField = (/** @type {{name: string}} */ team, /** @type {number} */ place) =>
      textField(_("Team {number}", { number: place + 1 }), team.name, (name) => this.#edit(team, { name }), {
        maxlength: 24,
      });
    const wipe = () => {
      for (const team of this.#kept.all) team.points = 0;
      this.#edit(this.#kept, { resets: this.#kept.resets + 1 });
    };
    const reset = () =>
      confirmFirst(_("Reset the points"), _("Every team goes back to 0."), _("Reset the points"), wipe);
    openDialog(_("Teams"), () => [
      choices(_("Number of teams"), counts, this.count, (count) => this.#edit(this.#kept, { count, speaking: 0 })),
      this.count > 0 && this.#members.drawKeys(),
      h(
        "div.wall-names",
        null,
        this.#playing.map((team, place) =>
          h("div.stack", null, nameField(team, place), this.#members.drawTeam(place, this.count)),
        ),
      ),
      h(
        "div.keys",
        null,
        h("button.key.danger", { onclick: reset }, _("Reset the points")),
        h("button.key.go", { onclick: closeDialog }, _("Back to the puzzle")),
      ),
    ]);
    act(() => this.#members.load());
  }
}
