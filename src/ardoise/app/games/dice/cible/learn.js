/** Cible's Learn page. The game teaches itself, so three pictures are enough. */

import { h, useStyle } from "../../../core/dom.js";
import { _ } from "../../../core/i18n.js";
import { lessonStep } from "../../../ui/lesson.js";
import { snail } from "../../../ui/snail.js";
import { tray } from "../tray.js";
import { methodPicture } from "./methods.js";

await useStyle(import.meta.url, "./cible.css");

/** @returns {import("../../../core/router.js").Screen} */
export function learn() {
  const draw = () => [
    lessonStep(
      _("Reach the target"),
      _("Tap dice that touch, then the green key. For 13: 8 + 5."),
      h("div.cible-reviewed.small", null, tray({ grid: [2, 8, 3, 5] }, { lit: [1, 3] })),
    ),
    lessonStep(
      _("Ask for a hint"),
      _("The first hint shows a method, the second the dice, and the third the calculation."),
      h("div.cible-vignette", null, methodPicture({ type: "ten-frames", groups: [8, 5], taken: 0 })),
    ),
    lessonStep(
      _("Take your time"),
      _("There is no clock, and a mistake costs nothing: you try again."),
      h("div.cible-vignette", null, snail("happy")),
    ),
  ];
  return { draw };
}
