/** A shower of dice. */

import { h, render } from "../core/dom.js";
import { sound } from "../core/sound.js";
import { prefersStillness } from "../core/theme.js";

const FACES = ["var(--ivory)", "var(--sun)", "#9fdcb9", "#a9d3f2", "#ffb3a1"];

export function celebrate() {
  sound("win");
  if (prefersStillness()) return;
  const shower = Object.assign(document.createElement("div"), { className: "confetti", ariaHidden: "true" });
  document.body.append(shower);
  render(shower, Array.from({ length: 36 }, fallingDie));
  setTimeout(() => shower.remove(), 3200);
}

/** @param {unknown} _nothing @param {number} index */
function fallingDie(_nothing, index) {
  const style = {
    left: `${Math.random() * 96}%`,
    "--size": `${1 + Math.random() * 1.2}rem`,
    "--face": FACES[index % 5],
  };
  const end = `translate(${Math.random() * 120 - 60}px, calc(100vh + 8rem)) rotate(${Math.random() * 900 - 450}deg)`;
  const timing = { duration: 1400 + Math.random() * 900, delay: Math.random() * 800, easing: "ease-in" };
  const created = (/** @type {Element} */ die) => die.animate({ transform: ["none", end] }, timing);
  return h("i.die", { style, created }, index % 10);
}
