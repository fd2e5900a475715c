/** A pupil's card, scanned or typed: this device now has that pupil, and greets them. */

import { post, Refused } from "../core/api.js";
import { currentPlayer, isTablet, refreshDevice } from "../core/device.js";
import { h } from "../core/dom.js";
import { edition } from "../core/edition.js";
import { _ } from "../core/i18n.js";
import { go, rewriteAddress } from "../core/router.js";
import { beginTurn } from "../core/tablet.js";
import { icon } from "../ui/icons.js";
import { page } from "../ui/page.js";
import { snail } from "../ui/snail.js";

/** @param {string} card @returns {Promise<string>} Where to go next. */
export async function showCard(card) {
  try {
    const pupil = await post("/api/cards", { card });
    await refreshDevice();
    beginTurn(pupil);
    return "/card";
  } catch (error) {
    // With no server the class is in its teacher's browser, and a card only says whose homework this is.
    if (edition.hasServer || isTablet() || !(error instanceof Refused && error.code === "unknown-card")) throw error;
    return `/work/card/${card}`;
  }
}

/** @type {import("../core/router.js").Opener} */
export async function open([card]) {
  const pupil = currentPlayer();
  if (!card && pupil?.class_id) return { draw: () => greeting(pupil) };
  if (card) rewriteAddress("/");
  await go(card ? await showCard(card) : "/", { replace: true });
  return { draw: () => null };
}

/** @param {{name: string}} pupil */
const greeting = (pupil) =>
  page(
    { title: _("Your card") },
    h(
      "section.slate.stack.greeting",
      null,
      h("div.mascot", null, snail("cheering")),
      h("h2.whole", null, _("Hello, {name}!", pupil)),
      !isTablet() && h("p.soft", null, _("This device knows you now. Your teacher sees what you do in Ardoise.")),
    ),
    h("button.key.go.large", { onclick: () => go("/", { replace: true }) }, icon("play"), _("Let's go!")),
  );
