/** The frame of a game's Learn page. */

import { cardOf, ensurePlayer } from "../core/device.js";
import { h } from "../core/dom.js";
import { _ } from "../core/i18n.js";
import { startGame } from "../core/start.js";
import { once } from "../core/stray-taps.js";
import { loadLearn } from "../games/index.js";
import { icon } from "../ui/icons.js";
import { page } from "../ui/page.js";
import { stayIn } from "./room/staying.js";
import { Choices } from "./setup/choices.js";

export const opensEarly = true;

/** @type {import("../core/router.js").Opener} */
export async function open([game], query) {
  const card = cardOf(game);
  const lesson = await (await loadLearn(card)).learn(card);
  const room = query.get("room");
  const back = room ? `/room/${encodeURIComponent(room)}` : `/play/${game}`;
  const practise = async () => {
    await ensurePlayer();
    const { level, year, rules } = new Choices(card).asked;
    return startGame({ game, level: level ?? (year ? null : "easy"), year, rules, practice: true });
  };
  const wayOn = room
    ? h("a.key.go.large", { href: back }, _("Back to the game"))
    : h("button.key.go.large", { onclick: () => once(practise()) }, icon("play"), _("Play"));
  const leave = stayIn(room);
  return {
    draw: () => page({ title: card.title, back }, lesson.draw(), wayOn),
    key: (event) => lesson.key?.(event),
    close() {
      leave();
      lesson.close?.();
    },
  };
}
