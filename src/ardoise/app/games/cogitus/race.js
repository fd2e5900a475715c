/** How far each seat of a contest has got. Their grids stay hidden until the end. */

import { h } from "../../core/dom.js";
import { _, ngettext } from "../../core/i18n.js";
import { confirmFirst, openDialog } from "../../ui/dialog.js";
import { icon } from "../../ui/icons.js";
import { absence, avatar, playerPill } from "../../ui/scores.js";
import { TILE_COUNT } from "./board.js";

/** @import {CogitusCommand, CogitusReview, CogitusStanding, CogitusView} from "../../core/types.js" */

/**
 * @typedef {import("../../core/table.js").Table<CogitusView, CogitusReview, CogitusCommand>} Table
 * @typedef {CogitusStanding & {seat: number}} Standing
 */

/** Furthest first. @param {Table} table @returns {Standing[]} */
function standings(table) {
  const all = table.view.players.map((player, seat) => ({ ...player, seat }));
  return all.filter(({ seat }) => !table.room.seats[seat].removed).sort((a, b) => b.laid - a.laid);
}

/** @param {Table} table @param {Standing} standing */
function progress(table, { seat, status, laid, score }) {
  if (status === "watching") return _("next game");
  if (score !== null) return ngettext("{count} point", "{count} points", score);
  return absence(table, seat) ?? `${laid}/${TILE_COUNT}`;
}

/** @param {Table} table */
export function race(table) {
  const lane = (/** @type {Standing} */ standing) =>
    h(
      "li.card",
      { key: standing.seat, class: { mine: standing.seat === table.seat } },
      avatar(table.room.seats[standing.seat], standing.seat),
      h(
        "div.grow",
        null,
        h("div.clipped", null, h("b", null, table.nameOf(standing.seat))),
        h("div.cog-meter", { style: { "--share": standing.laid / TILE_COUNT } }),
      ),
      h("b", null, progress(table, standing)),
    );
  return h("ol.scores", { "aria-label": _("Tiles laid") }, standings(table).map(lane));
}

/** The leading rival, for the bar. It opens the whole race. @param {Table} table */
export function rivalPill(table) {
  const rival = standings(table).find(({ seat, status }) => seat !== table.seat && status !== "watching");
  if (!rival) return null;
  const onclick = () => openDialog(_("Tiles laid"), () => race(table));
  return playerPill(table, rival.seat, `${rival.laid}/${TILE_COUNT}`, onclick);
}

/** @param {Table} table */
export function endContestKey(table) {
  if (!table.directs || table.view.phase === "over" || table.view.players.length < 2) return null;
  const onclick = () =>
    confirmFirst(_("End the contest?"), _("Every grid is scored as it stands."), _("End the contest"), () =>
      table.next(table.view.round),
    );
  return h("button.key", { onclick }, icon("flag"), _("End the contest"));
}
