/**
 * The worker that runs the service, from the page's side. The page fetches and stores for it.
 *
 * @typedef {import("./calls.js").Remote<typeof import("../../worker/main.js").offered>} RemoteWorker
 * @typedef {ReturnType<Engine["offer"]>} PageOffer
 * @typedef {"old-browser" | "download" | "refused" | "fault"} Cause
 */

import { packs } from "built:contents";
import { device } from "../core/device.js";
import { language } from "../core/i18n.js";
import { redraw } from "../core/redraw.js";
import { notePlay } from "../screens/backup/reminder.js";
import { connect } from "./calls.js";
import { Disk, Superseded } from "./disk.js";
import { readPack, workerAddress } from "./packs.js";
import { dropSnapshot, keepSnapshot, readSnapshot } from "./snapshot.js";

const AT_START = Object.keys(packs).filter((name) => packs[name].modules.length === 0);

export class Failure extends Error {
  /** @param {Cause} kind @param {unknown} [detail] */
  constructor(kind, detail = "") {
    super(String(detail));
    this.kind = kind;
  }
}

/** One run of the worker, until it fails or another tab takes over. */
export class Engine {
  /** @type {"starting" | "ready" | "failed" | "superseded"} */
  state = "starting";
  /** @type {Failure | null} */
  failure = null;
  /** Why the latest change could not be stored. @type {"full" | "forbidden" | null} */
  storageFault = null;
  /** Open conversations, by number. @type {Map<number, import("../core/transport.js").Listener>} */
  listeners = new Map();

  #disk = new Disk();
  /** @type {Worker | null} */
  #worker = null;
  /** Rejects each call that is under way when the worker stops. @type {Set<(error: Error) => void>} */
  #interruptions = new Set();
  /** @type {Map<string, Promise<ArrayBuffer>>} */
  #prefetched = new Map();
  #lastWritten = "";

  constructor() {
    /** Resolves with null if it never starts. */
    this.ready = this.unlessStopped(this.#start()).catch(async (error) => {
      if (error instanceof Failure) this.stop(error);
      else await this.#crash(error);
      return null;
    });
  }

  /** @template T @param {Promise<T>} call @returns {Promise<T>} */
  unlessStopped(call) {
    return new Promise((resolve, reject) => {
      this.#interruptions.add(reject);
      call.then(resolve, reject).finally(() => this.#interruptions.delete(reject));
    });
  }

  /** @param {Failure | null} failure Null when another tab has taken over. */
  stop(failure) {
    if (this.state === "failed" || this.state === "superseded") return;
    Object.assign(this, { state: failure ? "failed" : "superseded", failure });
    this.#worker?.terminate();
    for (const interrupt of this.#interruptions) interrupt(new Error("The engine has stopped"));
    for (const { onLoss } of this.listeners.values()) onLoss();
    this.listeners.clear();
    redraw();
  }

  /** The snapshot may be the cause, so it has gone before anybody is told to try again. @param {unknown} detail */
  async #crash(detail) {
    if (this.state === "failed" || this.state === "superseded") return;
    this.#worker?.terminate();
    await dropSnapshot();
    this.stop(new Failure("fault", detail));
  }

  async #start() {
    if (!globalThis.WebAssembly || !globalThis.DecompressionStream) throw new Failure("old-browser");
    for (const name of AT_START) {
      const reading = readPack(name);
      reading.catch((error) => this.stop(new Failure("download", error)));
      this.#prefetched.set(name, reading);
    }
    const [stored, snapshot] = [this.#readDisk(), readSnapshot()];
    const address = await workerAddress();
    if (this.state !== "starting") return null;
    this.#worker = new Worker(address, { type: "module" });
    this.#worker.onerror = (event) => {
      event.preventDefault();
      if (event.message) this.#crash(event.message);
      else this.stop(new Failure("download"));
    };
    const worker = /** @type {RemoteWorker} */ (connect(this.#worker, this.offer(stored, snapshot)));
    const refusal = await worker.start(packs, device.public_url, language);
    if (refusal) throw new Failure("refused", refusal);
    this.state = "ready";
    performance.mark("ardoise-ready");
    redraw();
    return worker;
  }

  /** What the worker may ask of the page.
   * @param {Promise<import("./disk.js").Blocks>} stored @param {Promise<ArrayBuffer | null>} snapshot */
  offer(stored, snapshot) {
    return {
      /** @param {string} name */
      pack: (name) => {
        const reading = this.#prefetched.get(name) ?? readPack(name);
        this.#prefetched.delete(name);
        return reading;
      },
      readSnapshot: () => snapshot,
      keepSnapshot,
      readDisk: () => stored,
      /** @param {import("./disk.js").Blocks} changed */
      writeDisk: (changed) => this.#writeDisk(changed),
      /** Null ends the conversation. @param {number} number @param {string | null} message */
      hear: (number, message) => {
        const listener = this.listeners.get(number);
        if (message !== null) return void listener?.onMessage(message);
        this.listeners.delete(number);
        listener?.onLoss();
      },
      /** @param {string} detail */
      crash: (detail) => this.#crash(detail),
    };
  }

  /** With no storage at all, what saves nothing still works: the referee, the projector, sheets. */
  async #readDisk() {
    try {
      return await this.#disk.read();
    } catch (error) {
      this.#blame(error);
      return { size: 0, blocks: [] };
    }
  }

  /** @param {import("./disk.js").Blocks} changed @returns {Promise<boolean>} */
  async #writeDisk(changed) {
    try {
      await this.#disk.write(changed);
    } catch (error) {
      if (error instanceof Superseded) this.stop(null);
      else this.#blame(error);
      return false;
    }
    if (this.storageFault) redraw();
    this.storageFault = null;
    const today = new Date().toDateString();
    if (this.#lastWritten !== today) {
      // Firefox puts this question to the player, so it waits until there is something to keep.
      navigator.storage?.persist?.().catch(() => null);
      notePlay();
    }
    this.#lastWritten = today;
    return true;
  }

  /** @param {unknown} error */
  #blame(error) {
    const isForbidden = !(error instanceof DOMException) || /Security|InvalidState|NotAllowed/.test(error.name);
    this.storageFault = isForbidden || /denied/.test(error.message) ? "forbidden" : "full";
    redraw();
  }
}
