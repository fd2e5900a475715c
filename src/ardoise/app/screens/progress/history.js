/**
 * A player's games: streak, scores, records and past games.
 *
 * @typedef {import("../../core/device.js").Player} Player
 * @typedef {import("../../core/types.js").PastGame} PastGame
 * @typedef {import("../../core/types.js").Progress} Progress
 */

import { get } from "../../core/api.js";
import { dateText } from "../../core/dates.js";
import { cardOf } from "../../core/device.js";
import { h } from "../../core/dom.js";
import { _, minutesAndSeconds, ngettext } from "../../core/i18n.js";
import { picture } from "../../games/pictures.js";
import { inWords, levelName, YEARS } from "../../ui/house-rules.js";
import { icon } from "../../ui/icons.js";
import { titleOf } from "../daily/day.js";
import { scoreText } from "../daily/share.js";
import { scoresPlot } from "./scores.js";

const RECORDS_AT_FIRST = 2;
const GAMES_AT_FIRST = 3;
const GAMES_AT_ONCE = 15;

/** @param {Progress} progress */
export function gamesPart(progress) {
  const parts = progress.finished > 0 ? [scoresPlot(progress.scores), records(progress), pastGames(progress)] : [];
  return () => [figures(progress), parts.map((part) => part())];
}

/** @param {Progress} progress */
function figures({ finished, streak }) {
  const figure = (/** @type {import("../../ui/icons.js").IconName} */ name, /** @type {number} */ count, label = "") =>
    h("li.card", null, h("b", null, icon(name), count), h("small", null, label));
  return h(
    "ul.plain.progress-figures",
    null,
    // Only daily puzzles make a streak, and "0 days" would puzzle a child who has just played.
    streak.best > 0 && [
      figure("flame", streak.days, ngettext("day in a row", "days in a row", streak.days)),
      figure("calendar", streak.best, _("longest streak")),
    ],
    figure("dice", finished, ngettext("game played", "games played", finished)),
  );
}

/** @param {Progress} progress */
function records({ records: held, player }) {
  const latestFirst = [...held].sort((a, b) => b.finished - a.finished);
  const line = (/** @type {PastGame} */ game) => gameLine(player, game, recordText(game), true);
  let showsAll = held.length <= RECORDS_AT_FIRST + 1;
  const showAll = () => {
    showsAll = true;
  };
  return () =>
    h(
      "section.stack",
      null,
      h("h3", null, _("Records")),
      held.length === 0 && h("p.soft", null, _("No record yet. Finish a new game without a hint to set one.")),
      h("ul.stack", null, (showsAll ? held : latestFirst.slice(0, RECORDS_AT_FIRST)).map(line)),
      !showsAll && h("button.key", { onclick: showAll }, icon("down"), _("All my records")),
    );
}

/** What a record was set under, from a text such as "level=easy,rounds=3". @param {PastGame} game */
function recordText({ game, record, milliseconds }) {
  const part = (/** @type {string} */ text) => {
    const [name, value] = text.split("=");
    if (name === "level") return levelName(cardOf(game), value);
    if (name === "year") return YEARS.find((year) => year.toLowerCase() === value);
    if (name === "practice") return _("Practice");
    if (name === "players") return ngettext("{count} player", "{count} players", Number(value));
    const option = cardOf(game).options.find((each) => each.name === name);
    if (!option || value === undefined) return null;
    const read = option.kind === "switch" ? value === "true" : option.kind === "number" ? Number(value) : value;
    return _("{rule}: {value}", { rule: option.label, value: inWords(option, read) });
  };
  return [...(record ?? "").split(",").map(part), minutesAndSeconds(milliseconds)].filter(Boolean).join("\u00a0· ");
}

/** @param {Progress} progress */
function pastGames({ games, finished, player }) {
  let shown = GAMES_AT_FIRST;
  const showMore = async () => {
    const skip = games.length;
    if (skip < shown + GAMES_AT_ONCE && skip < finished) {
      games.splice(skip, Infinity, ...(await get(`/api/players/${player.id}/games`, { skip })).games);
    }
    shown += GAMES_AT_ONCE;
  };
  const line = (/** @type {PastGame} */ game) => {
    const when = dateText(game.finished, { day: "numeric", month: "short", hour: "2-digit", minute: "2-digit" });
    return gameLine(player, game, game.daily ? `${when} · ${_("Daily puzzle")}` : when);
  };
  return () =>
    h(
      "section.stack",
      null,
      h("h3", null, _("Past games")),
      h("ul.stack", null, games.slice(0, shown).map(line)),
      shown < finished && h("button.key", { onclick: showMore }, icon("down"), _("Older games")),
    );
}

/** @param {Player} player @param {PastGame} game @param {string} detail */
function gameLine(player, game, detail, isRecord = false) {
  return h(
    "li",
    { key: game.match },
    h(
      "a.card.game-card.progress-game",
      { href: `/progress/${player.id}/${game.match}` },
      picture(game.game),
      h("b", null, titleOf(game)),
      h("span.progress-score", null, isRecord && icon("trophy"), scoreText(game)),
      h("small", null, detail),
    ),
  );
}
