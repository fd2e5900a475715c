/** A class's names, as tiles on a tray. */

import { h, useStyle } from "../core/dom.js";

await useStyle(import.meta.url, "./name-tiles.css");

const HUES = [42, 200, 130, 12, 265, 170, 325, 75];

const ruler = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));
ruler.font = `800 100px ${getComputedStyle(document.body).fontFamily}`;

/** How wide a name is on two lines at most, in ems: a child does not know their name once it is cut.
 * @param {string} name */
function widthOf(name) {
  const words = name.replaceAll("-", "- ").split(" ");
  return Math.max(...words.map((word) => ruler.measureText(word).width), ruler.measureText(name).width / 1.8) / 100;
}

/** The same on every tablet. @param {{id: string}} pupil */
const ownColour = ({ id }) => [...id].reduce((sum, mark) => sum + mark.charCodeAt(0), 0);

/** @template {{id: string, label: string}} Pupil
 * @param {Pupil[]} pupils @param {(pupil: Pupil) => unknown} choose
 * @param {{under?: (pupil: Pupil) => import("../core/dom.js").Child, colour?: (pupil: Pupil) => number}} [look] */
export function nameTiles(pupils, choose, { under, colour = ownColour } = {}) {
  const tile = (/** @type {Pupil} */ pupil) => {
    const style = { "--hue": HUES[colour(pupil) % HUES.length], "--width": widthOf(pupil.label) };
    const key = h(
      "button.key",
      { style, onclick: () => choose(pupil) },
      h("b", null, pupil.label),
      " ",
      under?.(pupil),
    );
    return h("li", { key: pupil.id }, key);
  };
  return h("ul.plain.name-tiles", null, pupils.map(tile));
}
