/** A day's result as a few lines to send: scores and times, never a die, a target or a code. */

import { cardOf, publicLink } from "../../core/device.js";
import { h } from "../../core/dom.js";
import { _, minutesAndSeconds, ngettext } from "../../core/i18n.js";
import { openDialog } from "../../ui/dialog.js";
import { icon } from "../../ui/icons.js";
import { copy } from "../../ui/share.js";
import { dateText, finishedOf, loadDay, streakText } from "./day.js";

/** Where the lowest score wins, it says so. @param {{game: string, score: number}} result */
export function scoreText({ game, score }) {
  return cardOf(game).lowest_wins
    ? ngettext("{count} point left", "{count} points left", score)
    : ngettext("{count} point", "{count} points", score);
}

/** @param {import("../../core/types.js").Try} result A finished one. */
export function resultText({ game, score, milliseconds, helped }) {
  const parts = [
    scoreText({ game, score: score ?? 0 }),
    minutesAndSeconds(milliseconds ?? 0),
    helped && _("with help"),
  ];
  return parts.filter(Boolean).join(" · ");
}

/** @param {import("../../core/types.js").Day} day */
function sharedText(day) {
  const lines = [
    `Ardoise · ${dateText(day.day, { dateStyle: "long" })}`,
    day.puzzles.map(({ status }) => (status === "finished" ? "🟩" : "⬜")).join(""),
    ...finishedOf(day).map((result) => `${cardOf(result.game).title} · ${resultText(result)}`),
    day.streak.days > 1 && `🔥 ${streakText(day.streak.days)}`,
    publicLink("/daily"),
  ];
  return lines.filter(Boolean).join("\n");
}

/** @param {string} date */
export async function shareDay(date) {
  const text = sharedText(await loadDay(date));
  openDialog(_("Share my result"), () => [
    h("p.slate.daily-shared", null, text),
    h("small", null, _("It gives nothing away: your friends can still play.")),
    h("button.key.go", { onclick: () => copy(text) }, icon("share"), _("Copy my result")),
  ]);
}
