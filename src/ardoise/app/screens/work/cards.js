/** A player's work as cards: the first few on Home, and all of them on their own page. */

import { get, post } from "../../core/api.js";
import { dateText, dayInWords, today } from "../../core/dates.js";
import { currentPlayer } from "../../core/device.js";
import { h, useStyle } from "../../core/dom.js";
import { _, ngettext } from "../../core/i18n.js";
import { go } from "../../core/router.js";
import { recall, remember } from "../../core/storage.js";
import { once } from "../../core/stray-taps.js";
import { icon } from "../../ui/icons.js";
import { emblem } from "../path/journey.js";

/** @import {OwnWork} from "../../core/types.js" */

await useStyle(import.meta.url, "./cards.css");

const MOST_ON_HOME = 2;

/** The work by link that a player says was handed in. Null until they have had any.
 * @param {string} player @returns {string[] | null} */
const sentBy = (player) => recall(`homework:${player}`, null);

/** @param {string} player */
export const hasHomework = (player) => sentBy(player) !== null;

/** @param {string} player @param {string} [work] */
export function noteHomework(player, work) {
  remember(`homework:${player}`, [...(sentBy(player) ?? []), ...(work ? [work] : [])].slice(-100));
}

/** @returns {Promise<OwnWork[]>} */
export async function loadWork() {
  const player = currentPlayer();
  return player ? (await get(`/api/players/${player.id}/work`, { today: today() })).work : [];
}

/** Most players have none, and Home need not wake the code that would say so. */
export async function loadWorkForHome() {
  const player = currentPlayer();
  return player && (player.class_id || sentBy(player.id)) ? loadWork() : [];
}

/** @param {string} player @param {string} work @param {{replace?: boolean}} [options] */
export async function playWork(player, work, options) {
  const { room } = await post(`/api/players/${player}/work/${work}`);
  await go(room ? `/room/${room}` : "/work", options);
}

/** @param {{badge: string | null, game: string}} work */
export const workEmblem = ({ badge, game }) => emblem({ kind: badge ? "puzzles" : "round", game, badge });

/** @param {OwnWork} work */
const awaitsHandIn = ({ id, urgency, by_link }) =>
  urgency === "finished" && by_link && !sentBy(currentPlayer()?.id ?? "")?.includes(id);

/** @param {OwnWork[]} all */
export function homeWork(all) {
  const pressing = [...all.filter(awaitsHandIn), ...all.filter(({ urgency }) => urgency !== "finished")];
  const more = pressing.length - MOST_ON_HOME;
  const isAllDone = pressing.length === 0 && all.length > 0;
  const words = isAllDone ? _("All your work is done") : ngettext("{count} more to do", "{count} more to do", more);
  return [
    pressing.slice(0, MOST_ON_HOME).map(workCard),
    (more > 0 || isAllDone) && h("a.pill.more-work", { href: "/work" }, icon(isAllDone ? "check" : "pencil"), words),
  ];
}

/** @param {OwnWork} work */
export function workCard(work) {
  const { id, title, reached, count, urgency, by_link } = work;
  const isFinished = urgency === "finished";
  const content = [
    workEmblem(work),
    h(
      "span.grow",
      null,
      h("b", null, heading(work)),
      h("small", null, `${title} · `, h("span.whole", null, _("{done} of {count}", { done: reached, count }))),
      !isFinished && h("span.work-bar", { style: { "--share": reached / count } }),
    ),
    isFinished ? h("span.mark.right", null, icon(by_link ? "share" : "check")) : icon("forward"),
  ];
  const props = { key: id, class: urgency };
  if (isFinished)
    return by_link
      ? h("a.card.work-card", { ...props, href: `/work/${id}` }, content)
      : h("div.card.work-card", props, content);
  return h(
    "button.card.work-card",
    { ...props, onclick: () => once(playWork(currentPlayer()?.id ?? "", id)) },
    content,
  );
}

/** @param {OwnWork} work */
function heading(work) {
  if (work.urgency === "finished") return awaitsHandIn(work) ? _("To hand in") : _("Work done");
  if (work.urgency === "late")
    return _("To catch up from {day}", { day: dateText(work.day ?? "", { weekday: "long", day: "numeric" }) });
  return work.urgency === "open" && work.day ? _("For {day}", { day: dayInWords(work.day) }) : _("For the class");
}
