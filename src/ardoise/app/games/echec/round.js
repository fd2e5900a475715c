/** One round in a player's hands. The grid shown is always the latest one sent, so a tile never waits for the server. */

import { Refused } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { _, ngettext } from "../../core/i18n.js";
import { redraw } from "../../core/redraw.js";
import { sound } from "../../core/sound.js";
import { confirmFirst } from "../../ui/dialog.js";
import { icon, iconButton } from "../../ui/icons.js";
import { announce } from "../../ui/notices.js";
import { board, remark } from "./board.js";
import { cellsOf, facesAt, filled, linesOf } from "./cells.js";
import { explainPoints, helpOn } from "./costs.js";
import { Gestures } from "./gestures.js";
import { Hands } from "./hands.js";
import { handKeys, keyboardHelp, rack, signKeys, signsInPlay } from "./keypad.js";
import { bonusCard, offers, rivalStamps, rivalsOf } from "./rivals.js";
import { verdictMarks } from "./verdicts.js";

/** @import {EchecCommand, EchecVerdict} from "../../core/types.js" */

/** @typedef {import("./play.js").Table} Table @typedef {import("./hands.js").Remark} Remark */

/** 12 + 7 = 1 is not called wrong while the 9 may be on its way. */
const TYPING_PAUSE = 1200;
/** A tap this soon after a draw was meant for the draw before: a double tap, or a race that a rival won. */
const LATE_TAP = 500;

export class Round {
  /** @param {Table} table @param {import("./news.js").News} news */
  constructor(table, news) {
    this.table = table;
    this.news = news;
    this.number = table.view.round;
    this.hands = new Hands({
      grid: () => this.#pending("lay")?.grid ?? this.me.grid,
      lay: (grid) => this.#lay(grid),
      tiles: () => this.me.tiles,
      signs: () => signsInPlay(table.view.rules.operations),
      crossing: table.view.rules.crossword,
    });
    const { round, cursor, history } = table.recall("hands", { round: 0, cursor: null, history: null });
    if (round === this.number) Object.assign(this.hands, { cursor, history });
    this.gestures = new Gestures(this.hands);
  }

  #typing = 0;
  #told = "";
  /** @type {object | null} */
  #savedCursor = null;

  get me() {
    return this.table.view.players[this.table.seat ?? 0];
  }

