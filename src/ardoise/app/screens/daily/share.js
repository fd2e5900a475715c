/**
 * A result as a few lines to send: a score, a time and the way to the puzzle, never a die, a tile or an answer.
 *
 * @import {Day, Try} from "../../core/types.js"
 */

import { dateText } from "../../core/dates.js";
import { cardOf, publicLink } from "../../core/device.js";
import { h } from "../../core/dom.js";
import { _, minutesAndSeconds, ngettext } from "../../core/i18n.js";
import { openDialog } from "../../ui/dialog.js";
import { levelName } from "../../ui/house-rules.js";
import { icon } from "../../ui/icons.js";
import { copy, sharePuzzle } from "../../ui/share.js";
import { finishedOf, loadDay, streakText, titleOf } from "./day.js";

/** Where the lowest score wins, it says so. @param {{game: string, score: number, enigma?: boolean}} result */
export function scoreText({ game, score, enigma }) {
  const { lowest_wins } = cardOf(game);
  if (enigma) return (lowest_wins ? score === 0 : score > 0) ? _("Solved") : _("Not solved");
  return lowest_wins
    ? ngettext("{count} point left", "{count} points left", score)
    : ngettext("{count} point", "{count} points", score);
}

/** @param {Try} enigma */
export const levelOf = ({ game, level }) => levelName(cardOf(game), level);

/** @param {Try} result A finished one. */
export function resultText({ game, enigma, solved, score, milliseconds, helped }) {
  if (enigma && !solved) return _("Not solved");
  const parts = [
    enigma ? _("Solved") : scoreText({ game, score: score ?? 0 }),
    minutesAndSeconds(milliseconds ?? 0),
    helped && _("with help"),
  ];
  return parts.filter(Boolean).join(" · ");
}

/** @param {Day} day @param {Try} result */
function sharedText({ day, year, streak }, result) {
  const { code, enigma, solved, late } = result;
  const lines = [
    ["Ardoise", dateText(day, { dateStyle: "long" }), year].filter(Boolean).join(" · "),
    enigma ? `${titleOf(result)} · ${levelOf(result)}` : titleOf(result),
    `${enigma && !solved ? "⬜" : "🟩"} ${resultText(result)}`,
    !late && streak.days > 1 && `🔥 ${streakText(streak.days)}`,
    code && (publicLink(`/p/${code}?daily=${day}`) || _("Code: {code}", { code })),
  ];
  return lines.filter(Boolean).join("\n");
}

/** @param {Day} day @param {Try} result */
export function shareTry(day, result) {
  const text = sharedText(day, result);
  openDialog(_("Share my result"), () => [
    h("p.slate.daily-shared", null, text),
    h("small", null, _("It gives nothing away: your friends can still play.")),
    h("button.key.go", { onclick: () => copy(text) }, icon("share"), _("Copy my result")),
  ]);
}

/** From a review. On a shared device it may be another player's, who then has only the puzzle to pass on.
 * @param {string} date @param {string} code */
export async function shareReviewed(date, code) {
  const day = await loadDay(date);
  const result = finishedOf(day).find((each) => each.code === code);
  return result ? shareTry(day, result) : sharePuzzle(code);
}
