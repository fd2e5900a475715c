/** With no hourglass, a round waits for everybody, unless the host ends it. */

import { h } from "../../core/dom.js";
import { _ } from "../../core/i18n.js";
import { notAtOnce } from "../../core/stray-taps.js";
import { confirmFirst } from "../../ui/dialog.js";
import { icon } from "../../ui/icons.js";

/** @param {import("../../core/table.js").Table<import("../../core/types.js").DiceView, any, any>} table */
export function stopWaitingKey(table) {
  const { round, may_cut_short } = table.view;
  if (!table.directs || !table.room.open || !may_cut_short) return null;
  // By then the round may have ended by itself, and the same command would start the next.
  const stop = () => table.view.phase === "play" && table.next(round);
  const onclick = () =>
    confirmFirst(_("Stop waiting?"), _("This round ends now, for those who have not finished too."), _("End it"), stop);
  return h("button.key", { key: "stop-waiting", created: notAtOnce, onclick }, icon("flag"), _("Stop waiting"));
}
