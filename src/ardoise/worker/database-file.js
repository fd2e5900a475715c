/**
 * The database's file in Pyodide's memory. It notes which blocks SQLite writes, so that only those are stored, and what
 * they held, so that a change which cannot be stored is undone.
 *
 * @typedef {import("../app/standalone/disk.js").Blocks} Blocks
 * @typedef {(stream: unknown, bytes: Int8Array, offset: number, length: number, position: number) => number} Write
 * @typedef {{contents: Uint8Array, usedBytes: number, stream_ops: {write: Write}}} MemoryFile Emscripten's.
 */

/** SQLite's page. Stored blocks have this size for good. */
const BLOCK = 4096;

export class DatabaseFile {
  /** @type {Set<number>} */
  #unstored = new Set();
  /** @type {Map<number, Uint8Array>} */
  #before = new Map();
  #sizeBefore;
  #file;

  /** @param {import("pyodide").PyodideAPI["FS"]} files @param {string} path @param {Blocks} stored */
  constructor(files, path, { size, blocks }) {
    const contents = new Uint8Array(size);
    for (const [number, block] of blocks) if (number * BLOCK < size) contents.set(block, number * BLOCK);
    files.writeFile(path, contents);
    this.path = path;
    this.#sizeBefore = size;
    this.#file = /** @type {MemoryFile} */ (/** @type {unknown} */ (files.lookupPath(path, {}).node));
    const { write } = this.#file.stream_ops;
    this.#file.stream_ops = {
      ...this.#file.stream_ops,
      write: (stream, bytes, offset, length, position) => {
        for (let number = Math.floor(position / BLOCK); number * BLOCK < position + length; number++)
          this.#note(number);
        return write(stream, bytes, offset, length, position);
      },
    };
  }

  hasChanged() {
    return this.#before.size > 0;
  }

  /** The change stands even if it cannot be stored. It goes with the next one. */
  keep() {
    this.#before.clear();
    this.#sizeBefore = this.#file.usedBytes;
  }

  /** @param {(changed: Blocks) => Promise<boolean>} write @returns {Promise<boolean>} False if it was undone. */
  async store(write) {
    const size = this.#file.usedBytes;
    const numbers = [...this.#unstored].filter((number) => number * BLOCK < size);
    const isStored = await write({ size, blocks: numbers.map((number) => [number, this.#block(number)]) });
    if (isStored) this.#unstored.clear();
    else this.#undo();
    this.keep();
    return isStored;
  }

  /** @param {number} number */
  #note(number) {
    this.#unstored.add(number);
    if (!this.#before.has(number)) this.#before.set(number, this.#block(number));
  }

  /** @param {number} number */
  #block(number) {
    return this.#file.contents?.slice(number * BLOCK, (number + 1) * BLOCK) ?? new Uint8Array();
  }

  #undo() {
    for (const [number, block] of this.#before) this.#file.contents.set(block, number * BLOCK);
    this.#file.usedBytes = this.#sizeBefore;
  }
}
