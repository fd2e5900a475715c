/** Calls to the server. A refusal arrives as `Refused`, with a message in the reader's language. */

import { _, language } from "./i18n.js";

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

/** @param {string} path @param {Record<string, unknown>} [query] Null values are left out. */
export function address(path, query = {}) {
  const url = new URL(path, location.origin);
  for (const [name, value] of Object.entries({ lang: language, ...query })) {
    if (value !== null && value !== undefined) url.searchParams.set(name, String(value));
  }
  return url.href;
}

/** @param {string} method @param {string} url @param {unknown} [body] JSON, or a Blob that is sent as it is. */
async function request(method, url, body) {
  const isJson = body !== undefined && !(body instanceof Blob);
  const response = await fetch(url, {
    method,
    headers: isJson ? { "Content-Type": "application/json" } : {},
    body: isJson ? JSON.stringify(body) : /** @type {Blob | undefined} */ (body),
  }).catch(() => null);
  if (response?.ok) return response;
  const error = (await response?.json().catch(() => null))?.error;
  throw error ? new Refused(error) : unreachable();
}

/** @param {string} path @param {Record<string, unknown>} [query] @returns {Promise<any>} */
export async function get(path, query) {
  return (await request("GET", address(path, query))).json();
}

/** @param {string} path @param {unknown} body @param {string} [method] @returns {Promise<any>} */
export async function post(path, body, method = "POST") {
  const response = await request(method, address(path), body);
  return response.status === 204 ? null : response.json();
}

/** Saves what a route answers as a file.
 * @param {string} path @param {string} fileName @param {unknown} [body] With a body, the request is a POST. */
export async function download(path, fileName, body) {
  const response = await request(body === undefined ? "GET" : "POST", address(path), body);
  saveFile(await response.blob(), fileName);
  return response.headers;
}

/** @param {Blob} contents @param {string} fileName */
function saveFile(contents, fileName) {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(contents), download: fileName });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
