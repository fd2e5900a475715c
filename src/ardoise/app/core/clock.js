/**
 * Match time, which follows the server's whatever this device's own clock says.
 *
 * A game on this device alone runs only while it is on screen. The room waits at `due` until this clock says that it
 * has got there, so a lost connection, a closed tab or a killed browser needs no goodbye to stop it.
 *
 * @typedef {import("./connection.js").Room} Room
 */

import { recallDraft, rememberDraft } from "./storage.js";

const SAVE_EVERY = 1000;
/** A timer this late means that the device has slept. */
const SLEPT = 3000;

export class Clock {
  #room;
  #onDue;
  #set = { match: 0, local: 0 };
  /** Where it stands until the room has heard that its player is back. @type {number | null} */
  #stoppedAt = null;
  #timer = 0;

  /** @param {Room} room @param {() => void} onDue Called when `claim` may have something to say. */
  constructor(room, onDue) {
    this.#room = room;
    this.#onDue = onDue;
    const saved = recallDraft(`${room.code}:clock`, { match: 0, at: 0 });
    const left = saved.match === room.match ? Math.min(saved.at, room.now) : 0;
    if (this.#isKept && room.due !== null) this.#stoppedAt = Math.max(left, room.attended ?? 0);
    this.follow(room);
  }

  get #isRunning() {
    return this.#room.status === "playing" && !this.#room.paused;
  }

  get #isKept() {
    return this.#isRunning && !this.#room.open;
  }

  get isStopped() {
    return this.#stoppedAt !== null;
  }

  now() {
    return this.#stoppedAt ?? this.#set.match + (this.#isRunning ? performance.now() - this.#set.local : 0);
  }

  /** @param {Room} room @param {number} [time] The server's. */
  follow(room, time = room.now) {
    const isSameMatch = room.match === this.#room.match;
    this.#room = room;
    this.#set = { match: time, local: performance.now() };
    if (!isSameMatch || !this.#isKept) this.#stoppedAt = null;
    if (document.hidden) this.stop();
    else this.#watch();
  }

  /** Short of `due`, so that the answers which wait for the connection still come in time. @param {number} [at] */
  stop(at = this.now()) {
    clearTimeout(this.#timer);
    if (!this.#isKept || this.isStopped) return;
    this.#stoppedAt = Math.min(at, (this.#room.due ?? Infinity) - 1);
    this.#save();
  }

  /** The command that the room waits for, if any. */
  claim() {
    const { due } = this.#room;
    const isAwaited = due === null || (!document.hidden && (this.isStopped || this.now() >= due));
    return this.#isKept && isAwaited ? { type: "attend", at: Math.max(0, Math.floor(this.now())) } : null;
  }

  /** The room has taken the claim. */
  resume() {
    if (document.hidden) return;
    this.#stoppedAt = null;
    this.#watch();
  }

  #watch() {
    clearTimeout(this.#timer);
    if (!this.#isKept || this.isStopped) return;
    const [before, left] = [this.now(), (this.#room.due ?? 0) - this.now()];
    const look = () => {
      if (this.now() - before > SLEPT) this.stop(before);
      this.#save();
      this.#watch();
      this.#onDue();
    };
    this.#timer = setTimeout(look, left > 0 ? Math.min(left + 1, SAVE_EVERY) : SAVE_EVERY);
  }

  #save() {
    rememberDraft(`${this.#room.code}:clock`, { match: this.#room.match, at: this.now() });
  }
}
