/** Reads a file that the app must take apart before the service sees it, and changes nothing in it on the way. */

const LONG_NUMBER = /[:,[]\s*-?\d{16}/;
const { rawJSON } = /** @type {{rawJSON?: (source: string) => unknown}} */ (JSON);

/** The object that it holds, or null. Text that is not Unicode gives null rather than spoilt names.
 * @param {Blob} file @returns {Promise<any>} */
export async function readJson(file) {
  try {
    const bytes = new Uint8Array(await file.arrayBuffer());
    const encoding = { 255: "utf-16le", 254: "utf-16be" }[bytes[0]] ?? "utf-8";
    const text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
    const value = JSON.parse(text, LONG_NUMBER.test(text) ? keepDigits : undefined);
    return typeof value === "object" && !Array.isArray(value) ? value : null;
  } catch {
    return null;
  }
}

/** A wrong answer may hold a whole number that JavaScript would round, and write back as `1e+21`.
 * @param {string} _key @param {unknown} value @param {{source: string}} [context] */
function keepDigits(_key, value, context) {
  const isLong = typeof value === "number" && Math.abs(value) > Number.MAX_SAFE_INTEGER;
  return isLong && rawJSON && context ? rawJSON(context.source) : value;
}
