/** An hourglass that runs by itself, so that the screen around it need not be redrawn. */

import { h, render } from "../core/dom.js";
import { _, minutesAndSeconds } from "../core/i18n.js";
import { announce } from "./notices.js";

const HURRY = 10_000;
const GLASS = "M4 3h16c0 9-6.5 11-6.5 15s6.5 6 6.5 15H4c0-9 6.5-11 6.5-15S4 12 4 3z";

class Hourglass extends HTMLElement {
  /** @type {{left: () => number, total: number}} */
  #sand = { left: () => 0, total: 1 };
  #timer = 0;

  /** @param {{left: () => number, total: number}} sand */
  set sand(sand) {
    this.#sand = sand;
  }

  connectedCallback() {
    this.#timer = setInterval(() => this.#draw(), 200);
    queueMicrotask(() => this.#draw());
  }

  disconnectedCallback() {
    clearInterval(this.#timer);
  }

  #draw() {
    const left = Math.max(0, this.#sand.left());
    const hurry = left > 0 && left <= HURRY;
    if (hurry && !this.hasAttribute("data-hurry")) announce(_("Ten seconds left"));
    this.toggleAttribute("data-hurry", hurry);
    // The sand falls by whole seconds, so that most ticks have nothing to paint.
    const share = Math.min(1, (Math.ceil(left / 1000) * 1000) / this.#sand.total);
    render(this, [picture(share), h("span", null, minutesAndSeconds(left))]);
  }
}

customElements.define("ardoise-hourglass", Hourglass);

/** @param {number} share How much of the sand is still on top. */
function picture(share) {
  // A cone's height goes as the square root of what it shows.
  const [top, heap] = [Math.sqrt(share), Math.sqrt(1 - share)];
  return h(
    "svg",
    { viewBox: "0 0 24 36", "aria-hidden": true },
    h("path.sand", { d: `M12 18l${-6.5 * top} ${-11 * top}h${13 * top}z` }),
    h("path.sand", { d: `M${12 - 7.5 * heap} 33Q12 ${33 - 17 * heap} ${12 + 7.5 * heap} 33z` }),
    share > 0 && h("path.stream", { d: "M12 18v15" }),
    h("path.glass", { d: GLASS }),
    h("rect.frame", { x: 1, y: 0.5, width: 22, height: 3, rx: 1.5 }),
    h("rect.frame", { x: 1, y: 32.5, width: 22, height: 3, rx: 1.5 }),
  );
}

/** Sized by its font size. @param {() => number} left Milliseconds @param {number} total Milliseconds */
export function hourglass(left, total) {
  return h("ardoise-hourglass", { role: "timer", "aria-label": _("Time left"), ".sand": { left, total } });
}
