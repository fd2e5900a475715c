/** A child who cannot write yet picks an animal, which becomes their name. */

import { h } from "../../core/dom.js";
import { _ } from "../../core/i18n.js";

const [INK, WHITE, PINK] = ["#22303a", "#fffaf0", "#ffab99"];

/** @param {string} d @param {string} fill */
const shape = (d, fill) => h("path", { d, fill });
/** @param {string} d */
const stroke = (d) => h("path", { d, fill: "none", stroke: INK, "stroke-width": 2.5, "stroke-linecap": "round" });
/** @param {number} cx @param {number} cy @param {number} rx @param {string} fill */
const oval = (cx, cy, rx, fill, ry = rx) => h("ellipse", { cx, cy, rx, ry, fill });
/** Something, and its mirror image. @param {import("../../core/dom.js").Children} left */
const pair = (...left) => [h("g", null, left), h("g", { transform: "matrix(-1 0 0 1 100 0)" }, left)];
/** @param {number} x @param {number} y */
const eye = (x, y, radius = 4.5) => [oval(x, y, radius, INK), oval(x + 1.2, y - 1.5, radius / 3, WHITE)];
/** @param {number} y */
const muzzle = (y, nose = INK) => [stroke(`M50 ${y}v5q-4 6-9 1M50 ${y + 5}q4 6 9 1`), oval(50, y, 5, nose, 3.6)];

const faces = () => ({
  [_("Fox")]: [
    pair(shape("M14 50 16 8l28 20z", "#e8772e"), shape("m21 34 1-15 12 10z", INK)),
    shape("M50 22C24 22 14 40 6 58c16 14 30 18 44 32 14-14 28-18 44-32-8-18-18-36-44-36", "#f28c3c"),
    pair(shape("M6 58c18-4 38 2 44 32C36 76 22 72 6 58", WHITE), eye(35, 52)),
    oval(50, 84, 6, INK, 5),
  ],
  [_("Cat")]: [
    pair(shape("M14 50 16 12l28 18z", "#8fa3b0"), shape("m21 36 1-14 12 9z", PINK)),
    oval(50, 57, 39, "#a9bcc8", 33),
    pair(eye(35, 52), stroke("M24 64 5 61M24 70 7 75")),
    muzzle(64, "#e8735a"),
  ],
  [_("Frog")]: [
    oval(50, 60, 43, "#6fc487", 30),
    pair(oval(29, 31, 17, "#6fc487"), oval(29, 31, 11, WHITE), eye(30, 32, 6), oval(19, 61, 6, PINK)),
    stroke("M28 64q22 20 44 0"),
  ],
  [_("Rabbit")]: [
    pair(oval(36, 26, 10, "#e6d5c3", 25), oval(36, 26, 4.5, PINK, 17)),
    oval(50, 66, 33, "#f0e2d2", 28),
    pair(eye(37, 61), oval(27, 73, 5, PINK)),
    muzzle(71, "#e8735a"),
  ],
  [_("Owl")]: [
    shape("M14 12q14 10 36 8 22 2 36-8c4 22 6 34 2 50C84 82 68 92 50 92S16 82 12 62c-4-16-2-28 2-50", "#9383d1"),
    pair(oval(33, 49, 17, WHITE), eye(35, 49, 8)),
    shape("m42 62 8-7 8 7-8 14z", "#ffc94d"),
  ],
  [_("Bear")]: [
    pair(oval(22, 26, 14, "#b07a45"), oval(22, 26, 7, "#ecc99b")),
    oval(50, 56, 38, "#b9834d", 35),
    oval(50, 69, 17, "#ecc99b", 15),
    pair(eye(34, 50)),
    muzzle(63),
  ],
});

/** @returns {[name: string, face: import("../../core/dom.js").Child][]} */
export const animals = () =>
  Object.entries(faces()).map(([name, face]) => [
    name,
    h("svg", { viewBox: "0 0 100 100", "aria-hidden": true }, face),
  ]);
