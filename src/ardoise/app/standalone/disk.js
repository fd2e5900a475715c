/**
 * The database's file, kept in IndexedDB as numbered blocks, so that a change costs only the blocks that it touched.
 *
 * Whoever reads or writes it leaves a new stamp, and may write again only while that stamp is still there. So a tab
 * never writes over a file that another tab has opened since, or that the browser has cleared.
 *
 * @typedef {{size: number, blocks: [number, Uint8Array][]}} Blocks The file's size, and some of its blocks by number.
 * @typedef {{stamp: string, size: number}} Label
 */

const STORES = ["blocks", "label"];
const ONLY = 0;

export class Superseded extends Error {}

const newStamp = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

export class Disk {
  /** @type {Promise<IDBDatabase> | null} */
  #database = null;
  /** @type {string | undefined} */
  #stamp;

  /** The whole file. A full disk has no space even for a stamp, and is read under the one that it has. */
  read() {
    return this.#read("readwrite").catch(() => this.#read("readonly"));
  }

  /** Resolves once the blocks would survive a power cut; otherwise none is written. @param {Blocks} changed */
  async write({ size, blocks }) {
    const stamp = newStamp();
    await this.#transact("readwrite", async (store, labels) => {
      if ((await outcome(labels.get(ONLY)))?.stamp !== this.#stamp) throw new Superseded();
      for (const [number, block] of blocks) store.put(block, number);
      labels.put({ stamp, size }, ONLY);
    });
    this.#stamp = stamp;
  }

  /** @param {IDBTransactionMode} mode @returns {Promise<Blocks>} */
  async #read(mode) {
    const { stamp, ...file } = await this.#transact(mode, async (store, labels) => {
      const reading = [outcome(labels.get(ONLY)), outcome(store.getAllKeys()), outcome(store.getAll())];
      const [old, numbers, contents] = await Promise.all(reading);
      /** @type {Label} */
      const label = { size: old?.size ?? 0, stamp: mode === "readwrite" ? newStamp() : old?.stamp };
      if (mode === "readwrite") labels.put(label, ONLY);
      return {
        ...label,
        blocks: contents.map((/** @type {Uint8Array} */ block, /** @type {number} */ at) => [numbers[at], block]),
      };
    });
    this.#stamp = stamp;
    return file;
  }

  /** @template T @param {IDBTransactionMode} mode
   * @param {(blocks: IDBObjectStore, labels: IDBObjectStore) => Promise<T>} work @returns {Promise<T>} */
  async #transact(mode, work) {
    try {
      this.#database ??= openDatabase();
      const transaction = (await this.#database).transaction(STORES, mode, { durability: "strict" });
      return await new Promise((resolve, reject) => {
        const working = work(transaction.objectStore("blocks"), transaction.objectStore("label"));
        transaction.oncomplete = () => resolve(working);
        transaction.onabort = () => reject(transaction.error);
        working.catch((error) => {
          reject(error);
          if (!transaction.error) transaction.abort();
        });
      });
    } catch (error) {
      // Safari drops the connection of a page left in the background, so the next try opens another.
      this.#database?.then((database) => database.close()).catch(() => null);
      this.#database = null;
      throw error;
    }
  }
}

async function openDatabase() {
  const opening = indexedDB.open("ardoise", 1);
  opening.onupgradeneeded = () => {
    for (const name of STORES) opening.result.createObjectStore(name);
  };
  const database = await outcome(opening);
  database.onversionchange = () => database.close();
  return database;
}

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function outcome(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
