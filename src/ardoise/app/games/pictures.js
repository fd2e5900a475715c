/** A small picture of each game, made of its own pieces. */

import { h, useStyle } from "../core/dom.js";

await useStyle(import.meta.url, "./pictures.css");

/** Rows of faces, then rows of looks: o lit, b blue, g green, f faint. A dot is an empty cell, or a plain piece. */
const PICTURES = {
  "unique-1": ["853/312/649", "..f/o.f/oof"],
  "unique-2": ["534/125/498", "oof/oo./f.."],
  "unique-3": ["312/649/260", "ooo/ooo/fff"],
  calculator: ["853/312/649", "oo./obb/..b"],
  zero: ["85/12/=0", "oo/oo/bg"],
  suite: ["853/312/649", "ggo/.../fff"],
  appat: ["8534/3125/6498/2607", "oooo/fbbf/fbbf/ffff"],
  escargot: ["853/492/631", "ooo/.go/..o"],
  echec: ["2+5=7/×..../4=9−5", ".b.../b..../...b."],
  cogitus: [".431/62.5/4.7./16..", "..../...o/..../...."],
};
const LOOKS = { o: "on", b: "blue", g: "green", f: "far" };

/** It fills the width that it is given. @param {string} game */
export function picture(game) {
  const [faces, looks] = PICTURES[/** @type {keyof typeof PICTURES} */ (game)].map((rows) => rows.split("/"));
  const piece = (/** @type {string} */ face, /** @type {string} */ look) =>
    face === "." ? h("i") : h("i.die", { class: LOOKS[/** @type {keyof typeof LOOKS} */ (look)] }, face);
  const pieces = faces.map((row, y) => [...row].map((face, x) => piece(face, looks[y][x])));
  const style = { "--columns": faces[0].length, "--across": Math.max(faces[0].length, faces.length) };
  const ground = game === "echec" || game === "cogitus" ? "on-slate" : "on-wood";
  return h("span.picture", { "aria-hidden": true }, h("span", { class: ground, style }, pieces));
}
