/** A room: its lobby, then the game's own screen inside the bar, pause and menu that all games share. */

import { Connection } from "../../core/connection.js";
import { h } from "../../core/dom.js";
import { edition } from "../../core/edition.js";
import { _ } from "../../core/i18n.js";
import { act } from "../../core/redraw.js";
import { prepareSound } from "../../core/sound.js";
import { Table } from "../../core/table.js";
import { noteDone } from "../../core/tablet.js";
import { loadPlay } from "../../games/index.js";
import { celebrate } from "../../ui/celebrate.js";
import { deservesCheers } from "../../ui/ending.js";
import { teachesSkills } from "../../ui/house-rules.js";
import { icon, iconButton } from "../../ui/icons.js";
import { toast } from "../../ui/notices.js";
import { page } from "../../ui/page.js";
import { scorePills } from "../../ui/scores.js";
import { failure } from "../failure.js";
import { lobby } from "./lobby.js";
import { openRoomMenu } from "./menu.js";
import { loadRun } from "./runs.js";

/** @param {import("../../core/connection.js").Room} room */
export async function roomScreen(room) {
  const screen = new RoomScreen(new Connection(room));
  await screen.seatAnew();
  prepareSound();
  return screen;
}

class RoomScreen {
  /** @param {Connection} connection */
  constructor(connection) {
    this.connection = connection;
    this.table = new Table(connection);
    /** @type {import("../../games/index.js").GameScreen | null} */
    this.game = null;
    /** @type {import("./runs.js").Run | null} */
    this.run = null;
    this.sitting = "";
    this.wasFinished = connection.room.status === "finished";
    this.lateCount = connection.late.length;
  }

  /** A game's screen lasts for one match, seen from one seat. */
  #presentSitting() {
    const { game, match, seat, view } = this.connection.room;
    return `${game}:${match}:${seat}:${view === null}`;
  }

  async seatAnew() {
    const sitting = this.#presentSitting();
    this.game?.close?.();
    this.run?.close();
    Object.assign(this, { sitting, game: null, run: null, table: new Table(this.connection) });
    const [{ play }, run] = await Promise.all([loadPlay(this.table.card), loadRun(this.table)]);
    if (sitting !== this.#presentSitting() || this.table.view === null) return;
    this.game ??= play(this.table);
    this.run ??= run;
  }

  draw() {
    const { room, dismissal, offline } = this.connection;
    if (dismissal) return this.#dismissed(dismissal);
    if (this.sitting !== this.#presentSitting()) act(() => this.seatAnew());
    noteDone(Boolean(room.part_of) && room.status === "finished");
    this.#cheer();
    this.#tellCostOfHelp();
    this.#tellOfLateWork();
    const { table, game, run } = this;
    const cover = run?.cover(game);
    const menu = iconButton("menu", _("Menu"), () => openRoomMenu(table, game));
    const totals = game?.totals?.() && scorePills(table, () => game.totals?.() ?? []);
    const inLobby = room.status === "lobby";
    return page(
      {
        title: run?.title ?? table.card.title,
        back: run?.back,
        layout: inLobby ? "wide" : "fixed",
        tools: [!cover && [run?.pill() || totals, game?.pills?.()], menu],
      },
      inLobby && lobby(table),
      !inLobby && (cover ? cover.draw() : room.paused ? paused(table) : game?.draw()),
      offline && edition.hasServer && h("p.offline", { role: "alert" }, whileOffline(room)),
    );
  }

  /** @param {import("../../core/api.js").Refused} reason */
  #dismissed(reason) {
    if (["unknown-room", "moved", "class-tablet"].includes(reason.code)) return failure(reason.message).draw();
    const rejoin = h("a.key.go", { href: `/join/${this.connection.room.code}` }, _("Join again"));
    return page(
      { title: this.table.card.title },
      h("div.middle", null, h("p.slate", { role: "alert" }, reason.message), rejoin),
    );
  }

  /** Only a win seen as it happens is celebrated, not one found again after a reload. */
  #cheer() {
    const { room } = this.connection;
    if (!this.wasFinished && !this.run && deservesCheers(room)) celebrate();
    this.wasFinished = room.status === "finished";
  }

  /** Once in a practice, where help is given without a question. */
  #tellCostOfHelp() {
    const { table } = this;
    const asksHelp = table.room.setup.practice && table.pending.some(({ type }) => type === "hint" || type === "undo");
    if (!asksHelp || this.run || teachesSkills(table.card) || table.recall("helped", false)) return;
    table.remember("helped", true);
    toast(_("No record with help"), { overTitle: true });
  }

  /** The review of the present round says so itself. */
  #tellOfLateWork() {
    const { late, room } = this.connection;
    const fresh = late.slice(this.lateCount);
    this.lateCount = late.length;
    if (fresh.some(({ match, command }) => match !== room.match || command.round < room.view?.round))
      toast(_("What you played while offline arrived too late to count."));
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    const cover = this.run?.cover(this.game);
    if (cover) return cover.key?.(event);
    return !this.connection.room.paused && this.game?.key?.(event);
  }

  waitsForOthers() {
    const { open, status } = this.connection.room;
    return open && status !== "finished";
  }

  close() {
    this.game?.close?.();
    this.run?.close();
    this.connection.close();
  }
}

/** @param {import("../../core/connection.js").Room} room */
function whileOffline({ status, open }) {
  if (status !== "playing") return _("Offline. Trying again…");
  return open ? _("Offline. Answers count if you are back in time.") : _("Offline. The clock waits, answers are kept.");
}

/** The game is hidden, so that a pause is no free thinking time. @param {Table} table */
function paused(table) {
  const resume = () => table.direct({ type: "resume" });
  return h(
    "div.middle.paused",
    null,
    h("div.slate.stack", { role: "status" }, icon("pause"), h("h2", null, _("Paused"))),
    table.directs && h("button.key.go.large", { onclick: resume }, icon("play"), _("Resume")),
  );
}