  get #isStuck() {
    const sent = this.#pending("stuck");
    return sent?.draw === this.table.view.draw ? sent.stuck : this.me.stuck;
  }

  get #hasJustDrawn() {
    const { draw, drawn_at: drawnAt } = this.table.view;
    return draw > 1 && this.table.now() - drawnAt < LATE_TAP;
  }

  draw() {
    const { table, hands, gestures } = this;
    const { view } = table;
    this.#save();
    const verdicts = this.#verdicts();
    const marks = {
      ...verdictMarks(verdicts),
      hinted: view.hint?.take_back ?? [],
      told: this.news.latest?.cells ?? [],
    };
    const dispute = this.news.latest?.tone ? this.news.latest : null;
    const myRack = () => hands.rack ?? "";
    return h(
      "div.ec-play",
      null,
      board(gestures, { marks, squares: view.squares, overlay: [offers(table), this.#hintKey()] }),
      h(
        "div.ec-strip",
        { class: { crowded: rivalsOf(table).length > 0 } },
        remark(gestures, dispute ?? this.#coaching(verdicts) ?? this.news.latest ?? { text: this.#prompt() }),
        this.me.card !== null && h("button.ec-bonus", { onclick: () => explainPoints(table) }, bonusCard(this.me.card)),
        rivalStamps(table, myRack),
        iconButton("zoom", gestures.zoom > 1 ? _("Zoom out") : _("Zoom in"), () => gestures.toggleZoom()),
      ),
      rack(gestures, { fresh: this.me.new, draw: view.draw, hinted: view.hint?.tiles }),
      signKeys(gestures),
      h("div.keys.ec-actions", null, handKeys(hands), this.#askHintKey(), this.#stuckKey(), this.#callKey()),
      rivalsOf(table).length === 0 && keyboardHelp(),
    );
  }

  /** @param {KeyboardEvent} event @returns {(() => unknown) | null} */
  actionFor(event) {
    if (event.key === "!") return () => this.#call();
    if (event.key === "?" && this.table.view.practice) return () => this.#askHint();
    if (event.key !== "Enter" || this.hands.rack) return this.hands.actionFor(event);
    // A wrong final call costs double, so it takes a second Enter.
    const callKey = /** @type {HTMLElement} */ (document.querySelector(".ec-call"));
    return this.table.view.pile > 0 || document.activeElement === callKey ? () => this.#call() : () => callKey.focus();
  }

  close() {
    clearTimeout(this.#typing);
  }

  /** The latest of its kind. @template {EchecCommand["type"]} Type @param {Type} type */
  #pending(type) {
    const sent = this.table.pending.filter((command) => command.type === type && command.round === this.number);
    return /** @type {Extract<EchecCommand, {type: Type}> | undefined} */ (sent.at(-1));
  }

  #save() {
    const { cursor, history } = this.hands;
    if (cursor !== this.#savedCursor) this.table.remember("hands", { round: this.number, cursor, history });
    this.#savedCursor = cursor;
  }

  /** A refusal shows beside the grid, on the tiles that it is about. @param {EchecCommand} command */
  async #send(command) {
    try {
      await this.table.send(command);
      return true;
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      if (["round-over", "match-over"].includes(error.code)) return false;
      const tone = error.code === "no-hint" ? undefined : "wrong";
      this.hands.say({ text: error.message, cells: error.where.cells, tone });
      if (tone) sound(tone);
      return false;
    }
  }

  /** @param {import("./cells.js").Grid} grid */
  #lay(grid) {
    this.news.unmark();
    clearTimeout(this.#typing);
    this.#typing = setTimeout(() => {
      this.#typing = 0;
      redraw();
    }, TYPING_PAUSE);
    return this.#send({ type: "lay", round: this.number, grid }).then(redraw);
  }

  async #call() {
    if (this.#pending("call")) return;
    if (this.#hasJustDrawn && this.hands.rack) return this.#startAfresh();
    const { draw, pile } = this.table.view;
    const { cursor } = this.hands;
    const stood = await this.#send({ type: "call", round: this.number, draw });
    if (stood && pile > 0 && this.hands.cursor === cursor) this.#startAfresh();
  }

  /** In a crossword the next line starts from a tile, which only the player can choose. */
  #startAfresh() {
    if (!this.table.view.rules.crossword) this.hands.newLine();
  }

  #toggleStuck() {
    const { draw, pile, players } = this.table.view;
    const send = () => this.#send({ type: "stuck", round: this.number, draw, stuck: !this.#isStuck });
    const isLast = rivalsOf(this.table).every((seat) => players[seat].stuck || players[seat].left);
    if (this.#hasJustDrawn || (this.#pending("stuck") && isLast)) return;
    if (pile > 0 || !isLast || this.#isStuck) return send();
    confirmFirst(
      _("End the round?"),
      _("The pile is empty. The tiles that you have not laid will count."),
      _("End it"),
      send,
    );
  }

  #askHint() {
    this.hands.remark = null;
    return this.#send({ type: "hint", round: this.number });
  }

  /** In practice, the referee's word on the lines that still lie as it saw them. */
  #verdicts() {
    const { cells, line, rack } = this.hands;
    const lying = linesOf(cells).map((cellsOfLine) => `${cellsOfLine} ${facesAt(cells, cellsOfLine)}`);
    const isUnderWay = (/** @type {EchecVerdict} */ verdict) =>
      !verdict.true && `${verdict.cells}` === `${line}` && rack !== "" && (this.#typing > 0 || !verdict.reads);
    return this.table.view.lines.filter(
      (verdict) => lying.includes(`${verdict.cells} ${verdict.faces}`) && !isUnderWay(verdict),
    );
  }

  /** The hint, or the verdict that matters most. @param {EchecVerdict[]} verdicts @returns {Remark | null} */
  #coaching(verdicts) {
    const { hint } = this.table.view;
    const here = verdicts.find(({ cells }) => `${cells}` === `${this.hands.line}`);
    const verdict = here?.true === false ? here : verdicts.find((other) => !other.true);
    const text = hint?.message ?? (verdict ?? here)?.message ?? "";
    if (text && text !== this.#told) announce(text);
    this.#told = text;
    if (hint) return { text };
    return verdict ? { text, tone: "wrong" } : null;
  }

  #prompt() {
    const { pile, players, squares, draw } = this.table.view;
    const { cells, rack, cursor } = this.hands;
    const rivals = rivalsOf(this.table).map((seat) => players[seat]);
    if (this.#isStuck)
      return pile > 0 ? _("When all are stuck, everybody draws.") : _("When all are stuck, the round ends.");
    if (!rack && pile > 0) return _("All laid? Call “3 pions!”");
    if (!rack) return this.me.signs ? _("Lay your blue signs too.") : _("Check your lines, then call!");
    if (rivals.length > 0 && rivals.every(({ stuck, left }) => stuck || left))
      return _("The others are stuck. Are you?");
    if (this.hands.line.length === 0 && squares.includes(cursor.cell))
      return helpOn(this.table.card, "coloured-squares");
    if (draw === 2 && this.me.card !== null) return helpOn(this.table.card, "bonus-cards");
    if (filled(cells).length === 0) return _("Tap your tiles to lay a true line, such as 1 + 2 = 3 or 4 < 57.");
    if (this.table.view.rules.crossword) return _("Tap a laid tile to start a line that crosses it.");
    return pile > 0 ? _("Tap ↵ for a new line, or a line to change it.") : _("Last tiles! Lay the blue signs too.");
  }

  #hintKey() {
    const { hands } = this;
    const { grid, take_back: marked = [] } = this.table.view.hint ?? {};
    if (!grid || this.#pending("lay")) return null;
    const layIt = () => {
      const [before, after] = [hands.cells, cellsOf(grid)];
      hands.change(after);
      hands.newLine();
      if (filled(before).some((cell) => before[cell] !== after[cell] && !marked.includes(cell)))
        hands.say({ text: _("I moved some of your tiles. Undo puts them back.") });
    };
    return h("div.ec-tools", null, h("button.key", { onclick: layIt }, icon("hint"), _("Lay it for me")));
  }

  #askHintKey() {
    const props = { onclick: () => this.#askHint(), "aria-label": _("Hint"), title: _("Hint") };
    return this.table.view.practice && h("button.key.ec-small", props, icon("hint"));
  }

  #stuckKey() {
    return h(
      "button.key.ec-stuck",
      { onclick: () => this.#toggleStuck(), "aria-pressed": this.#isStuck },
      _("I’m stuck"),
    );
  }

  #callKey() {
    const { pile } = this.table.view;
    const isReady = !this.hands.rack && (pile > 0 || !this.me.signs);
    return h(
      "button.key.ec-call",
      { onclick: () => this.#call(), class: { go: isReady, final: pile === 0 } },
      h("b", null, pile > 0 ? _("3 pions!") : _("Échec aux Maths!")),
      pile > 0 && h("span", null, ngettext("{count} in the pile", "{count} in the pile", pile)),
    );
  }
}
