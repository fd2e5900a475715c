/**
 * Starts Pyodide from packs that the page hands over. Nothing here reaches the network.
 *
 * @typedef {import("pyodide").PyodideAPI} Pyodide
 */

import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";

const LIBRARY = `/lib/python${info.python.replace(/\.\d+$/, "")}`;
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

/** @param {Promise<ArrayBuffer>} runtime @param {Promise<ArrayBuffer>[]} packs @returns {Promise<Pyodide>} */
export function startPython(runtime, packs) {
  return new Promise((resolve, reject) => {
    // Pyodide takes these two only from an address, and would wait for ever if the runtime were refused.
    globalThis.fetch = async () => new Response(EMPTY_ZIP);
    WebAssembly.instantiateStreaming = (_response, imports) => {
      const instantiating = runtime.then((code) => WebAssembly.instantiate(code, imports));
      instantiating.catch(reject);
      return instantiating;
    };
    loadPyodide({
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
