/** A player's answers during a round, and how far the others have got. */

import { h } from "../../core/dom.js";
import { _, ngettext, signed } from "../../core/i18n.js";
import { once } from "../../core/stray-taps.js";
import { openDialog } from "../../ui/dialog.js";
import { icon, iconButton } from "../../ui/icons.js";
import { announce } from "../../ui/notices.js";
import { avatar } from "../../ui/scores.js";
import { verdictMark } from "../../ui/verdicts.js";
import { scoresEachAnswer } from "./board.js";
import { tidied } from "./calculation.js";

/** @import {DiceLineView} from "../../core/types.js" */
/** @import {Table} from "./play.js" */

/** An answer on its way to the server has only its text.
 * @typedef {Pick<DiceLineView, "text"> & Partial<DiceLineView>} Line */

const RIVALS_SHOWN = 3;

/** What the server holds, and what is still on its way to it. @param {Table} table @returns {Line[]} */
function lines({ view, pending }) {
  const mine = pending.filter(({ round }) => round === view.round);
  const struck = mine.flatMap((command) => (command.type === "strike" ? command.answer : []));
  const held = (view.me?.sheet ?? []).filter(({ id }) => !struck.includes(id));
  const sent = mine.flatMap((command) => (command.type === "answer" ? { text: command.text } : []));
  return [...held, ...sent.filter(({ text }) => !held.some((line) => line.text === text))];
}

/** @param {Line} line */
const shown = ({ shown, text }) => shown || tidied(text);

/** Every answer, latest first. @param {Table} table */
export function answerList(table) {
  const strike = (/** @type {Line} */ line, /** @type {number} */ answer) => {
    announce(_("Struck out: {answer}", { answer: shown(line) }));
    return once(table.send({ type: "strike", round: table.view.round, answer }));
  };
  const mayStrike = table.view.hidden && table.view.me?.status === "playing";
  const withPoints = table.view.board && scoresEachAnswer(table.view.board);
  const item = (/** @type {Line} */ { id, ...line }) =>
    h(
      "li.card.dice-line",
      { key: line.text + (line.verdict ? id : "") },
      line.verdict && verdictMark(line.verdict),
      h("b.grow", null, shown(line)),
      id === undefined && h("small", null, _("sending…")),
      typeof line.points === "number" && withPoints && h("span", null, signed(line.points)),
      mayStrike &&
        id !== undefined &&
        iconButton("bin", _("Strike out {answer}", { answer: shown(line) }), () => strike(line, id)),
    );
  const all = lines(table).reverse();
  if (all.length === 0) return h("p.soft.centred", null, _("Your answers will show here."));
  return h("ul.stack", { "aria-label": _("Your answers") }, all.map(item));
}

/** The same in one line, for a phone. @param {Table} table */
export function answerStrip(table) {
  const all = lines(table);
  const open = () => openDialog(_("Your answers"), () => answerList(table));
  const count = ngettext("{count} answer", "{count} answers", all.length);
  const latest = all.at(-1);
  return h(
    "div.dice-strip",
    null,
    latest &&
      h(
        "button.pill",
        { onclick: open },
        latest.verdict && verdictMark(latest.verdict),
        h("span.clipped", null, shown(latest)),
        h("small", null, count),
        icon("forward"),
      ),
    rivals(table),
  );
}

/** The rivals who are furthest on. @param {Table} table */
function rivals(table) {
  const seats = table.view.seats.map((state, seat) => ({ ...state, seat }));
  const racing = seats.filter(({ seat, status }) => seat !== table.seat && ["playing", "done"].includes(status));
  const ahead = racing.sort((a, b) => b.progress - a.progress).slice(0, RIVALS_SHOWN);
  const rival = (/** @type {(typeof seats)[0]} */ { seat, progress, status }) => {
    const name = `${table.nameOf(seat)}, ${progressText(table, seat)}`;
    const count = h("b.pop", { key: progress }, status === "done" ? icon("flag") : progress);
    return h(
      "span",
      { key: seat, role: "img", "aria-label": name, title: name },
      avatar(table.room.seats[seat], seat),
      count,
    );
  };
  return h("span.dice-rivals", null, ahead.map(rival));
}

/** @param {Table} table @param {number} seat */
export function progressText({ view }, seat) {
  const { status, progress } = view.seats[seat];
  if (status === "next-round") return _("plays from the next round");
  if (status === "waiting") return _("has yet to play");
  const count = ngettext("{count} answer", "{count} answers", progress);
  return status === "done" ? _("{answers}, finished", { answers: count }) : count;
}
