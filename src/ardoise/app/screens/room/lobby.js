/** An open room before its match: how to join, who is there, and the host's controls. */

import { imageSource } from "../../core/api.js";
import { publicLink } from "../../core/device.js";
import { h } from "../../core/dom.js";
import { _, ngettext } from "../../core/i18n.js";
import { confirmFirst } from "../../ui/dialog.js";
import { fieldset, toggle } from "../../ui/fields.js";
import { botLevels, levelName, ruleSummary } from "../../ui/house-rules.js";
import { icon, iconButton } from "../../ui/icons.js";
import { absence, avatar, CROWD } from "../../ui/scores.js";
import { copy } from "../../ui/share.js";
import { handicapPill } from "../setup/seating.js";
import { stillToCome } from "./missing.js";
import { wifiSwitch } from "./wifi.js";

/** @typedef {import("../../core/table.js").Table} Table */

/** Seat numbers, less those that are empty again. @param {Table} table */
function present({ room }) {
  const isGone = (/** @type {import("../../core/types.js").RoomSeat} */ { removed, left }) =>
    removed || (left && room.status === "lobby");
  return room.seats.flatMap((seat, index) => (isGone(seat) ? [] : [index]));
}

/** @param {Table} table */
export function lobby(table) {
  const start = () => table.direct({ type: "start" });
  const isEmpty = present(table).length === 0;
  return [
    h("div.lobby", null, h("div.stack.loose", null, invitation(table), whatIsPlayed(table)), seatList(table)),
    h(
      "div.keys.dock",
      null,
      h(
        "a.key.large",
        { href: `/learn/${table.card.id}?room=${table.room.code}` },
        h("small", null, _("Learn the rules")),
      ),
      table.directs
        ? h("button.key.go.large", { onclick: start, disabled: isEmpty }, icon("play"), _("Start"))
        : h("button.key.go", { disabled: true }, _("The host will start soon")),
    ),
  ];
}

/** @param {Table} table */
function whatIsPlayed({ card, room }) {
  const { practice, level, year, rules } = room.setup;
  const words = [practice ? _("Practice") : _("Match"), year, levelName(card, level)];
  return h(
    "div.card",
    null,
    h("p", null, h("b", null, words.filter(Boolean).join(" · "))),
    ruleSummary(card.options, rules),
  );
}

/** @param {Table} table */
export function invitation({ room }) {
  const wifi = room.host && wifiSwitch(room);
  const link = publicLink(`/join/${room.code}`);
  const lonely = _("Other devices cannot reach this Ardoise yet.");
  // The address is in the query so that a new one is drawn anew.
  const qr = link && imageSource(`/api/rooms/${room.code}/qr.svg?${new URLSearchParams({ of: link })}`);
  const slate = h(
    "section.slate.invitation",
    null,
    link && h("img", { src: qr, alt: _("QR code to join the room") }),
    h(
      "div",
      null,
      h("small", null, _("Room code")),
      h("p.room-code", null, room.code),
      h("small", null, link ? link.replace(/^https?:\/\/|\/join\/.*/g, "") : room.host && lonely),
      link && h("button.pill", { onclick: () => copy(link) }, icon("share"), _("Copy the link")),
    ),
  );
  return [slate, wifi && h("div.card", null, wifi)];
}

/** @param {Table} table */
export function seatList(table) {
  const seats = present(table);
  return h(
    "section.stack",
    null,
    h("h2", { "aria-live": "polite" }, ngettext("{count} player", "{count} players", seats.length)),
    h(
      "ul.stack.seats",
      { class: { crowd: seats.length > CROWD } },
      seats.map((seat) => seatLine(table, seat)),
    ),
    stillToCome(
      table,
      seats.map((seat) => table.room.seats[seat].name),
    ),
    table.room.host && hostControls(table, seats.length),
  );
}

/** @param {Table} table @param {number} seat */
function seatLine(table, seat) {
  const { room, card } = table;
  const { name } = room.seats[seat];
  const hasHandicap = Object.keys(room.seats[seat].handicap ?? {}).length > 0;
  const isMine = room.mine.includes(seat);
  const setHandicap = (/** @type {object} */ handicap) => table.direct({ type: "handicap", seat, handicap });
  const leaving = isMine ? _("Watch without playing") : _("Remove {name}", { name });
  const removeNow = () => table.direct({ type: "remove", seat });
  const cost = removalCost(table, seat);
  const remove = () => (cost ? confirmFirst(leaving, cost, _("Confirm"), removeNow) : removeNow());
  return h(
    "li.card.seat-line.pop",
    { key: seat },
    avatar(room.seats[seat], seat),
    h("span.grow.whole", null, h("b", null, name), " ", h("small", null, isMine ? _("you") : absence(table, seat))),
    room.host &&
      room.status === "lobby" &&
      handicapPill(card, name, room.setup.rules, () => table.room.seats[seat]?.handicap ?? {}, setHandicap),
    !room.host && hasHandicap && h("span.pill.on", null, card.handicap_name),
    room.host && iconButton(isMine ? "eye" : "close", leaving, remove),
  );
}

/** Null when a tap by mistake costs nothing. @param {Table} table @param {number} seat */
function removalCost({ room }, seat) {
  const { name, bot } = room.seats[seat];
  const isMine = room.mine.includes(seat);
  if (room.class_id && !bot) return _("{name} can join again.", { name });
  if (room.status !== "playing") {
    return isMine || bot ? null : _("{name} will have to choose another name to come back.", { name });
  }
  if (bot) return _("Its points will no longer count.");
  if (isMine) return _("Your points will not count unless you take your seat again.");
  return _("{name} cannot win while out of the room. Coming back under another name brings the points back.", { name });
}

/** @param {Table} table @param {number} taken */
function hostControls(table, taken) {
  const { room, card } = table;
  const disabled = taken >= card.most_players;
  const botKey = (/** @type {string[]} */ [level, text]) =>
    h("button.key", { disabled, onclick: () => table.direct({ type: "add-bot", level }) }, text);
  return [
    !room.class_id &&
      room.mine.every((seat) => room.seats[seat].removed) &&
      h("a.key", { href: `/join/${room.code}?seat` }, _("Take a seat")),
    fieldset(_("Add a bot"), h("div.keys", null, botLevels().map(botKey))),
    toggle(
      _("Lock the room"),
      room.locked,
      (locked) => table.direct({ type: "lock", locked }),
      _("So that nobody else joins."),
    ),
  ];
}
