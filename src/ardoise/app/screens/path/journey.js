/** What Home, the map and a stage's ending share: loading the path, starting a stage, and how a stage is shown. */

import { get, post } from "../../core/api.js";
import { currentPlayer, ensurePlayer } from "../../core/device.js";
import { h, useStyle } from "../../core/dom.js";
import { _, ngettext } from "../../core/i18n.js";
import { go } from "../../core/router.js";
import { picture } from "../../games/pictures.js";
import { icon } from "../../ui/icons.js";

/** @import {Spiral, Stone} from "../../core/types.js" */

await useStyle(import.meta.url, "./journey.css");

/** @param {string | null} [year] @returns {Promise<Spiral>} */
export const loadSpiral = (year) => get("/api/path", { player: currentPlayer()?.id, year });

/** @param {Pick<Stone, "year" | "number">} stage @param {{replace?: boolean}} [options] */
export async function playStage({ year, number }, options) {
  const { room } = await post(`/api/path/${year}-${number}`, { player: (await ensurePlayer()).id });
  await go(`/room/${room}`, options);
}

/** @param {Stone} stone */
export const stageTitle = ({ kind, title }) => (kind === "match" ? _("Match against the robot") : title);

/** What stands for a stage, for a child who does not read.
 * @param {Pick<Stone, "kind" | "game" | "badge">} stone */
export function emblem({ kind, game, badge }) {
  const face = kind === "puzzles" && h("i.die", { style: { "--letters": Math.max(2, [...`${badge}`].length) } }, badge);
  return h(
    "span.emblem",
    { "aria-hidden": true },
    face || picture(game),
    kind === "match" && h("span.robot", null, icon("bot")),
  );
}

const STAR = "m12 2.4 2.9 6.2 6.7.9-4.9 4.6 1.2 6.7L12 17.5l-5.9 3.3 1.2-6.7L2.4 9.5l6.7-.9z";

export const star = (isWon = true) =>
  h("svg.star", { class: { won: isWon }, viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: STAR }));

/** @param {number} count */
export const starsInWords = (count) => ngettext("{count} star", "{count} stars", count);

/** Three stars, of which so many are won. @param {number} count */
export const stars = (count) =>
  h(
    "span.stars",
    { role: "img", "aria-label": starsInWords(count) },
    [1, 2, 3].map((rank) => star(rank <= count)),
  );

/** Enter presses an ending's main key. @param {KeyboardEvent} event */
export function pressOnward(event) {
  const wayOn = event.key === "Enter" && document.querySelector(".stage-ending .onward");
  if (wayOn instanceof HTMLElement) wayOn.click();
  return Boolean(wayOn);
}
