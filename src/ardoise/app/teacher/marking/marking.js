/** Marking: a class's answers go in, or a room's, and a report comes out. */

import { download, get, post, Refused } from "../../core/api.js";
import { h, useStyle } from "../../core/dom.js";
import { _ } from "../../core/i18n.js";
import { go } from "../../core/router.js";
import { menu } from "../../ui/fields.js";
import { icon } from "../../ui/icons.js";
import { page } from "../../ui/page.js";
import { MarkingForm } from "./form.js";
import { reportView } from "./report.js";

await useStyle(import.meta.url, "./marking.css");

/** @typedef {import("../../core/router.js").Screen} Screen */

/** @type {import("../../core/router.js").Opener} */
export function open(_parts, query) {
  const room = query.get("room");
  return room ? roomResults(room, query.get("round")) : classAnswers(query);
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

/** @param {string} code @param {string | null} asked @returns {Promise<Screen>} */
async function roomResults(code, asked) {
  const room = encodeURIComponent(code);
  /** @type {Parameters<typeof page>[0]} */
  const frame = { title: _("The class's results"), back: `/room/${room}`, layout: "wide" };
  let report;
  try {
    report = await get(`/api/rooms/${room}/marks`, { round: asked });
  } catch (error) {
    if (!(error instanceof Refused && ["no-review", "not-started"].includes(error.code))) throw error;
    return { draw: () => page(frame, h("div.middle", null, h("p.note", null, error.message))) };
  }
  const { round, rounds } = report;
  const options = Array.from(
    { length: rounds },
    (_round, index) => /** @type {[number, string]} */ ([index + 1, _("Round {number}", { number: index + 1 })]),
  );
  const choose = async (/** @type {number} */ number) => {
    await go(`/mark?room=${room}&round=${number}`, { replace: true });
    document.querySelector("select")?.focus();
  };
  const keys = exportKeys((format, name) => download(`/api/rooms/${room}/marks?round=${round}&format=${format}`, name));
  const drawReport = reportView(report, keys, _("Round {number}", { number: round }));
  const chooser = rounds > 1 && h("div.mark-rounds", null, menu(_("Round"), options, round, choose));
  return { draw: () => page(frame, chooser, drawReport()) };
}

/** @param {(format: string, fileName: string) => unknown} save */
function exportKeys(save) {
  const key = (/** @type {string} */ format) =>
    h(
      "button.key",
      {
        "aria-label": _("Save as {format}", { format: format.toUpperCase() }),
        onclick: () => save(format, `${_("marks")}.${format}`),
      },
      icon("download"),
      format.toUpperCase(),
    );
  return [h("button.key", { onclick: () => print() }, icon("print"), _("Print")), key("xlsx"), key("csv")];
}
