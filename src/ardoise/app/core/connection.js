/**
 * A room's conversation. It comes back by itself, and keeps each command in storage until the server has answered it.
 *
 * @typedef {import("./types.js").Snapshot<any>} Room
 * @typedef {Required<import("./types.js").Envelope> & {command: any}} Envelope
 */

import { address, Refused } from "./api.js";
import { Clock } from "./clock.js";
import { edition } from "./edition.js";
import { act, redraw } from "./redraw.js";
import { recallDraft, rememberDraft } from "./storage.js";
import { transport } from "./transport.js";

const PING_EVERY = 4000;
const SILENCE_IS_LOSS = 10_000;
const LONGEST_RETRY = 4000;
const TRY_LATER = new Set(["unavailable", "too-fast", "busy", "paused"]);
const TOO_LATE = new Set(["round-over", "match-over", "already-finished", "old-match"]);
/** The commands whose loss a player must hear of. */
const WORK = new Set(["answer", "lay"]);

/** `crypto.randomUUID` is missing on plain HTTP, which is what a home network has. */
const newId = () => Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join("-");

export class Connection {
  /** @param {Room} room */
  constructor(room) {
    this.room = room;
    this.offline = false;
    /** Why the server turned us away for good. @type {Refused | null} */
    this.dismissal = null;
    /** @type {Envelope[]} */
    this.outbox = recallDraft(`${room.code}:outbox`, []);
    /** Work that arrived after the end of its round. @type {Envelope[]} */
    this.late = recallDraft(`${room.code}:late`, []);
    this.#clock = new Clock(room, () => this.#flush());
    this.#connect();
    this.#pinger = setInterval(() => this.#ping(), PING_EVERY);
    const { signal } = this.#listening;
    if (edition.hasServer) {
      addEventListener("online", () => this.#connect(), { signal });
      addEventListener("offline", () => this.#lost(), { signal });
    }
    addEventListener("pagehide", () => this.#clock.stop(), { signal });
    const onVisibility = () => (document.hidden ? this.#clock.stop() : this.#ping());
    document.addEventListener("visibilitychange", onVisibility, { signal });
  }

  /** @type {import("./transport.js").Conversation | null} */
  #conversation = null;
  /** @type {Map<string, {resolve: (value?: unknown) => void, reject: (error: Refused) => void}>} */
  #waiting = new Map();
  /** Commands go one at a time, so that one put off by the server is never overtaken. @type {string | null} */
  #inFlight = null;
  #listening = new AbortController();
  #clock;
  /** The id of the clock's latest claim. It is not kept, since it would be stale when sent again. */
  #claim = "";
  #lastHeard = 0;
  #failures = 0;
  #pinger = 0;
  #retry = 0;

  /** Match time. */
  now() {
    return this.#clock.now();
  }

  /** Resolves once the command is committed, however long the connection is away.
   * @param {number | null} seat @param {{type: string}} command */
  send(seat, command) {
    const envelope = { id: newId(), seat, match: this.room.match, command };
    this.#setOutbox([...this.outbox, envelope]);
    this.#flush();
    redraw();
    return new Promise((resolve, reject) => this.#waiting.set(envelope.id, { resolve, reject }));
  }

  /** @param {number} seat */
  look(seat) {
    this.#write({ type: "look", seat });
  }

  close() {
    this.#listening.abort();
    clearInterval(this.#pinger);
    this.#hangUp();
  }

  #hangUp() {
    this.#clock.stop();
    clearTimeout(this.#retry);
    this.#conversation?.close();
    this.#conversation = null;
    this.#inFlight = null;
  }

  #connect() {
    this.#hangUp();
    this.#lastHeard = Date.now();
    this.#conversation = transport.converse(address(`/api/rooms/${this.room.code}/socket`, { seat: this.room.seat }), {
      onMessage: (message) => act(() => this.#receive(JSON.parse(message))),
      onLoss: () => this.#lost(),
    });
  }

  #lost() {
    this.#hangUp();
    this.offline = true;
    // The spread keeps a whole class from coming back in the same instant.
    const wait = Math.min(250 * 2 ** this.#failures++, LONGEST_RETRY) * (0.5 + Math.random() / 2);
    this.#retry = setTimeout(() => this.#connect(), wait);
    redraw();
  }

  /** `Date.now` keeps running while a device sleeps, so a socket that died meanwhile is noticed on waking. */
  #ping() {
    if (this.#conversation && Date.now() - this.#lastHeard > SILENCE_IS_LOSS) this.#lost();
    else this.#write({ type: "ping" });
  }

  /** @param {import("./types.js").FromDevice} message */
  #write(message) {
    return this.#conversation?.send(JSON.stringify(message)) ?? false;
  }

  #flush() {
    // During a pause, moves wait and let the room's own commands, such as "resume", go by.
    const first = this.outbox.find(({ seat }) => seat === null || !this.room.paused);
    if (this.#inFlight !== null) return;
    // A clock that has stopped is put right before any move. One that runs lets the moves made in time go first.
    const next = this.#clock.isStopped ? (this.#claimClock() ?? first) : (first ?? this.#claimClock());
    if (next && this.#write({ type: "command", ...next })) this.#inFlight = next.id;
  }

  /** @returns {Envelope | null} */
  #claimClock() {
    const command = this.#clock.claim();
    if (!command) return null;
    this.#claim = newId();
    return { id: this.#claim, seat: null, match: this.room.match, command };
  }

  /** @param {import("./types.js").ToDevice} message */
  #receive(message) {
    this.#lastHeard = Date.now();
    this.#failures = 0;
    this.offline = false;
    if ("room" in message && message.room.version >= this.room.version) {
      this.room = message.room;
      this.#clock.follow(this.room);
    }
    if (message.type === "pong") this.#clock.follow(this.room, message.now);
    else if (message.type === "closed") this.#dismiss(new Refused(message.error));
    else if (message.type === "done") this.#settle(message.id, null);
    else if (message.type === "refused") this.#refused(message.id, new Refused(message.error));
    this.#flush();
  }

  /** @param {string | null} id @param {Refused} refusal */
  #refused(id, refusal) {
    if (id !== null && !TRY_LATER.has(refusal.code) && id !== this.#claim) return this.#settle(id, refusal);
    this.offline = refusal.code === "unavailable";
    this.#retry = setTimeout(() => {
      this.#inFlight = null;
      this.#flush();
    }, 1000);
  }

  /** @param {string} id @param {Refused | null} refusal */
  #settle(id, refusal) {
    const waiting = this.#waiting.get(id);
    this.#waiting.delete(id);
    if (this.#inFlight === id) this.#inFlight = null;
    if (id === this.#claim) return this.#clock.resume();
    const sent = this.outbox.find((envelope) => envelope.id === id);
    const isLate = sent && refusal && TOO_LATE.has(refusal.code) && WORK.has(sent.command.type);
    if (isLate) this.#keepLate(sent);
    this.#setOutbox(this.outbox.filter((envelope) => envelope.id !== id));
    if (!refusal) waiting?.resolve();
    else if (waiting) waiting.reject(refusal);
    // Sent before a reload: nobody waits for it, but its player should hear.
    else if (!isLate) act(() => Promise.reject(refusal));
  }

  /** @param {Envelope} envelope */
  #keepLate(envelope) {
    this.late = [...this.late, envelope];
    rememberDraft(`${this.room.code}:late`, this.late);
  }

  /** @param {Refused} reason */
  #dismiss(reason) {
    this.dismissal = reason;
    this.#setOutbox([]);
    this.close();
  }

  /** @param {Envelope[]} envelopes */
  #setOutbox(envelopes) {
    this.outbox = envelopes;
    rememberDraft(`${this.room.code}:outbox`, envelopes);
  }
}
