/**
 * The one way to the service, whether a server or a worker holds it. Only `api.js`, `connection.js` and `i18n.js` use it.
 *
 * @typedef {object} Request
 * @property {string} method
 * @property {string} address The path and query of an operation, as in `/api/games?lang=fr`.
 * @property {string | Blob} [body] JSON, or a file's bytes.
 *
 * @typedef {object} Conversation A room's messages, as JSON texts.
 * @property {(message: string) => boolean} send False while it is not open.
 * @property {() => void} close Nothing is heard after this.
 *
 * @typedef {{onMessage: (message: string) => void, onLoss: () => void}} Listener
 *
 * @typedef {object} Transport
 * @property {(request: Request) => Promise<Response>} request Rejects only when the service cannot be reached.
 * @property {(address: string, listener: Listener) => Conversation} converse
 */

/** @type {Transport} */
const server = {
  request({ method, address, body }) {
    return fetch(address, {
      method,
      body,
      headers: typeof body === "string" ? { "Content-Type": "application/json" } : {},
    });
  },

  converse(address, { onMessage, onLoss }) {
    const socket = new WebSocket(location.origin.replace(/^http/, "ws") + address);
    socket.onmessage = (event) => onMessage(event.data);
    socket.onclose = onLoss;
    return {
      send(message) {
        if (socket.readyState !== WebSocket.OPEN) return false;
        socket.send(message);
        return true;
      },
      close: () => Object.assign(socket, { onmessage: null, onclose: null }).close(),
    };
  },
};

export let transport = server;

/** Call it before the app asks for anything. @param {Transport} other */
export function useTransport(other) {
  transport = other;
}
