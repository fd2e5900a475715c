/** The engine's files: from this page itself, from the browser's cache, or else from the site, and then kept. */

import { isOneFile, packs, worker } from "built:contents";
import { redraw } from "../core/redraw.js";
import { openCache } from "./cache.js";

/** Bytes received, by the name of each pack that is on its way. @type {Map<string, number>} */
const received = new Map();
let expected = 0;

/** From 0 to 1, or null when nothing is being downloaded. */
export function downloaded() {
  const missing = [...received].reduce((sum, [name, bytes]) => sum + packs[name].size - bytes, 0);
  return received.size > 0 ? 1 - missing / expected : null;
}

/** A page opened from a file has no origin, and may start a module worker only from a `data:` address. */
export async function workerAddress() {
  return isOneFile ? embedded(worker) : worker;
}

/** Still compressed. @param {string} name @returns {Promise<ArrayBuffer>} */
export async function readPack(name) {
  const { file, size } = packs[name];
  if (isOneFile) {
    const content = await (await fetch(await embedded(file))).arrayBuffer();
    if (content.byteLength !== size) throw new Error(`${file} is cut short`);
    return content;
  }
  const cache = await openCache().catch(() => null);
  const kept = await cache?.match(file).then(
    (found) => found?.arrayBuffer(),
    () => null,
  );
  if (kept) return kept;
  const content = await download(name);
  await cache?.put(file, new Response(content)).catch(() => null);
  return content;
}

/** @param {string} name */
async function download(name) {
  const { file, size, integrity } = packs[name];
  expected = (received.size > 0 ? expected : 0) + size;
  received.set(name, 0);
  redraw();
  try {
    const response = await fetch(file);
    const counter = new TransformStream({
      transform(chunk, output) {
        received.set(name, Math.min(size, (received.get(name) ?? 0) + chunk.length));
        redraw();
        output.enqueue(chunk);
      },
    });
    const content = await new Response(response.body?.pipeThrough(counter)).arrayBuffer();
    if (content.byteLength !== size || !(await isIntact(content, integrity))) throw new Error(`${file} is damaged`);
    return content;
  } finally {
    received.delete(name);
    redraw();
  }
}

/** `fetch` can check this itself, but then tells nothing of its progress. Plain HTTP has no hashes, nor any cache.
 * @param {ArrayBuffer} content @param {string} integrity */
async function isIntact(content, integrity) {
  if (!crypto.subtle) return true;
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", content));
  return integrity === `sha256-${btoa(String.fromCharCode(...hash))}`;
}

/** The `data:` address of a file that comes further down this page, once the browser has read that far.
 * @param {string} file */
async function embedded(file) {
  while (!document.getElementById(file)?.nextElementSibling && document.readyState === "loading")
    await new Promise((resolve) => setTimeout(resolve, 10));
  const text = document.getElementById(file)?.textContent;
  if (!text) throw new Error(`${file} is missing`);
  return text;
}
