/** What a room adds around its game when it is a stage: a guide before, a count during, and a celebration after. */

import { get } from "../../core/api.js";
import { h, useStyle } from "../../core/dom.js";
import { _ } from "../../core/i18n.js";
import { act, redraw } from "../../core/redraw.js";
import { Guide } from "./guide.js";
import { Ending } from "./stage-ending.js";

/**
 * @import {StageSoFar} from "../../core/types.js"
 * @import {Table} from "../../core/table.js"
 * @import {GameScreen} from "../../games/index.js"
 */

await useStyle(import.meta.url, "./stage.css");

/** Long enough to see that the last answer was right. */
const LAST_LOOK = 1200;
const RETRY = 1500;

/** @param {Table} table @returns {Promise<import("../room/runs.js").Run>} */
export const run = async (table) => new Stage(table, await load(table));

/** @param {Table} table @returns {Promise<StageSoFar>} */
const load = ({ room }) => get(`/api/rooms/${room.code}/stage`);

class Stage {
  /** @type {Ending | null} */
  #ending = null;
  #isLoading = false;
  #isFinishing = false;
  #isClosed = false;

  /** @param {Table} table @param {StageSoFar} soFar */
  constructor(table, soFar) {
    this.table = table;
    this.soFar = soFar;
    /** The room's version that `soFar` tells of. */
    this.version = table.room.version;
    this.wasOver = this.#isOver;
    this.title = soFar.stone.kind === "puzzles" ? _("Stage {number}", soFar.stone) : table.card.title;
    this.back = `/path/${soFar.stone.year}`;
    this.guide = soFar.stone.kind === "puzzles" || this.wasOver ? null : new Guide(table, soFar);
  }

  get #isOver() {
    return this.table.room.status === "finished";
  }

  /** @param {GameScreen | null} game */
  cover(game) {
    if (this.#isOver || this.soFar.short) this.#keepUp();
    if (!this.#isOver) {
      if (this.guide?.isShowing) return this.guide;
      if (this.soFar.short && this.soFar.right >= this.soFar.aim) this.#finish(game);
      return null;
    }
    if (game?.lingers?.()) return null;
    if (!this.#ending && this.version !== this.table.room.version) return { draw: () => null };
    this.#ending ??= new Ending(this.table, this.soFar, !this.wasOver);
    return this.#ending.isShowing ? this.#ending : null;
  }

  /** A short round shows how many answers it still wants. */
  pill() {
    const { short, right, aim } = this.soFar;
    const done = Math.min(right, aim);
    return (
      short &&
      h(
        "span.pill.stage-count",
        { role: "img", "aria-label": _("{done} of {aim} found", { done, aim }) },
        h("span.pop", { key: done }, done),
        `/${aim}`,
      )
    );
  }

  async #keepUp() {
    const { version } = this.table.room;
    if (this.#isLoading || this.#isClosed || version === this.version) return;
    this.#isLoading = true;
    try {
      Object.assign(this, { soFar: await load(this.table), version });
    } catch {
      await new Promise((resume) => setTimeout(resume, RETRY));
    }
    this.#isLoading = false;
    redraw();
  }

  /** @param {GameScreen | null} game */
  #finish(game) {
    if (this.#isFinishing || !game) return;
    this.#isFinishing = true;
    setTimeout(() => this.#isClosed || this.#isOver || act(() => game.finish?.()), LAST_LOOK);
  }

  close() {
    this.#isClosed = true;
  }
}
