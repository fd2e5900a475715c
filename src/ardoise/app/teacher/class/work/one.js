/** One piece of work: who has done it, and every answer. */

import { deleteAt, get } from "../../../core/api.js";
import { dayInWords } from "../../../core/dates.js";
import { h } from "../../../core/dom.js";
import { _, ngettext, printSigns } from "../../../core/i18n.js";
import { act } from "../../../core/redraw.js";
import { go } from "../../../core/router.js";
import { once } from "../../../core/stray-taps.js";
import { classroomOf } from "../../../games/classroom.js";
import { workEmblem } from "../../../screens/work/cards.js";
import { firstTries, markName, markRow, markSign } from "../../../screens/work/marks.js";
import { closeDialog, openDialog } from "../../../ui/dialog.js";
import { icon } from "../../../ui/icons.js";
import { toast } from "../../../ui/notices.js";
import { verdictMark } from "../../../ui/verdicts.js";
import { sendHome } from "./send.js";
import { audienceOf, handedIn, whoIsMissing } from "./words.js";

/**
 * @import {PuzzleDone, WholeWork, WorkPuzzle} from "../../../core/types.js"
 * @import {Class, Pupil} from "../class.js"
 */

/** Pupils may be at work while this is on screen. */
const REFRESH = 20_000;

/** @type {import("../class.js").TabOpener} */
export async function open(taught, [id]) {
  const load = () => get(`/api/classes/${taught.id}/work/${id}`);
  let work = await load();
  const refresh = async () => {
    work = await load().catch(() => work);
  };
  const timer = setInterval(() => document.hidden || act(refresh), REFRESH);
  const draw = () => [
    heading(taught, work),
    h(
      "ul.plain.work-rows",
      null,
      taught.pupils.filter(({ id }) => id in work.done).map((pupil) => row(pupil, work)),
    ),
    h(
      "p.wrap.work-legend",
      { "aria-hidden": true },
      /** @type {const} */ (["first", "found", "missed", "to-do"]).map((mark) =>
        h("span.row", null, markSign(mark), markName(mark)),
      ),
    ),
  ];
  return { draw, close: () => clearInterval(timer) };
}

/** @param {Class} taught @param {WholeWork} work */
function heading(taught, work) {
  const { title, day, count } = work;
  const facts = [
    day && dayInWords(day),
    audienceOf(taught, work),
    ngettext("{count} puzzle", "{count} puzzles", count),
  ];
  const showPuzzles = () => openDialog(title, () => work.puzzles.map((puzzle) => drawPuzzle(puzzle)));
  return h(
    "section.slate.work-heading",
    null,
    h(
      "div.row.grow",
      null,
      workEmblem(work),
      h("div", null, h("h2", null, title), h("small", null, facts.filter(Boolean).join(" · "))),
    ),
    h("div.grow", null, h("b", null, handedIn(work)), h("small", null, whoIsMissing(taught, work))),
    h(
      "div.keys.wrapping",
      null,
      h("button.key.go", { onclick: () => sendHome(taught, work) }, icon("share"), _("Send home")),
      h("button.key", { onclick: showPuzzles }, _("Puzzles")),
      h("button.key", { onclick: () => askToWithdraw(taught, work) }, _("Withdraw")),
    ),
  );
}

/** @param {Pupil} pupil @param {WholeWork} work */
function row({ id, label }, work) {
  const done = work.done[id];
  const marks = done.map(({ mark }) => mark);
  const isFinished = !work.missing.includes(id);
  const hasBegun = marks.some((mark) => mark !== "to-do");
  const onclick = () => openDialog(label, () => work.puzzles.map((puzzle, place) => drawPuzzle(puzzle, done[place])));
  const state = isFinished
    ? _("{unaided} of {aim} at the first try", { unaided: firstTries(marks), aim: work.count })
    : hasBegun
      ? _("Under way")
      : _("Not begun");
  return h(
    "li",
    { key: id },
    h(
      "button.card",
      { onclick, class: { waiting: !isFinished } },
      h("span.grow", null, h("b.clipped", null, label), h("small", null, state)),
      markRow(marks),
    ),
  );
}

/** @param {WorkPuzzle} puzzle @param {PuzzleDone} [done] */
function drawPuzzle({ game, puzzle }, done) {
  const { picture, goal } = classroomOf(game).preview(game, puzzle);
  const line = (/** @type {PuzzleDone["answers"][number]} */ { text, right, hinted }) =>
    h(
      "li.row",
      null,
      verdictMark(right ? "right" : "wrong"),
      h("b", null, printSigns(text)),
      hinted && h("small", null, _("with a hint")),
    );
  return h(
    "div.card.work-puzzle",
    null,
    picture,
    h(
      "div.stack.grow",
      null,
      h("div.row", null, h("span.grow", null, goal), done && markSign(done.mark)),
      done && h("ul.plain", null, done.answers.map(line)),
    ),
  );
}

/** @param {Class} taught @param {WholeWork} work */
function askToWithdraw(taught, { id, period }) {
  const withdraw = async (/** @type {boolean} */ following) => {
    await deleteAt(`/api/classes/${taught.id}/work/${id}?following=${following}`);
    await go(`/class/${taught.id}/work`, { replace: true });
    toast(_("The work is withdrawn."));
  };
  openDialog(_("Withdraw this work?"), () => [
    h(
      "p",
      null,
      _(
        "It leaves your pupils' home page, and no more hand-ins are taken. The answers already given stay in their record.",
      ),
    ),
    h("button.key.danger", { onclick: () => once(withdraw(false)) }, period ? _("Withdraw this day") : _("Withdraw")),
    period && h("button.key.danger", { onclick: () => once(withdraw(true)) }, _("Withdraw it and the days after")),
    h("button.key", { onclick: closeDialog }, _("Cancel")),
  ]);
}
