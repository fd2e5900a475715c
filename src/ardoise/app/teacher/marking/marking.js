/** Marking: a class's answers go in, or a room's, and a report comes out. */

import { download, post } from "../../core/api.js";
import { h, useStyle } from "../../core/dom.js";
import { _ } from "../../core/i18n.js";
import { icon } from "../../ui/icons.js";
import { page } from "../../ui/page.js";
import { exportKeys } from "./export-keys.js";
import { MarkingForm } from "./form.js";
import { reportView } from "./report.js";
import { roomResults } from "./room-results.js";

await useStyle(import.meta.url, "./marking.css");

/** @typedef {import("../../core/router.js").Screen} Screen */

/** @type {import("../../core/router.js").Opener} */
export function open(_parts, query) {
  const room = query.get("room");
  return room ? roomResults(room, query) : classAnswers(query);
}

/** @param {URLSearchParams} query @returns {Screen} */
function classAnswers(query) {
  const form = new MarkingForm(query);
  /** @type {(() => import("../../core/dom.js").Child) | null} */
  let drawReport = null;
  const edit = () => {
    drawReport = null;
  };
  /** @param {object} asked */
  const mark = async (asked) => {
    const report = await post("/api/mark", asked);
    const keys = [
      h("button.key", { onclick: edit }, icon("pencil"), _("Edit")),
      exportKeys((format, name) => download(`/api/mark?format=${format}`, name, asked)),
    ];
    drawReport = reportView(report, keys);
    scrollTo(0, 0);
  };
  return { draw: () => page({ title: _("Marking"), layout: "wide" }, drawReport?.() ?? form.draw(mark)) };
}
