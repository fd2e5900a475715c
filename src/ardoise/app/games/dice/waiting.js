/** With no hourglass, a round waits for everybody, unless the host ends it. */

import { h } from "../../core/dom.js";
import { _, listing } from "../../core/i18n.js";
import { notAtOnce } from "../../core/stray-taps.js";
import { confirmFirst } from "../../ui/dialog.js";
import { icon } from "../../ui/icons.js";

/** @param {import("../../core/table.js").Table<import("../../core/types.js").DiceView, any, any>} table */
export function stopWaitingKey(table) {
  const { round, may_cut_short } = table.view;
  if (!table.directs || !table.room.open || !may_cut_short) return null;
  // By then the round may have ended by itself, and the same command would start the next.
  const stop = () => table.view.phase === "play" && table.next(round);
  const onclick = () => {
    const names = table.view.seats.flatMap(({ status }, seat) => (status === "playing" ? table.nameOf(seat) : []));
    const cost = _("Not finished yet: {names}. The round ends for everybody.", { names: listing(names) });
    confirmFirst(_("Stop waiting?"), cost, _("End it"), stop);
  };
  return h("button.key", { key: "stop-waiting", created: notAtOnce, onclick }, icon("flag"), _("Stop waiting"));
}
