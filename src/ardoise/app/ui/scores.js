/** Who is at the table, and how they stand. */

import { h } from "../core/dom.js";
import { _, number, signed } from "../core/i18n.js";
import { openDialog } from "./dialog.js";
import { icon } from "./icons.js";

/**
 * @typedef {import("../core/table.js").Table} Table
 * @typedef {(number | null)[]} Totals By seat. Null is not ranked: where the lowest wins, a late joiner would lead.
 */

/** More players than this are listed in small, side by side. */
export const CROWD = 8;
const SHORT_NAME = 5;

/** @param {{name: string, bot?: string | null}} who @param {number} index Picks the colour. */
export function avatar({ name, bot }, index) {
  const props = { style: { "--hue": (42 + index * 137) % 360 }, "aria-hidden": true };
  return h("span.avatar", props, bot ? icon("bot") : [...name][0]?.toUpperCase());
}

/** Seats from first to last. @param {Table} table @param {Totals} totals */
function ranked(table, totals) {
  const order = table.card.lowest_wins ? 1 : -1;
  const seats = totals.flatMap((total, seat) => (total === null || table.room.seats[seat].removed ? [] : [seat]));
  return seats.sort((a, b) => order * (Number(totals[a]) - Number(totals[b])));
}

/** @param {Table} table @param {number} seat */
export function absence(table, seat) {
  const { left, connected, bot } = table.room.seats[seat];
  if (left) return _("has left");
  return table.room.open && !bot && !connected ? _("offline") : null;
}

/**
 * @param {Table} table
 * @param {Totals} totals
 * @param {{gains?: (number | null)[], detail?: (seat: number) => import("../core/dom.js").Child}} [round]
 */
export function scoreboard(table, totals, { gains, detail } = {}) {
  const seats = ranked(table, totals);
  const line = (/** @type {number} */ seat) =>
    h(
      "li.card",
      { key: seat, class: { mine: seat === table.seat && seats.length > 1 } },
      h("span.place", null, seats.findIndex((other) => totals[other] === totals[seat]) + 1),
      avatar(table.room.seats[seat], seat),
      h(
        "div.grow",
        null,
        h("div.whole", null, h("b", null, table.nameOf(seat)), " ", h("small", null, absence(table, seat))),
        detail && h("small", null, detail(seat)),
      ),
      typeof gains?.[seat] === "number" && h("span.soft", null, signed(gains[seat])),
      h("b.total", null, number(totals[seat] ?? 0)),
    );
  return h("ol.scores", { class: { crowd: seats.length > CROWD }, "aria-label": _("Scores") }, seats.map(line));
}

/** The viewer's score and the best rival's, for the bar. They open the whole scoreboard.
 * @param {Table} table @param {() => Totals} totals */
export function scorePills(table, totals) {
  const seats = ranked(table, totals());
  const shown = [...seats.filter((seat) => seat === table.seat), ...seats.filter((seat) => seat !== table.seat)];
  const onclick = () => openDialog(_("Scores"), () => scoreboard(table, totals()));
  return shown.slice(0, 2).map((seat) => {
    const total = totals()[seat] ?? 0;
    return playerPill(table, seat, h("b.pop", { key: total }, number(total)), onclick);
  });
}

/** A player and a figure, small enough for a phone's bar.
 * @param {Table} table @param {number} seat @param {import("../core/dom.js").Child} figure @param {() => unknown} onclick */
export function playerPill(table, seat, figure, onclick) {
  const [who, name] = [table.room.seats[seat], table.nameOf(seat)];
  return h(
    "button.pill",
    { key: seat, onclick, class: { "long-name": name.length > SHORT_NAME } },
    who.bot ? icon("bot") : avatar(who, seat),
    h("span", { class: who.bot ? "unseen" : "clipped" }, name),
    " ",
    figure,
  );
}
