/** The snail who keeps a child company. It is only a picture: whatever it shows is also said in words. */

import { h, useStyle } from "../core/dom.js";

await useStyle(import.meta.url, "./snail.css");

/** @typedef {"idle" | "happy" | "oops" | "thinking" | "cheering"} Mood */

/** @type {Record<Mood, string>} */
const MOUTHS = {
  idle: "M86 61q7 6 14 0",
  happy: "M85 59q8 2 16 0q-1 11-8 11t-8-11z",
  cheering: "M84 58q9 2 18 0q-1 14-9 14t-9-14z",
  oops: "M93 60a3 3.6 0 100 7.2a3 3.6 0 100-7.2z",
  thinking: "M88 64q6 0 11-3",
};

/** @param {string} side @param {string} stalk @param {number} x @param {number} y @param {boolean} smiles */
function eye(side, stalk, x, y, smiles) {
  const pupil = smiles
    ? h("path.lid", { d: `M${x - 4.5} ${y + 2}q4.5-7 9 0` })
    : h(
        "g.pupil",
        null,
        h("circle", { cx: x, cy: y, r: 4.4 }),
        h("circle.glint", { cx: x + 1.5, cy: y - 1.6, r: 1.4 }),
      );
  return h("g.eye", { class: side }, h("path.stalk", { d: stalk }), h("circle.white", { cx: x, cy: y, r: 9 }), pupil);
}

/** As wide as its parent, and facing right. @param {Mood} [mood] */
export function snail(mood = "idle") {
  const smiles = mood === "happy" || mood === "cheering";
  return h(
    "svg.snail",
    { viewBox: "0 0 120 100", class: mood, "aria-hidden": true },
    h(
      "g.whole-snail",
      null,
      eye("left", "M88 46q0-14-5-24", 82, 18, smiles),
      eye("right", "M98 46q1-13 6-22", 105, 20, smiles),
      h("path.body", { d: "M3 93q14-5 24-17h50V55a16 16 0 0132 0v20q0 21-22 21H5q-4-1-2-3z" }),
      h("path.sole", { d: "M3 93q50 0 82-1q19-1 24-15q-1 19-22 19H5q-4-1-2-3z" }),
      h("circle.cheek", { cx: 83, cy: 56, r: 3.2 }),
      h("circle.cheek", { cx: 103, cy: 56, r: 3.2 }),
      h("path.mouth", { d: MOUTHS[mood] }),
      h(
        "g.shell",
        null,
        h("circle", { cx: 47, cy: 54, r: 31 }),
        h("path", { d: "M47 54a4 4 0 018 0a9 9 0 01-18 0a13.5 13.5 0 0127 0a18.5 18.5 0 01-37 0q0-9 6-15" }),
      ),
    ),
  );
}
