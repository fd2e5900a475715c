/** Requests to the service. A refusal arrives as `Refused`, with a message in the reader's language. */

import { edition } from "./edition.js";
import { _, language } from "./i18n.js";
import { redraw } from "./redraw.js";
import { transport } from "./transport.js";

/** @import {ReplyTo} from "./types.js" */

export class Refused extends Error {
  /** @param {{code: string, message: string} & Record<string, any>} error */
  constructor(error) {
    super(error.message);
    this.code = error.code;
    /** The other keys show where: `cells`, `position`… */
    this.where = error;
  }
}

const unreachable = () =>
  new Refused({ code: "offline", message: _("Ardoise cannot be reached. Check the connection, then try again.") });

/** @template {string} Path
 * @param {Path} path @param {Record<string, unknown>} [query] Null values are left out.
 * @returns {`${Path}?${string}`} */
export function address(path, query = {}) {
  const [route, given] = /** @type {[Path, string?]} */ (path.split("?"));
  const search = new URLSearchParams(given);
  for (const [name, value] of Object.entries({ lang: language, ...query })) {
    if (value !== null && value !== undefined) search.set(name, String(value));
  }
  return `${route}?${search}`;
}

/** @param {string} method @param {string} address @param {unknown} [given] JSON, or a Blob that is sent as it is. */
async function request(method, address, given) {
  const body = given === undefined || given instanceof Blob ? given : JSON.stringify(given);
  const response = await transport.request({ method, address, body }).catch(() => null);
  if (response?.ok) return response;
  const error = (await response?.json().catch(() => null))?.error;
  throw error ? new Refused(error) : unreachable();
}

/** @template {string} Path
 * @param {Path} path @param {Record<string, unknown>} [query] @returns {Promise<ReplyTo<`GET ${Path}`>>} */
export async function get(path, query) {
  return (await request("GET", address(path, query))).json();
}

/** A file that a route writes, as it is. @param {string} path */
export async function getText(path) {
  return (await request("GET", address(path))).text();
}

/** @param {string} method @param {string} path @param {unknown} [body] */
async function send(method, path, body) {
  const response = await request(method, address(path), body);
  return JSON.parse((await response.text()) || "null");
}

/** @template {string} Path @param {Path} path @param {unknown} [body] @returns {Promise<ReplyTo<`POST ${Path}`>>} */
export const post = (path, body) => send("POST", path, body);

/** @template {string} Path @param {Path} path @param {unknown} body @returns {Promise<ReplyTo<`PATCH ${Path}`>>} */
export const patch = (path, body) => send("PATCH", path, body);

/** @param {string} path @returns {Promise<unknown>} */
export const deleteAt = (path) => send("DELETE", path);

/** Waits for requests, unless the engine is still starting: the screen then opens without them, and is drawn again
 * when they are answered. An engine that fails says why by itself. @param {Promise<unknown>} loading */
export async function meanwhile(loading) {
  if (edition.isStarting()) loading.then(redraw, redraw);
  else await loading;
}

/** @type {Map<string, string | null>} */
const pictures = new Map();

/** The `src` of a picture that a route draws, or null while it is on its way. @param {string} path */
export function imageSource(path) {
  if (!pictures.has(path)) {
    pictures.set(path, null);
    request("GET", address(path))
      .then((response) => response.blob())
      .then((blob) => pictures.set(path, URL.createObjectURL(blob)))
      .then(redraw, () => setTimeout(() => pictures.delete(path), 1500));
  }
  return pictures.get(path);
}

/** Saves what a route answers as a file, and tells how many texts the fonts of a PDF could not print.
 * @param {string} path @param {string} fileName @param {unknown} [body] With a body, the request is a POST. */
export async function download(path, fileName, body) {
  const response = await request(body === undefined ? "GET" : "POST", address(path), body);
  saveFile(await response.blob(), fileName);
  return Number(response.headers.get("Ardoise-Notices"));
}

/** @param {Blob} contents @param {string} fileName */
export function saveFile(contents, fileName) {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(contents), download: fileName });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** A name that every system takes. @param {string} what @param {string} whose @param {string} ending */
export const fileName = (what, whose, ending) =>
  `${what}-${whose.replace(/[^\p{L}\p{N}]+/gu, "-").replace(/-$/, "")}.${ending}`;
