/** A game of Cogitus, from the first tile to the review. */

import { Refused } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { _, listing, ngettext } from "../../core/i18n.js";
import { notAtOnce } from "../../core/stray-taps.js";
import { celebrate } from "../../ui/celebrate.js";
import { confirmFirst } from "../../ui/dialog.js";
import { deservesCheers } from "../../ui/ending.js";
import { handOver } from "../../ui/hand-over.js";
import { icon } from "../../ui/icons.js";
import { announce } from "../../ui/notices.js";
import { drawBoard, focusCell, placeName, SIDE, TILE_COUNT } from "./board.js";
import { EnigmaReview } from "./enigma.js";
import { Mat } from "./mat.js";
import { endContestKey, race, rivalPill } from "./race.js";
import { endingTitle, Review } from "./review.js";
import { sumOfHandAndBag } from "./score.js";

/** @import {CogitusView} from "../../core/types.js" */

/** @typedef {import("./race.js").Table} Table */

/** @param {Table} table @returns {import("../index.js").GameScreen} */
export const play = (table) => new Play(table);

class Play {
  /** @param {Table} table */
  constructor(table) {
    this.table = table;
    this.mat = new Mat(
      () => this.#position(),
      (move) => this.#lay(move),
      (cell) => this.#undo(cell),
    );
    this.review = table.view.enigma ? new EnigmaReview(table) : new Review(table);
  }

