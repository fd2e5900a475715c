/** The boxes, the games left unfinished, and the doors to everything else. */

import { meanwhile } from "../../core/api.js";
import { cardOf, cards, currentPlayer, device, refreshDevice } from "../../core/device.js";
import { h } from "../../core/dom.js";
import { edition } from "../../core/edition.js";
import { _, language, listing } from "../../core/i18n.js";
import { BOXES } from "../../games/index.js";
import { picture } from "../../games/pictures.js";
import { icon, iconButton } from "../../ui/icons.js";
import { page } from "../../ui/page.js";
import { openSettings, switchLanguage } from "../../ui/settings.js";
import { backupReminder } from "../backup/reminder.js";
import { dailyCard, loadDay, unknownDay } from "../daily/day.js";
import { codeForm } from "./code-form.js";

/** @typedef {import("../../core/types.js").RecentRoom} RecentRoom */

const MOST_TO_RESUME = 3;

export const opensEarly = true;

/** @type {import("../../core/router.js").Opener} */
export async function open() {
  /** @type {import("../daily/day.js").Day | null} */
  let day = unknownDay();
  const load = async () => {
    await refreshDevice();
    // Home must open even when the device's date is absurd.
    day = await loadDay().catch(() => null);
  };
  await meanwhile(load());
  const joinByCode = codeForm();
  const draw = () =>
    page(
      { title: "Ardoise", back: null, layout: "wide", tools: tools() },
      h("div.home-top", null, hero(), joinByCode()),
      day && dailyCard(day),
      roomLinks(_("Carry on"), "play", ({ status }) => status !== "finished"),
      roomLinks(_("Your rooms"), "people", ({ status, open, host }) => status === "finished" && open && host),
      backupReminder(),
      h("div.boxes", null, BOXES.map(box)),
      doors(_("For the classroom"), [
        ["/projector", "projector", _("Projector")],
        ["/series", "calendar", _("Series")],
        ["/sheets", "print", _("Sheets to print")],
        ["/mark", "pencil", _("Marking")],
      ]),
      doors(_("And also"), [
        ["/referee", "scales", _("Referee and solver")],
        ["/progress", "chart", _("Progress")],
        ["/players", "people", _("Players")],
        ["/backup", "download", _("Backup")],
      ]),
      edition.drawNews(),
      h("small.centred", null, _("The games belong to their publishers. Ardoise is an independent project.")),
    );
  return { draw };
}

function tools() {
  const other = language === "fr" ? "en" : "fr";
  const otherName = other === "fr" ? "Français" : "English";
  const player = currentPlayer();
  return [
    player && h("a.pill", { href: "/players" }, icon("person"), h("span.clipped", null, player.name)),
    h("button.pill", { lang: other, onclick: () => switchLanguage(other) }, otherName),
    iconButton("settings", _("Settings"), openSettings),
  ];
}

function hero() {
  const letter = (/** @type {string} */ face, /** @type {number} */ index) =>
    h(
      "i.die",
      { class: { on: index === 0 }, style: { "--index": index, "--tilt": `${((index * 5) % 7) - 3}deg` } },
      face,
    );
  return h(
    "div.slate.hero",
    null,
    h("div.letters", { "aria-hidden": true }, [..."ARDOISE"].map(letter)),
    h("p.soft", null, _("Ten games to play with numbers")),
  );
}

/** @param {string} title @param {import("../../ui/icons.js").IconName} mark
 * @param {(room: RecentRoom) => boolean} belongs */
function roomLinks(title, mark, belongs) {
  // A host has no other way back to a room and its results.
  const recent = /** @type {RecentRoom[]} */ (device.rooms);
  const rooms = recent.filter(belongs).filter(({ open, host }, rank) => rank < MOST_TO_RESUME || (open && host));
  const link = (/** @type {RecentRoom} */ { code, game, names, open }) =>
    h(
      "a.card.game-card.resume",
      { href: `/room/${code}` },
      picture(game),
      h(
        "span.grow",
        null,
        h("b.clipped", null, cardOf(game).title),
        h("small.clipped", null, open ? _("Room {code}", { code }) : listing(names)),
      ),
      icon(mark),
    );
  return rooms.length > 0 && h("section.stack", null, h("h2", null, title), h("div.games", null, rooms.map(link)));
}

/** @param {(typeof BOXES)[number]} box */
function box({ id, title, line }) {
  const link = (/** @type {import("../../core/device.js").Card} */ card) =>
    h(
      "a.card.game-card",
      { href: `/play/${card.id}` },
      picture(card.id),
      h("span.grow", null, h("b", null, card.title), h("small", null, card.line)),
    );
  return h(
    "section.box.stack",
    null,
    h("header", null, h("h2", null, title), h("small", null, line())),
    h("div.games", null, cards.filter((card) => card.box === id).map(link)),
  );
}

/** @param {string} title @param {[string, import("../../ui/icons.js").IconName, string][]} links */
function doors(title, links) {
  const keys = links.map(([href, name, text]) => h("a.key", { href }, icon(name), text));
  return h("nav.stack", { "aria-label": title }, h("h2", null, title), h("div.doors", null, keys));
}
