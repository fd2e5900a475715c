/**
 * What a player knows, and what they have played. A phone shows one part at a time, and a wide screen all three.
 *
 * @typedef {import("../../core/device.js").Player} Player
 * @typedef {import("../../core/types.js").Progress} Progress
 */

import { get, post } from "../../core/api.js";
import { today } from "../../core/dates.js";
import { cards, choosePlayer, currentPlayer, device, playerYear, refreshDevice } from "../../core/device.js";
import { h, useStyle } from "../../core/dom.js";
import { _ } from "../../core/i18n.js";
import { reopen, rewriteAddress } from "../../core/router.js";
import { firstOfEachBox } from "../../games/index.js";
import { picture } from "../../games/pictures.js";
import { icon } from "../../ui/icons.js";
import { page } from "../../ui/page.js";
import { factsPart } from "./facts.js";
import { fileKeys } from "./files.js";
import { gamesPart } from "./history.js";
import { skillsPart } from "./skills.js";

await useStyle(import.meta.url, "./progress.css");

/** @type {import("../../core/router.js").Opener} */
export async function open(parts, query) {
  if (parts.length > 0) return (await import("./game.js")).open(parts, query);
  if (query.has("ticket")) {
    choosePlayer(await post("/api/progress/claim", { ticket: query.get("ticket") }));
    rewriteAddress("/progress");
  }
  await refreshDevice();
  const player = currentPlayer();
  /** @type {Progress | undefined} */
  const progress = player && (await get(`/api/players/${player.id}/progress`, { day: today() }));
  const drawParts = progress?.finished || progress?.answers ? threeParts(progress, query.get("show")) : null;
  const draw = () =>
    page(
      { title: _("Progress"), layout: drawParts ? "wide" : "slim" },
      playerChooser(),
      drawParts?.() ?? nothingYet(),
      fileKeys(player, Boolean(drawParts)),
    );
  return { draw };
}

/** The address says which part is shown, so that Back returns to it. @param {Progress} progress @param {string | null} asked */
function threeParts(progress, asked) {
  const parts = [
    { id: "skills", title: () => _("Skills"), draw: skillsPart(progress) },
    { id: "tables", title: () => _("Tables"), draw: factsPart(progress) },
    { id: "games", title: () => _("Games"), draw: gamesPart(progress) },
  ];
  let shown = parts.find(({ id }) => id === asked) ?? parts[progress.skills.some(({ tried }) => tried > 0) ? 0 : 2];
  const tab = (/** @type {typeof shown} */ part) => {
    const onclick = () => {
      shown = part;
      rewriteAddress(`/progress?show=${part.id}`);
    };
    return h("button", { "aria-pressed": part === shown, onclick }, part.title());
  };
  const section = (/** @type {typeof shown} */ part) =>
    h("section.stack", { class: { shown: part === shown } }, h("h2", null, part.title()), part.draw());
  return () => [h("div.progress-tabs", null, parts.map(tab)), h("div.progress-parts", null, parts.map(section))];
}

function playerChooser() {
  const pill = (/** @type {Player} */ player) => {
    const onclick = () => {
      choosePlayer(player);
      return reopen();
    };
    const props = { "aria-pressed": player.id === currentPlayer()?.id, onclick };
    return h("button.pill", props, icon("person"), h("span.clipped", null, player.name));
  };
  const props = { role: "group", "aria-label": _("Players") };
  return device.players.length > 0 && h("div.wrap.progress-players", props, device.players.map(pill));
}

function nothingYet() {
  return h(
    "section.stack.loose",
    null,
    h(
      "div.slate.stack.centred.progress-empty",
      null,
      h(
        "div.row",
        null,
        firstOfEachBox(cards).map(({ id }) => picture(id)),
      ),
      h("h2", null, _("Your slate is still clean")),
      h("p.soft", null, _("Play a little: your skills, your tables and your records will show here.")),
    ),
    h("a.key.go.large", { href: playerYear() ? "/path" : "/welcome" }, icon("play"), _("Let's go!")),
  );
}
