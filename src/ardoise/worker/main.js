/**
 * The browser's worker: it starts Python, then passes requests and conversations to `host.py`.
 *
 * @typedef {{status: number, headers: [string, string][], body: Uint8Array<ArrayBuffer>}} Reply
 * @typedef {object} Host
 * @property {(lang: string) => Promise<string | undefined>} start
 * @property {(method: string, address: string, body: unknown, lang: string) => Promise<import("pyodide/ffi").PyProxy>} answer
 * @property {(number: number, address: string) => void} converse
 * @property {(number: number, message?: string) => void} say
 */

import { connect } from "../app/standalone/calls.js";
import { DatabaseFile } from "./database-file.js";
import { decompress, startPython, unpack } from "./python.js";

/** @type {Host} */
let host;
/** @type {import("pyodide").PyodideAPI} */
let python;

export const offered = {
  /** Resolves with the reason if the database is refused.
   * @param {typeof import("built:contents").packs} packs @param {string | null} publicUrl @param {string} lang */
  async start(packs, publicUrl, lang) {
    const open = (/** @type {string} */ name) => page.pack(name).then(decompress);
    const atStart = Object.keys(packs).filter((name) => name !== "runtime" && packs[name].modules.length === 0);
    python = await startPython(open("runtime"), atStart.map(open), page);
    Object.assign(Reflect.get(python, "_api"), {
      on_fatal: (/** @type {unknown} */ error) => page.crash(String(error)),
    });
    const file = new DatabaseFile(python.FS, "/tmp/ardoise.db", await page.readDisk());
    host = python.pyimport("ardoise.worker.host").Host({
      database_path: file.path,
      public_url: publicUrl ?? undefined,
      later: JSON.stringify(Object.fromEntries(Object.entries(packs).map(([name, { modules }]) => [name, modules]))),
      has_changed: () => file.hasChanged(),
      keep: () => file.keep(),
      store: () => file.store(page.writeDisk),
      unpack: (/** @type {string} */ name) => open(name).then((pack) => unpack(python.FS, pack)),
      tell: (/** @type {number} */ number, /** @type {string=} */ message) => void page.hear(number, message ?? null),
    });
    return host.start(lang);
  },

  /** @param {string} method @param {string} address @param {Uint8Array} given @param {string} lang
   * @returns {Promise<Reply>} */
  async answer(method, address, given, lang) {
    const bytes = python.toPy(given);
    const reply = await host.answer(method, address, bytes, lang);
    const [status, headers, body] = reply.toJs();
    // Python frees nothing that JavaScript still points to.
    for (const proxy of [bytes, reply]) proxy.destroy();
    return { status, headers, body };
  },

  /** @param {number} number @param {string} address */
  converse: (number, address) => host.converse(number, address),

  /** Null hangs up. @param {number} number @param {string | null} message */
  say: (number, message) => host.say(number, message ?? undefined),
};

const page =
  /** @type {import("../app/standalone/calls.js").Remote<import("../app/standalone/engine.js").PageOffer>} */ (
    connect(self, offered)
  );

// For benchmarks: WebAssembly's memory only ever grows.
Object.assign(self, { memoryBytes: () => Reflect.get(python, "_module").HEAP8.length });
