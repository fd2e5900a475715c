/** For a room's host: the results of each of its matches, and the marking report where the game has one. */

import { download, get, Refused } from "../../core/api.js";
import { cardOf } from "../../core/device.js";
import { h } from "../../core/dom.js";
import { _, number } from "../../core/i18n.js";
import { go } from "../../core/router.js";
import { stayIn } from "../../screens/room/staying.js";
import { menu } from "../../ui/fields.js";
import { icon } from "../../ui/icons.js";
import { page } from "../../ui/page.js";
import { exportKeys } from "./export-keys.js";
import { reportView } from "./report.js";

/** @typedef {import("../../core/types.js").RoomResults} RoomResults */

/** @param {string} code @param {URLSearchParams} query @returns {Promise<import("../../core/router.js").Screen>} */
export async function roomResults(code, query) {
  const room = encodeURIComponent(code);
  const content = await results(room, query).catch((error) => {
    if (!(error instanceof Refused && error.code === "not-started")) throw error;
    return () => nothingYet();
  });
  const draw = () => page({ title: _("The class's results"), back: `/room/${room}`, layout: "wide" }, content());
  return { draw, close: stayIn(code) };
}

/** @param {string} room @param {URLSearchParams} query */
async function results(room, query) {
  const { matches, match, game, scores } = await get(`/api/rooms/${room}/results`, { match: query.get("match") });
  const marks = /** @type {const} */ (`/api/rooms/${room}/marks?match=${match}`);
  const isMarked = scores.length > 0 && cardOf(game).offers.includes("mark");
  const report = isMarked ? await get(marks, { round: query.get("round") }) : null;
  /** @param {string} label @param {[number, string][]} options @param {number} chosen @param {string} asking */
  const chooser = (label, options, chosen, asking) => {
    const choose = async (/** @type {number} */ value) => {
      await go(`/mark?room=${room}&${asking}=${value}`, { replace: true });
      /** @type {HTMLElement | null} */ (document.querySelector(`[data-asks="${label}"] select`))?.focus();
    };
    return options.length > 1 && h("div.grow", { "data-asks": label }, menu(label, options, chosen, choose));
  };
  /** @type {[number, string][]} */
  const games = matches.map((each) => [each.match, `${each.match}. ${cardOf(each.game).title}`]);
  /** @type {[number, string][]} */
  const rounds = Array.from({ length: report?.rounds ?? 0 }, (_round, index) => [index + 1, roundName(index + 1)]);
  const round = report?.round ?? 1;
  const keys = exportKeys((format, name) => download(`${marks}&round=${round}&format=${format}`, name));
  const drawReport = report && reportView(report, keys, roundName(round));
  return () => [
    (games.length > 1 || rounds.length > 1) &&
      h(
        "div.row.mark-rounds",
        null,
        chooser(_("Game"), games, match, "match"),
        chooser(_("Round"), rounds, round, `match=${match}&round`),
      ),
    drawReport?.(),
    scores.length > 0 ? ranking(scores) : nothingYet(),
  ];
}

const roundName = (/** @type {number} */ round) => _("Round {number}", { number: round });

const nothingYet = () => h("div.middle", null, h("p.note", null, _("Results come at the end of a round.")));

/** @param {RoomResults["scores"]} scores */
function ranking(scores) {
  const line = (/** @type {RoomResults["scores"][0]} */ { name, score, won }) =>
    h(
      "li.card",
      null,
      h("span.place", null, scores.findIndex((other) => other.score === score) + 1),
      h("b.grow.clipped", null, name),
      won && scores.length > 1 && h("span", { role: "img", "aria-label": _("Winner") }, icon("trophy")),
      h("b.total", null, number(score)),
    );
  return h("section.stack", null, h("h2", null, _("Scores of the game")), h("ol.scores", null, scores.map(line)));
}
