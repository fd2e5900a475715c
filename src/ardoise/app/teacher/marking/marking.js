/** Marking: a class's answers go in, or a room's, and a report comes out. */

import { download, post, Refused } from "../../core/api.js";
import { h, useStyle } from "../../core/dom.js";
import { _ } from "../../core/i18n.js";
import { go, rewriteAddress } from "../../core/router.js";
import { toggle } from "../../ui/fields.js";
import { icon } from "../../ui/icons.js";
import { page } from "../../ui/page.js";
import { exportKeys } from "./export-keys.js";
import { MarkingForm } from "./form.js";
import { Keeping, markFor } from "./keeping.js";
import { reportView } from "./report.js";
import { roomResults } from "./room-results.js";

await useStyle(import.meta.url, "./marking.css");

/**
 * @import {Screen} from "../../core/router.js"
 * @import {Report} from "../../core/types.js"
 */

/** The report that the form has just got. After Back or a reload, the draft is marked again. @type {Report | null} */
let fresh = null;

/** @type {import("../../core/router.js").Opener} */
export async function open(_parts, query) {
  const room = query.get("room");
  if (room) return roomResults(room, query);
  markFor(query.get("class"));
  const form = new MarkingForm(query);
  if (!query.has("report")) return answersScreen(form);
  try {
    const report = fresh ?? (await post("/api/mark", form.asked));
    fresh = null;
    return reportScreen(form, report);
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    form.submission.fault = error.message;
    rewriteAddress("/mark");
    return answersScreen(form);
  }
}

/** @param {MarkingForm} form @returns {Screen} */
function answersScreen(form) {
  const mark = async () => {
    fresh = await post("/api/mark", form.asked);
    form.noteMarked();
    // Back must show the form as it was left, and not as a link once set it.
    rewriteAddress("/mark");
    await go("/mark?report");
  };
  return { draw: () => page({ title: _("Marking"), layout: "wide" }, form.draw(mark)), close: () => form.close() };
}

/** @param {MarkingForm} form @param {Report} first @returns {Screen} */
function reportScreen(form, first) {
  const keys = [
    h("a.key", { href: "/mark" }, icon("pencil"), _("Edit")),
    exportKeys((format, name) => download(`/api/mark?format=${format}`, name, form.asked)),
  ];
  const keeping = new Keeping(form.asked, first);
  const setBonus = async (/** @type {boolean} */ bonus) => {
    form.bonus = bonus;
    const report = await post("/api/mark", form.asked);
    if (form.bonus === bonus) drawReport = view(report);
  };
  const view = (/** @type {Report} */ report) => {
    const about = _("10 points for the best total on a puzzle, or 3 each if it is shared, as in the game.");
    const bonus = () =>
      (report.about_bonus || !form.bonus) && toggle(_("Count the bonus"), form.bonus, setBonus, about);
    return reportView(report, keys, undefined, bonus, () => keeping.draw());
  };
  let drawReport = view(first);
  return { draw: () => page({ title: _("Marking"), back: "/mark", layout: "wide" }, drawReport()) };
}
