/** Calls between the page and its worker. Each side offers functions, and calls the other's as if they were local. */

/**
 * @template {Record<string, (...given: never[]) => unknown>} Offer
 * @typedef {{[Name in keyof Offer]: (...given: Parameters<Offer[Name]>) => Promise<Awaited<ReturnType<Offer[Name]>>>}} Remote
 */

/**
 * @param {{postMessage: (message: unknown, options?: StructuredSerializeOptions) => void,
 *   addEventListener: (type: "message", listener: (event: MessageEvent) => void) => void}} port
 * @param {Record<string, Function>} offered
 * @returns {unknown} A `Remote` of what the other side offers.
 */
export function connect(port, offered) {
  /** @type {Map<number, {resolve: (value: unknown) => void, reject: (error: Error) => void}>} */
  const waiting = new Map();
  let calls = 0;

  port.addEventListener("message", async ({ data: { id, name, given, value, error } }) => {
    if (!name) {
      if (error === undefined) waiting.get(id)?.resolve(value);
      else waiting.get(id)?.reject(new Error(error));
      waiting.delete(id);
      return;
    }
    try {
      const answer = await offered[name](...given);
      port.postMessage({ id, value: answer }, { transfer: answer instanceof ArrayBuffer ? [answer] : [] });
    } catch (thrown) {
      port.postMessage({ id, error: String(/** @type {Error} */ (thrown)?.message ?? thrown) });
    }
  });

  /** @param {string | symbol} name */
  const caller =
    (name) =>
    (/** @type {unknown[]} */ ...given) =>
      new Promise((resolve, reject) => {
        waiting.set(++calls, { resolve, reject });
        port.postMessage({ id: calls, name, given });
      });
  // With a `then`, it would be taken for a promise.
  return new Proxy({}, { get: (_none, name) => (name === "then" ? undefined : caller(name)) });
}
