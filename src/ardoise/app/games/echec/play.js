/** Échec aux Maths in a room: playing a round, watching one, or reviewing it. */

import { h, useStyle } from "../../core/dom.js";
import { _, ngettext, unbroken } from "../../core/i18n.js";
import { act, redraw } from "../../core/redraw.js";
import { closeDialog, openDialog } from "../../ui/dialog.js";
import { hourglass } from "../../ui/hourglass.js";
import { icon } from "../../ui/icons.js";
import { explainPoints } from "./costs.js";
import { keyboardHelp } from "./keypad.js";
import { News } from "./news.js";
import { review } from "./review.js";
import { gallery } from "./rivals.js";
import { Round } from "./round.js";

/** @import {EchecCommand, EchecReview, EchecView} from "../../core/types.js" */

await useStyle(import.meta.url, "./play.css", "./review.css", "./bench.css");

/** @typedef {import("../../core/table.js").Table<EchecView, EchecReview, EchecCommand>} Table */

/** @param {Table} table @returns {import("../index.js").GameScreen} */
export function play(table) {
  const news = new News(table);
  const shown = { seat: table.seat };
  /** @type {Round | null} */
  let round = null;
  let leaderTimer = 0;

  const isOn = () => table.view.phase === "playing";
  const isTimed = () => isOn() && table.view.ends_at !== null;

  /** Keeps `round` in step with the view. */
  function follow() {
    const { view, seat } = table;
    const isPlaying = isOn() && seat !== null && view.players[seat]?.playing;
    if (round && (!isPlaying || round.number !== view.round)) {
      round.close();
      round = null;
      shown.seat = seat;
      queueMicrotask(closeDialog);
    }
    if (isPlaying) round ??= new Round(table, news);
    if (news.listen() && round?.hands.mode === "type") round.hands.remark = null;
    clearTimeout(leaderTimer);
    const wait = (view.next_at ?? 0) - table.now();
    if (wait > 0) leaderTimer = setTimeout(redraw, wait + 20);
  }

  function watch() {
    const pile = ngettext("{count} in the pile", "{count} in the pile", table.view.pile);
    const text = news.latest?.text ?? (table.seat === null ? pile : _("You play from the next round."));
    const props = { tabindex: 0, role: "region", "aria-label": _("The players’ grids") };
    return [h("p.note.centred", null, unbroken(text)), h("div.scroll", props, gallery(table))];
  }

  function takeAllBack() {
    closeDialog();
    return round?.hands.takeAllBack();
  }

  return {
    draw() {
      follow();
      if (round) return round.draw();
      return isOn() || table.view.phase === "waiting" ? watch() : review(table, shown);
    },
    key(event) {
      const action = round?.actionFor(event);
      if (action) act(action);
      // A screen reader follows the cursor only while the grid has the focus.
      if (action && event.key.startsWith("Arrow")) document.getElementById("ec-grid")?.focus();
      return Boolean(action);
    },
    close() {
      news.close();
      round?.close();
      clearTimeout(leaderTimer);
    },
    totals: () =>
      table.view.players.length > 1 && !isTimed()
        ? table.view.players.map(({ playing, total }) => (playing ? total : null))
        : null,
    pills: () =>
      isTimed() &&
      h(
        "button.pill.ec-clock",
        { onclick: () => explainPoints(table), title: _("How points count") },
        hourglass(() => (table.view.ends_at ?? 0) - table.now(), table.view.rules.seconds * 1000),
      ),
    menu: () => [
      h("button.key", { onclick: () => explainPoints(table) }, icon("scales"), _("How points count")),
      round && [
        h("button.key", { onclick: takeAllBack }, icon("download"), _("Take all lines back")),
        h("button.key", { onclick: () => openDialog(_("Keyboard"), keyboardHelp) }, icon("keyboard"), _("Keyboard")),
      ],
    ],
  };
}