  /** The view, with the tiles that are on their way to the server already laid. @returns {import("./mat.js").Position} */
  #position() {
    const { view, pending } = this.table;
    /** @type {import("./mat.js").Position} */
    const position = { ...view, board: [...view.board], hand: [...view.hand], plan: view.hint?.plan };
    for (const { row, col, tile } of pending.filter((command) => command.type === "lay")) {
      const cell = row * SIDE + col;
      const fits = position.isWaiting || view.fits.some((fit) => fit.cell === cell && fit.tile === tile);
      if (!fits || position.board[cell] || !position.hand.includes(tile)) continue;
      position.board[cell] = tile;
      position.hand.splice(position.hand.indexOf(tile), 1);
      Object.assign(position, { last: cell, fits: [], drawn: [], hint: null, plan: null, isWaiting: true });
    }
    return position;
  }

  /** @param {import("./board.js").Placement} move */
  async #lay({ cell, tile }) {
    try {
      await this.table.send({ type: "lay", row: Math.floor(cell / SIDE), col: cell % SIDE, tile });
    } catch (error) {
      if (error instanceof Refused) return { ...error.where, message: error.message };
      throw error;
    }
    const { view, room } = this.table;
    const drawn = view.drawn.length > 0 ? _("You draw: {tiles}.", { tiles: listing(view.drawn) }) : "";
    announce(view.phase === "playing" ? `${tile}, ${placeName(cell)}. ${drawn}` : endingTitle(this.table));
    if (view.laid === TILE_COUNT && !deservesCheers(room)) celebrate();
    return null;
  }

  /** Help costs the record, so the first time it asks. @param {string} question @param {string} verb @param {() => unknown} action */
  #help(question, verb, action) {
    const { view, room } = this.table;
    if (!view.sets_record || room.setup.practice) return action();
    return confirmFirst(question, _("A game with a hint or an undo sets no record."), verb, action);
  }

  /** @param {number} [cell] In an enigma, any tile of the player's own. */
  #undo(cell) {
    if (this.table.pending.some((each) => each.type === "undo" && cell !== undefined && each.cell === cell)) return;
    return this.#help(_("Take the last tile back?"), _("Take it back"), async () => {
      this.mat.reset();
      await this.table.send({ type: "undo", cell });
      announce(_("The tile is back in your hand."));
    });
  }

  #hint() {
    return this.#help(_("Ask the coach?"), _("Show a hint"), async () => {
      this.mat.reset();
      await this.table.send({ type: "hint" });
      const { hint } = this.table.view;
      if (!hint) return;
      focusCell(hint.cell);
      announce(`${hint.message} ${placeName(hint.cell)}`);
    });
  }

  finish() {
    return this.table.send({ type: "stop" });
  }

  #stop() {
    const { score, enigma } = this.table.view;
    if (enigma) return confirmFirst(_("Give up?"), _("You will see the solution."), _("Give up"), () => this.finish());
    const cost = ngettext(
      "The tiles left in your hand and in the bag add up to {count} point.",
      "The tiles left in your hand and in the bag add up to {count} points.",
      score,
    );
    return confirmFirst(_("Stop here?"), cost, _("Stop"), () => this.finish());
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    const { phase, allows_help, enigma, last } = this.table.view;
    if (phase === "over") return this.review.key(event);
    if (phase !== "playing") return false;
    const key = event.key.toLowerCase();
    const isUndo = key === "backspace" || (key === "z" && (event.ctrlKey || event.metaKey));
    if ((allows_help || enigma) && isUndo) return (last !== null && this.#undo()) || true;
    if (allows_help && key === "?") return this.#hint() || true;
    return this.mat.key(event);
  }

  pills() {
    const { view, room, seat } = this.table;
    const best = room.records.find((record) => record.seat === seat)?.best ?? null;
    const showsRecord = view.phase === "playing" && view.sets_record && best !== null;
    return [
      h("span.pill.cog-limit", null, _("{limit} at most", { limit: view.limit })),
      view.phase === "playing" && rivalPill(this.table),
      view.players.length === 1 && showsRecord && h("span.pill", null, _("Record: {score}", { score: best })),
    ];
  }

  menu() {
    return endContestKey(this.table);
  }

  draw() {
    const { table } = this;
    switch (table.view.phase) {
      case "ready":
        return handOver(table, table.seat ?? 0, () => table.send({ type: "ready" }));
      case "playing":
        return this.#playing();
      case "done":
        return this.#done();
      case "over":
        return this.review.draw();
      default:
        return this.#watching();
    }
  }

  #playing() {
    const { table, mat } = this;
    const { view } = table;
    const isThinking = table.pending.some(({ type }) => type === "hint");
    const said = mat.advice ?? (isThinking ? _("The coach is thinking…") : (view.hint?.message ?? this.#prompt()));
    return h(
      "div.cog-stage",
      { class: { "cog-enigma": view.enigma } },
      mat.drawBoard(),
      h(
        "div.cog-side",
        null,
        !view.enigma && tally(view),
        h("p.cog-says", { class: { wrong: mat.fault, right: view.hint && !mat.advice } }, said),
        view.enigma
          ? h("div.cog-supply.cog-last-tiles", null, mat.drawHand(view.hand.length + view.own.length))
          : h("div.cog-supply", null, mat.drawHand(), bag(view.bag)),
        h(
          "div.keys",
          null,
          (view.allows_help || view.enigma) &&
            h("button.key", { onclick: () => this.#undo(), disabled: view.last === null }, icon("undo"), _("Undo")),
          view.allows_help && h("button.key", { onclick: () => this.#hint() }, icon("hint"), _("Hint")),
          h("button.key", { onclick: () => this.#stop() }, icon("flag"), view.enigma ? _("Solution") : _("Stop")),
        ),
        view.players.length > 1 && h("div.scroll.cog-roomy", { tabindex: 0 }, race(table)),
        h("small.cog-roomy.cog-typing", null, typingHelp(view.allows_help)),
      ),
    );
  }

  #prompt() {
    const { laid, score, redraws, enigma } = this.table.view;
    if (enigma) return enigmaPrompt(this.table.view);
    if (laid === 0 && redraws > 0) return _("The first tiles were too big to start, so here are new ones. Pick one.");
    if (laid === 0) return _("Pick a tile, then a cell. Or drag it.");
    if (laid === 1) return _("Now lay a second tile beside it.");
    return ngettext("{count} tile to go, worth {score}.", "{count} tiles to go, worth {score}.", TILE_COUNT - laid, {
      score,
    });
  }

  /** Finished, while others play on. */
  #done() {
    const { table } = this;
    const { view, room, connection } = table;
    const withStatus = (/** @type {string} */ status) =>
      room.mine.find((/** @type {number} */ seat) => view.players[seat].status === status && !view.players[seat].left);
    const [playing, next] = [withStatus("playing"), withStatus("ready")];
    // After a reload, a shared device goes back to whoever was playing, without showing them this grid.
    if (playing !== undefined) return h("div", { key: playing, created: () => connection.look(playing) });
    return h(
      "div.cog-stage.cog-done",
      null,
      drawBoard({ ...view, isFull: view.laid === TILE_COUNT }),
      h(
        "div.cog-side",
        null,
        h("h2.centred", null, endingTitle(table)),
        h("div.scroll.stack", { tabindex: 0 }, race(table), sumOfHandAndBag(view.hand, inBag(view.bag), view.score)),
        next === undefined
          ? h("p.soft.centred", null, _("The review opens when everybody has finished."))
          : h(
              "div.keys",
              { created: notAtOnce },
              h("button.key.go", { onclick: () => connection.look(next) }, _("Next player")),
            ),
      ),
    );
  }

  #watching() {
    const { table } = this;
    const note =
      table.seat === null
        ? _("Everybody draws the same tiles, so the grids stay hidden until the end.")
        : _("This contest began without you. You will play the next one.");
    return h(
      "div.cog-watch",
      null,
      h("p.slate.centred", null, note),
      h("div.scroll", { tabindex: 0 }, race(table)),
      h("div.keys", null, endContestKey(table)),
    );
  }
}

/** @param {CogitusView} view */
function enigmaPrompt({ own, fits, hand, limit }) {
  if (own.length === 0) return _("Lay all your tiles, with no run over {limit}. There is only one way.", { limit });
  if (fits.length === 0) return _("No tile fits any more. Tap one of your yellow tiles to take it back.");
  return ngettext(
    "{count} tile to go. Tap a yellow one to take it back.",
    "{count} tiles to go. Tap a yellow one to take it back.",
    hand.length,
  );
}

/** @param {CogitusView} view */
function tally({ laid, score }) {
  return h(
    "div.slate.cog-tally.cog-roomy",
    null,
    h("p", null, h("span.big", null, laid), h("b.soft", null, ` / ${TILE_COUNT}`), h("small", null, _("Tiles laid"))),
    h("p", null, h("span.big", null, score), h("small", null, _("Points left"))),
  );
}

/** @param {number[]} counts Of the tiles 1 to 8. */
const inBag = (counts) => counts.flatMap((count, place) => Array.from({ length: count }, () => place + 1));

/** What the bag still holds: a dot for each tile. @param {number[]} counts Of the tiles 1 to 8. */
function bag(counts) {
  const total = counts.reduce((sum, count) => sum + count, 0);
  const heap = (/** @type {number} */ count, /** @type {number} */ place) =>
    h(
      "li",
      { class: { gone: count === 0 } },
      h("b", { "aria-hidden": true }, place + 1),
      h(
        "span.cog-dots",
        null,
        Array.from({ length: count }, () => h("i", null)),
      ),
      h(
        "span.unseen",
        null,
        ngettext("{count} tile marked {tile}", "{count} tiles marked {tile}", count, { tile: place + 1 }),
      ),
    );
  return h(
    "div.cog-bag",
    null,
    h("b", null, _("Bag: {count}", { count: total })),
    h("ul.plain", null, counts.map(heap)),
  );
}

/** @param {boolean} allowsHelp */
function typingHelp(allowsHelp) {
  const laying = _("Keyboard: type a tile, move with the arrows, lay with Enter.");
  return allowsHelp ? `${laying} ${_("Backspace takes a tile back, and “?” asks for a hint.")}` : laying;
}
