/** What a game's screen knows of its match, and all that it can do to it. */

import { get } from "./api.js";
import { cardOf } from "./device.js";
import { _ } from "./i18n.js";
import { act, redraw } from "./redraw.js";
import { recallDraft, rememberDraft } from "./storage.js";
import { once } from "./stray-taps.js";

/** A game's screens name their own shapes, from `types.d.ts`, as `Table<View, Review, Command>`.
 * @template [View=any] @template [Review=any] @template {{type: string}} [Command=any] */
export class Table {
  /** @param {import("./connection.js").Connection} connection */
  constructor(connection) {
    this.connection = connection;
    this.card = cardOf(connection.room.game);
    this.match = connection.room.match;
  }

  /** For a past game, where its reader came from. @type {string | null} */
  back = null;

  /** @type {Map<string, (Review & {code: string | null}) | null>} */
  #reviews = new Map();

  get room() {
    return this.connection.room;
  }

  /** @returns {View} */
  get view() {
    return this.room.view;
  }

  /** Whose view this is; null for a spectator. */
  get seat() {
    return this.room.seat;
  }

  /** The host starts, resumes and restarts play. While the host is away, a player stands in. */
  get directs() {
    return this.room.host || this.room.stand_in;
  }

  /** This seat's commands that the server has not answered yet, oldest first. Draw them as if they were done. */
  get pending() {
    return this.#own(this.connection.outbox);
  }

  /** This seat's answers and tiles that arrived after the end of their round. */
  get late() {
    return this.#own(this.connection.late);
  }

  /** @param {import("./connection.js").Envelope[]} envelopes */
  #own(envelopes) {
    const mine = envelopes.filter(({ seat, match }) => seat === this.seat && match === this.match);
    return mine.map(({ command }) => /** @type {Command} */ (command));
  }

  now() {
    return this.connection.now();
  }

  /** Resolves once committed, with `view` up to date. Rejects with `Refused`.
   * @param {Command | import("./types.js").Next} command */
  send(command) {
    return this.connection.send(this.seat, command);
  }

  /** A command for the room rather than for its game.
   * @param {{type: import("./types.js").RoomCommand["type"], [field: string]: unknown}} command */
  direct(command) {
    return once(this.connection.send(null, command));
  }

  /** Plays on after a review. @param {number} round */
  next(round) {
    return this.directs ? this.direct({ type: "next", round }) : once(this.send({ type: "next", round }));
  }

  /** A finished round's review, or null while it is on its way.
   * @param {number | null} [round] @param {number | null} [seat] One of this device's. */
  review(round = null, seat = this.seat) {
    const key = `${seat}:${round}`;
    if (!this.#reviews.has(key)) {
      this.#reviews.set(key, null);
      get(this.reviewPath(), { seat, round })
        .then((review) => this.#reviews.set(key, /** @type {Review & {code: string | null}} */ (review)))
        .catch(async (error) => {
          if (error.code === "class-tablet") return act(() => Promise.reject(error));
          await new Promise((resolve) => setTimeout(resolve, 1500));
          this.#reviews.delete(key);
        })
        .then(redraw);
    }
    return this.#reviews.get(key) ?? null;
  }

  reviewPath() {
    return `/api/rooms/${this.room.code}/review`;
  }

  /** A seat's name, or "You" for the only player of this device. @param {number} seat */
  nameOf(seat) {
    const { mine, seats } = this.room;
    return mine.length === 1 && mine[0] === seat ? _("You") : seats[seat].name;
  }

  /** What this seat had begun and not sent, kept through a reload.
   * @template T @param {string} name @param {T} otherwise @returns {T} */
  recall(name, otherwise) {
    return recallDraft(this.#draft(name), otherwise);
  }

  /** @param {string} name @param {unknown} value */
  remember(name, value) {
    rememberDraft(this.#draft(name), value);
  }

  /** @param {string} name */
  #draft(name) {
    return draftName({ ...this.room, match: this.match }, name);
  }
}

/** @param {import("./connection.js").Room} room @param {string} name */
export const draftName = ({ code, match, seat }, name) => `${code}:${match}:${seat}:${name}`;
