/**
 * The way to the engine in this tab. Only one tab runs it at a time: the one that was last opened, shown or touched.
 */

import languages from "built:languages";
import { language } from "../core/i18n.js";
import { redraw } from "../core/redraw.js";
import { Engine } from "./engine.js";
import { explainFailure } from "./faults.js";

/** @type {Engine | null} */
export let engine = null;
/** Those that have kept the player waiting. @type {Set<number>} */
export const slowRequests = new Set();
const SLOW = 300;

const otherTabs = globalThis.BroadcastChannel ? new BroadcastChannel("ardoise") : null;
/** Those who wait for this tab to get the engine. @type {(() => void)[]} */
const queue = [];
let isWanted = false;
let conversations = 0;

const isElsewhere = () => engine === null || engine.state === "superseded";

/** A tab opened in the background leaves the engine to the one in front. */
export function wantEngine() {
  if (!isWanted) {
    isWanted = true;
    takeOver();
  }
}

export function takeOver() {
  if (!isWanted || document.hidden || !isElsewhere()) return;
  otherTabs?.postMessage("taken");
  engine = new Engine();
  for (const resume of queue.splice(0)) resume();
  redraw();
}

/** The worker is null if the engine has failed. */
async function running() {
  wantEngine();
  for (;;) {
    const present = engine;
    const worker = await present?.ready;
    if (present && present.state !== "superseded") return { engine: present, worker: present.failure ? null : worker };
    if (present === engine) await new Promise((resume) => queue.push(() => resume(null)));
  }
}

/** What was recorded as the site was built needs no engine. @param {string} address */
async function recorded(address) {
  const { default: replies } = await languages[language].replies();
  return Object.hasOwn(replies, address) ? new Response(JSON.stringify(replies[address])) : null;
}

/** @param {import("../core/transport.js").Request} request */
async function ask({ method, address, body = "" }) {
  const bytes = new Uint8Array(await new Blob([body]).arrayBuffer());
  const { engine, worker } = await running();
  if (worker) {
    const reply = await engine.unlessStopped(worker.answer(method, address, bytes, language)).catch(() => null);
    if (reply) return new Response(reply.body.length > 0 ? reply.body : null, reply);
    if (engine.state === "superseded" && method === "GET") return ask({ method, address });
  }
  const error = { code: "no-engine", message: explainFailure(engine.failure) };
  return new Response(JSON.stringify({ error }), { status: 503 });
}

/** @returns {() => void} To call when the wait is over. */
function showIfSlow() {
  const timer = setTimeout(() => slowRequests.add(timer) && redraw(), SLOW);
  return () => {
    clearTimeout(timer);
    if (slowRequests.delete(timer)) redraw();
  };
}

/** @type {import("../core/transport.js").Transport} */
export const workerTransport = {
  async request(request) {
    const known = request.method === "GET" && (await recorded(request.address));
    if (known) return known;
    return ask(request).finally(showIfSlow());
  },

  converse(address, listener) {
    const number = ++conversations;
    let isClosed = false;
    /** @type {Awaited<ReturnType<typeof running>> | null} */
    let line = null;
    let endWait = () => {};
    running().then((opened) => {
      if (isClosed || !opened.worker) return;
      line = opened;
      opened.engine.listeners.set(number, {
        onMessage(message) {
          endWait();
          listener.onMessage(message);
        },
        onLoss() {
          endWait();
          listener.onLoss();
        },
      });
      opened.worker.converse(number, address);
    });
    return {
      send(message) {
        if (!line?.engine.listeners.has(number)) return false;
        endWait();
        endWait = showIfSlow();
        line.worker?.say(number, message);
        return true;
      },
      close() {
        endWait();
        isClosed = true;
        if (line?.engine.listeners.delete(number)) line.worker?.say(number, null);
      },
    };
  },
};

otherTabs?.addEventListener("message", () => engine?.stop(null));
for (const sign of ["visibilitychange", "pointerdown", "keydown"]) document.addEventListener(sign, takeOver, true);
