/** What has just happened at the table, told once and shown for a few seconds. */

import { _ } from "../../core/i18n.js";
import { redraw } from "../../core/redraw.js";
import { sound } from "../../core/sound.js";
import { announce } from "../../ui/notices.js";
import { spaced, tileName } from "./tiles.js";

/** @import {EchecNews} from "../../core/types.js" */

/** @typedef {import("./play.js").Table} Table @typedef {import("./hands.js").Remark} Remark */

const SHOWN = 3500;
const DISPUTE_SHOWN = 9000;

export class News {
  /** @param {Table} table */
  constructor(table) {
    this.table = table;
    this.#heard = table.view.news.at(-1)?.id ?? -1;
  }

  #heard;
  #timer = 0;
  /** @type {Remark | null} */
  latest = null;

  /** Catches up with the view. @returns {boolean} Whether there was news. */
  listen() {
    const { view, seat } = this.table;
    const unheard = view.news.filter(({ id }) => id > this.#heard);
    const last = unheard.at(-1);
    if (!last) return false;
    this.#heard = last.id;
    // A verdict outlasts the draw that follows it.
    const item = unheard.findLast(({ verdict }) => verdict) ?? last;
    this.latest = tell(this.table, item);
    const drawn = item.event.type === "drawn" ? [...(view.players[seat ?? -1]?.new ?? "")].map(tileName) : [];
    announce([this.latest.text, ...drawn].join(" "));
    sound(item.event.type === "drawn" ? "shake" : "bell");
    this.close();
    this.#timer = setTimeout(() => this.#fade(), item.verdict ? DISPUTE_SHOWN : SHOWN);
    return true;
  }

  /** Once the grid has changed, the news no longer tells of the tiles in those cells. */
  unmark() {
    this.latest &&= { ...this.latest, cells: [] };
  }

  close() {
    clearTimeout(this.#timer);
  }

  #fade() {
    this.latest = null;
    redraw();
  }
}

/** @param {Table} table @param {EchecNews} item @returns {Remark} */
function tell({ room, seat: me }, { event, verdict }) {
  const name = (/** @type {number} */ seat) => room.seats[seat].name;
  if (event.type === "drawn") {
    if (event.caller === null || event.caller === me) return { text: _("New tiles! Lay them all.") };
    return { text: _("{name} calls “3 pions!” Everybody draws.", { name: name(event.caller) }) };
  }
  if (event.type === "disputed") {
    if (!verdict) return { text: "" };
    const blanks = { name: name(event.owner), line: spaced(verdict.faces), verdict: verdict.message };
    const text = _("{name}’s {line} is disputed. {verdict}", blanks);
    return { text, tone: verdict.true ? "right" : "wrong", cells: event.owner === me ? verdict.cells : [] };
  }
  if (event.type === "joker-taken") {
    if (event.seat === me) return { text: _("The joker is yours.") };
    if (event.owner !== me) return { text: _("{name} takes a joker.", { name: name(event.seat) }) };
    return {
      text: _("{name} takes your joker and lays the real tile.", { name: name(event.seat) }),
      cells: [event.cell],
    };
  }
  if (!event.accept) return { text: _("The swap is off.") };
  return { text: _("{name} and {other} swap a tile.", { name: name(event.offer.by), other: name(event.offer.to) }) };
}
