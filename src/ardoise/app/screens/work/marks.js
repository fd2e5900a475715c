/** How each puzzle of a piece of work went, for its pupil and for the teacher. */

import { h, useStyle } from "../../core/dom.js";
import { _ } from "../../core/i18n.js";
import { icon } from "../../ui/icons.js";
import { star } from "../path/journey.js";

/** @typedef {import("../../core/types.js").PuzzleDone["mark"]} Mark */

await useStyle(import.meta.url, "./work.css");

/** @param {Mark} mark */
export const markName = (mark) =>
  ({ first: _("At the first try"), found: _("Found"), missed: _("Missed"), "to-do": _("Not done yet") })[mark];

/** Its shape tells as much as its colour. @param {Mark} mark */
export function markSign(mark) {
  const sign = { first: star(), found: icon("check"), missed: icon("minus"), "to-do": null }[mark];
  return h("span.work-mark", { class: mark, role: "img", "aria-label": markName(mark), title: markName(mark) }, sign);
}

/** @param {Mark[]} marks */
export const markRow = (marks) => h("span.work-marks", null, marks.map(markSign));

/** @param {Mark[]} marks */
export const firstTries = (marks) => marks.filter((mark) => mark === "first").length;
