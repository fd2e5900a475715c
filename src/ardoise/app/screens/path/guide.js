/** Before a guided round, the snail shows the game: one picture and one sentence at a time. */

import { h } from "../../core/dom.js";
import { _, ngettext } from "../../core/i18n.js";
import { act } from "../../core/redraw.js";
import { sound } from "../../core/sound.js";
import { guideOf } from "../../games/guides.js";
import { icon } from "../../ui/icons.js";
import { announce } from "../../ui/notices.js";
import { snail } from "../../ui/snail.js";
import { emblem } from "./journey.js";

export class Guide {
  /** @param {import("../../core/table.js").Table} table @param {import("../../core/types.js").StageSoFar} soFar */
  constructor(table, soFar) {
    this.table = table;
    this.steps = [...guideOf(table.card.id, table.room.setup.rules), goal(soFar)];
    /** @type {number} */
    this.at = table.recall("guide", soFar.right > 0 ? this.steps.length : 0);
    if (!this.isShowing) return;
    announce(this.steps[this.at].words);
    // Neither the sand nor the bot may start before the child has.
    this.pauses = soFar.stone.kind === "match";
    if (this.pauses && !table.room.paused) act(() => table.direct({ type: "pause" }));
  }

  get isShowing() {
    return this.at < this.steps.length;
  }

  /** @param {number} by */
  #turn(by) {
    this.at += by;
    this.table.remember("guide", this.at);
    sound(this.isShowing ? "tap" : "shake");
    if (!this.isShowing) return this.pauses && this.table.direct({ type: "resume" });
    announce(this.steps[this.at].words);
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    return event.key === "Enter" && act(() => this.#turn(1));
  }

  draw() {
    const { at, steps } = this;
    const isLast = at === steps.length - 1;
    return h(
      "div.stage-guide",
      null,
      h("div.slate.guide-picture", { key: at, "aria-hidden": true }, steps[at].picture),
      h(
        "div.row.guide-words",
        null,
        h("div.mascot", null, snail(isLast ? "happy" : "idle")),
        h("p.card.grow", null, steps[at].words),
      ),
      h(
        "div.guide-pips",
        { "aria-hidden": true },
        steps.map((_step, index) => h("i", { class: { on: index === at } })),
      ),
      h(
        "div.keys",
        null,
        h(
          "button.key.narrow",
          { disabled: at === 0, "aria-label": _("Previous"), onclick: () => this.#turn(-1) },
          icon("back"),
        ),
        h(
          "button.key.go.large",
          { class: { onward: isLast }, onclick: () => this.#turn(1) },
          icon(isLast ? "play" : "arrow"),
          isLast ? _("Play") : _("Next"),
        ),
      ),
    );
  }
}

/** @param {import("../../core/types.js").StageSoFar} soFar @returns {import("../../games/guides.js").Step} */
function goal({ stone, aim, short }) {
  const count = ngettext("Your turn: get {count} right!", "Your turn: get {count} right!", aim);
  const words =
    stone.kind === "match"
      ? _("Score more than the robot!")
      : stone.badge
        ? stone.line
        : short
          ? count
          : _("Your turn: take your time!");
  return { words, picture: [emblem(stone), short && h("span.chip", null, `0/${aim}`)] };
}
