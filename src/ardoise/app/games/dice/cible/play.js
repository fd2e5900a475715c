/** Cible in play: one puzzle after another, then the ending. */

import { h, useStyle } from "../../../core/dom.js";
import { _ } from "../../../core/i18n.js";
import { canSpeak, hush, speak } from "../../../core/speech.js";
import { notAtOnce } from "../../../core/stray-taps.js";
import { celebrate } from "../../../ui/celebrate.js";
import { iconButton } from "../../../ui/icons.js";
import { announce } from "../../../ui/notices.js";
import { scoreboard } from "../../../ui/scores.js";
import { goalSlate } from "../board.js";
import { fitted, tray } from "../tray.js";
import { stopWaitingKey } from "../waiting.js";
import { dots, puzzleName } from "./dots.js";
import { deservesApplause, drawEnding, tally } from "./ending.js";
import { Puzzle } from "./puzzle.js";

/** @import {CibleView, DiceCommand, DiceReview} from "../../../core/types.js" */
/** @typedef {import("../../../core/table.js").Table<CibleView, DiceReview, DiceCommand>} Table */

await useStyle(import.meta.url, "./cible.css", "./notes.css");

/** @param {Table} table @returns {import("../../index.js").GameScreen} */
export function play(table) {
  /** It stays once the match is over, until its player moves on. @type {Puzzle | null} */
  let puzzle = null;

  function present() {
    const { phase, round, board, me } = table.view;
    if (puzzle?.round === round) return puzzle;
    puzzle?.close();
    const plays = phase !== "over" && board && me && me.status !== "next-round";
    puzzle = plays ? new Puzzle(table, board, wayOn) : null;
    return puzzle;
  }

  function finish() {
    const { ended, seats } = table.view;
    puzzle = null;
    if (table.room.part_of || seats.length > 1) return; // a stage has its own ending, and a win its own cheers
    announce(tally(ended));
    if (deservesApplause(ended)) celebrate();
  }

  const wayOn = () => (table.view.phase === "over" ? { go: finish, waitsFor: "" } : wayToNext(table));

  return {
    draw: () => present()?.draw() ?? (table.view.phase === "over" ? drawEnding(table) : watching(table)),
    key: (event) => present()?.key(event),
    lingers: () => puzzle !== null,
    pills() {
      const shown = present();
      const listens = shown && canSpeak() && iconButton("speaker", _("Read aloud"), () => void speak(shown.inWords()));
      return (shown || table.view.phase !== "over") && [dots(table.view), listens];
    },
    close() {
      puzzle?.close();
      hush();
    },
  };
}

/** @param {Table} table @returns {import("./puzzle.js").WayOn} */
function wayToNext(table) {
  const { phase, round, me, leader } = table.view;
  if (phase === "play") return { go: null, waitsFor: _("Waiting for the others…") };
  const mayLead = table.directs || (typeof me?.next_at === "number" && me.next_at <= table.now());
  const waitsFor = leader === null ? _("Waiting…") : _("Waiting for {name}…", { name: table.room.seats[leader].name });
  return { go: mayLead ? () => table.next(round) : null, waitsFor };
}

/** For a spectator, a host with no seat, and a late joiner. @param {Table} table */
function watching(table) {
  const { view } = table;
  if (!view.board) return null;
  const { go, waitsFor } = wayToNext(table);
  const detail = (/** @type {number} */ seat) => (view.seats[seat].status === "done" ? _("Finished") : "");
  return h(
    "div.dice-play.watching",
    null,
    goalSlate(view.board, { caption: puzzleName(view) }),
    fitted(tray(view.board, { tumbles: true })),
    h(
      "div.scroll.stack",
      { tabindex: 0 },
      view.me && h("p.note.centred", { role: "status" }, _("You play from the next round.")),
      stopWaitingKey(table) ??
        (!view.me &&
          h(
            "button.key.go",
            { key: "on", created: notAtOnce, onclick: go, disabled: !go, "data-way-on": true },
            go ? _("Next puzzle") : waitsFor,
          )),
      scoreboard(
        table,
        view.seats.map(({ score }) => score),
        { detail },
      ),
    ),
  );
}
