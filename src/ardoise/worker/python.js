/**
 * Starts Pyodide from packs that the page hands over. Nothing here reaches the network.
 *
 * @typedef {import("pyodide").PyodideAPI} Pyodide
 */

import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";

const LIBRARY = `/lib/python${info.python.replace(/\.\d+$/, "")}`;
const MEMORY_PAGE = 65536;
const EMPTY_ZIP = new Uint8Array([0x50, 0x4b, 5, 6, ...new Array(18).fill(0)]);

/** @param {ArrayBuffer} compressed */
export function decompress(compressed) {
  return new Response(new Response(compressed).body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/** A pack is a line of JSON that gives each path and its size, then the contents end to end.
 * @param {Pyodide["FS"]} files @param {ArrayBuffer} pack */
export function unpack(files, pack) {
  const bytes = new Uint8Array(pack);
  let start = bytes.indexOf(0x0a) + 1;
  const folders = new Set();
  for (const [name, size] of JSON.parse(new TextDecoder().decode(bytes.subarray(0, start)))) {
    const path = `${LIBRARY}/${name}`;
    const folder = path.slice(0, path.lastIndexOf("/"));
    if (!folders.has(folder)) files.mkdirTree(folder);
    folders.add(folder);
    files.writeFile(path, bytes.subarray(start, start + size), /** @type {object} */ ({ canOwn: true }));
    start += size;
  }
}

/** From the snapshot of an earlier visit if there is one. Otherwise it makes one.
 * @param {Promise<ArrayBuffer>} runtime @param {Promise<ArrayBuffer>[]} packs
 * @param {{readSnapshot: () => Promise<ArrayBuffer | null>, keepSnapshot: (memory: ArrayBuffer) => unknown}} page */
export async function startPython(runtime, packs, page) {
  const snapshot = await page.readSnapshot();
  const python = await load(runtime, packs, snapshot);
  if (snapshot) {
    // Pyodide would hold on to this copy.
    Reflect.get(python, "_api").config._loadSnapshot = undefined;
    python.runPython("import random; random.seed()");
  } else {
    // Importing makes no garbage worth looking for. The host turns this back on.
    python.runPython("import gc; gc.disable(); import ardoise.worker.preloaded");
    page.keepSnapshot(/** @type {ArrayBuffer} */ (python.makeMemorySnapshot().buffer));
  }
  return python;
}

/** @param {Promise<ArrayBuffer>} runtime @param {Promise<ArrayBuffer>[]} packs
 * @param {ArrayBuffer | null} snapshot @returns {Promise<Pyodide>} */
function load(runtime, packs, snapshot) {
  return new Promise((resolve, reject) => {
    // Pyodide takes these two only from an address, and would wait for ever if the runtime were refused.
    globalThis.fetch = async () => new Response(EMPTY_ZIP);
    WebAssembly.instantiateStreaming = (_response, imports) => {
      const instantiating = runtime.then((code) => instantiate(code, imports, snapshot?.byteLength ?? 0));
      instantiating.catch(reject);
      return instantiating;
    };
    loadPyodide({
      ...(snapshot ? { _loadSnapshot: snapshot } : { _makeSnapshot: true }),
      indexURL: "https://pyodide.invalid/",
      createPyodideModule,
      lockFileContents: /** @type {import("pyodide").Lockfile} */ ({ info, packages: {} }),
      env: { PYTHONPATH: LIBRARY, PYTHONDONTWRITEBYTECODE: "1" },
      async fsInit(files) {
        for (const pack of packs) await pack.then((content) => unpack(files, content), reject);
      },
    }).then(resolve, reject);
  });
}

/** Pyodide does not make space for a snapshot that is larger than its usual memory.
 * @param {ArrayBuffer} code @param {WebAssembly.Imports | undefined} imports @param {number} bytesNeeded */
async function instantiate(code, imports, bytesNeeded) {
  const made = await WebAssembly.instantiate(code, imports);
  const memory = /** @type {WebAssembly.Memory} */ (made.instance.exports.memory);
  memory.grow(Math.max(0, Math.floor((bytesNeeded - memory.buffer.byteLength) / MEMORY_PAGE)));
  return made;
}
