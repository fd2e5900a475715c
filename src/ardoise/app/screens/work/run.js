/** What a room adds around its game when it is part of a piece of work: the way on to the next, and the ending. */

import { get, Refused } from "../../core/api.js";
import { choosePlayer, device } from "../../core/device.js";
import { h, useStyle } from "../../core/dom.js";
import { _ } from "../../core/i18n.js";
import { redraw } from "../../core/redraw.js";
import { go } from "../../core/router.js";
import { notAtOnce, once } from "../../core/stray-taps.js";
import { celebrate } from "../../ui/celebrate.js";
import { icon, iconKey } from "../../ui/icons.js";
import { announce } from "../../ui/notices.js";
import { snail } from "../../ui/snail.js";
import { pressOnward } from "../path/journey.js";
import { playWork } from "./cards.js";
import { firstTries, markRow } from "./marks.js";

/**
 * @import {WorkSoFar} from "../../core/types.js"
 * @import {Table} from "../../core/table.js"
 */

await useStyle(import.meta.url, "../path/stage.css");

const RETRY = 1500;
/** More would not fit on the slate. */
const MOST_MARKS = 24;

/** @param {Table} table @returns {Promise<import("../room/runs.js").Run>} */
export const run = async (table) => new WorkRun(table, await load(table));

/** Null once the work is withdrawn: the room can still be played out. @param {Table} table */
const load = ({ room }) =>
  get(`/api/rooms/${room.code}/work`).catch((error) =>
    error instanceof Refused && error.code === "withdrawn-work" ? null : Promise.reject(error),
  );

class WorkRun {
  back = "/";
  #isLoading = false;
  #showsReview = false;

  /** @param {Table} table @param {WorkSoFar | null} soFar */
  constructor(table, soFar) {
    this.table = table;
    this.soFar = soFar;
    this.title = soFar?.title ?? table.card.title;
    /** Whether `soFar` tells of the room's end. */
    this.knowsEnd = table.room.status === "finished";
  }

  /** @param {import("../../games/index.js").GameScreen | null} game */
  cover(game) {
    if (this.table.room.status !== "finished" || this.#showsReview || game?.lingers?.()) return null;
    if (this.knowsEnd) return { draw: () => this.#draw(Boolean(game?.lingers)), key: pressOnward };
    this.#learnEnd();
    return { draw: () => null };
  }

  pill = () => null;

  close() {
    this.knowsEnd = true;
  }

  async #learnEnd() {
    if (this.#isLoading) return;
    this.#isLoading = true;
    try {
      Object.assign(this, { soFar: await load(this.table), knowsEnd: true });
      announce(this.#headline);
      if (this.soFar?.finished && this.#found > 0) celebrate();
    } catch {
      await new Promise((resume) => setTimeout(resume, RETRY));
    }
    this.#isLoading = false;
    redraw();
  }

  get #found() {
    return this.soFar?.marks.filter((mark) => mark === "first" || mark === "found").length ?? 0;
  }

  get #headline() {
    if (!this.soFar) return _("This work has been withdrawn.");
    if (!this.soFar.finished) return _("On to the next!");
    if (firstTries(this.soFar.marks) === this.soFar.count) return _("Perfect!");
    return this.#found > 0 ? _("Well done!") : _("You went right to the end.");
  }

  /** @param {WorkSoFar} soFar */
  #reason({ marks, count, finished }) {
    if (!finished) return _("{done} of {count}", { done: marks.filter((mark) => mark !== "to-do").length, count });
    const unaided = firstTries(marks);
    return unaided > 0 ? _("{unaided} of {aim} at the first try", { unaided, aim: count }) : _("Your work is done.");
  }

  /** @returns {[label: string, action: () => unknown]} */
  get #wayOn() {
    const { soFar } = this;
    if (soFar && !soFar.finished) return [_("Continue"), () => playWork(soFar.player, soFar.id, { replace: true })];
    if (!soFar?.by_link) return [_("Continue"), () => go("/", { replace: true })];
    const handIn = () => {
      for (const player of device.players) if (player.id === soFar.player) choosePlayer(player);
      return go(`/work/${soFar.id}`, { replace: true });
    };
    return [_("Hand in my work"), handIn];
  }

  /** The game's own review, whose way back opens this room anew. */
  #showReview() {
    this.#showsReview = true;
    this.table.back = `/room/${this.table.room.code}`;
  }

  /** @param {boolean} wasReviewed The game has explained each puzzle as it went. */
  #draw(wasReviewed) {
    const { soFar } = this;
    const [label, action] = this.#wayOn;
    const isWon = Boolean(soFar?.finished) && this.#found > 0;

    return h(
      "div.stage-ending",
      null,
      h(
        "section.slate.stage-cheers",
        { class: { won: isWon } },
        h("div.mascot", null, snail(isWon ? "cheering" : "happy")),
        h("h2", null, this.#headline),
        soFar && h("p.soft", null, this.#reason(soFar)),
        soFar && soFar.count <= MOST_MARKS && markRow(soFar.marks),
      ),
      soFar?.finished &&
        h(
          "p.note.row",
          { class: { right: !soFar.by_link } },
          icon(soFar.by_link ? "share" : "check"),
          soFar.by_link ? _("One more step: send it to your teacher.") : _("Your teacher has your work."),
        ),
      h(
        "div.keys",
        { created: notAtOnce },
        !wasReviewed && iconKey("eye", _("See the round"), () => this.#showReview()),
        h("button.key.go.large.onward", { onclick: () => once(action()) }, icon("play"), label),
      ),
    );
  }
}
