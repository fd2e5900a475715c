/** What to do next, then the boxes, and last the doors to everything else. */

import { meanwhile } from "../../core/api.js";
import { cardOf, currentPlayer, device, isTablet, refreshDevice, taughtClasses } from "../../core/device.js";
import { h } from "../../core/dom.js";
import { edition } from "../../core/edition.js";
import { _, language, listing } from "../../core/i18n.js";
import { BOXES, boxLink } from "../../games/index.js";
import { picture } from "../../games/pictures.js";
import { doors } from "../../ui/doors.js";
import { icon, iconButton } from "../../ui/icons.js";
import { page } from "../../ui/page.js";
import { openSettings, switchLanguage } from "../../ui/settings.js";
import { backupReminder } from "../backup/reminder.js";
import { dailyCard, loadDay, unknownDay } from "../daily/day.js";
import { homeWork, loadWorkForHome } from "../work/cards.js";
import { classRoomKey, classRooms } from "./class-rooms.js";
import { codeForm } from "./code-form.js";
import { Hero } from "./hero.js";

/** @typedef {import("../../core/types.js").RecentRoom} RecentRoom */

const MOST_TO_RESUME = 3;

export const opensEarly = true;

/** @type {import("../../core/router.js").Opener} */
export async function open() {
  /** @type {import("../../core/types.js").Day | null} */
  let day = unknownDay();
  /** @type {import("../../core/types.js").OwnWork[]} */
  let work = [];
  const hero = new Hero();
  const load = async () => {
    await refreshDevice();
    // Home must open even when the device's date is absurd.
    [day, work] = await Promise.all([loadDay().catch(() => null), loadWorkForHome().catch(() => []), hero.load()]);
  };
  await meanwhile(load());
  const joinByCode = codeForm();
  const draw = () =>
    page(
      { title: "Ardoise", back: null, layout: "wide", tools: tools() },
      isTablet() && whoseTurn(),
      classRooms().map(classRoomKey),
      h(
        "div.home-top",
        null,
        hero.draw(),
        h(
          "div.stack.to-do",
          null,
          taughtClasses().map(classCard),
          homeWork(work),
          // A stage, or a piece of work, is taken up again from its own card.
          roomLinks(_("Carry on"), "play", ({ status, part_of }) => status !== "finished" && !part_of),
          day && dailyCard(day),
          !isTablet() && backupReminder(),
        ),
      ),
      h("nav.boxes", { "aria-label": _("The three boxes") }, BOXES.filter((each) => !each.isOwn).map(box)),
      BOXES.filter((each) => each.isOwn).map(practiceCard),
      roomLinks(_("Your rooms"), "people", ({ status, open, host }) => status === "finished" && open && host),
      isTablet() ? joinByCode() : lastDoors(joinByCode()),
      edition.drawNews(),
      h("small.centred", null, _("The games belong to their publishers. Ardoise is an independent project.")),
    );
  return { draw };
}

/** @param {import("../../core/dom.js").Child} codeField */
const lastDoors = (codeField) => [
  h("div.home-last", null, codeField, h("a.key.large", { href: "/teacher" }, icon("projector"), _("I teach"))),
  doors(_("And also"), [
    ["/progress", "chart", _("Progress")],
    ["/players", "people", _("Players")],
    ["/referee", "scales", _("Referee and solver")],
    ["/backup", "download", _("Backup")],
  ]),
];

/** @param {{id: string, name: string}} taught */
const classCard = ({ id, name }) =>
  h(
    "a.card.game-card.tool",
    { href: `/class/${id}` },
    icon("people"),
    h("span.grow", null, h("b.whole", null, name), h("small", null, _("Pupils, work and skills"))),
    icon("forward"),
  );

/** A wrong tap on a name must be plain to see, and quick to undo. */
const whoseTurn = () =>
  h(
    "div.note.row.turn",
    null,
    h("b.grow.whole", null, currentPlayer()?.label),
    h("a.key", { href: "/players" }, icon("people"), _("Next pupil")),
  );

function tools() {
  const other = language === "fr" ? "en" : "fr";
  const otherName = other === "fr" ? "Français" : "English";
  const player = currentPlayer();
  return [
    player && !isTablet() && h("a.pill", { href: "/players" }, h("span.clipped", null, player.name), player.year),
    h("button.pill", { lang: other, onclick: () => switchLanguage(other) }, otherName),
    iconButton("settings", _("Settings"), openSettings),
  ];
}

/** @param {string} title @param {import("../../ui/icons.js").IconName} mark
 * @param {(room: RecentRoom) => boolean} belongs */
function roomLinks(title, mark, belongs) {
  const isMine = (/** @type {RecentRoom} */ { players }) => !isTablet() || players.includes(currentPlayer()?.id ?? "");
  // A host has no other way back to a room and its results.
  const rooms = device.rooms
    .filter(isMine)
    .filter(belongs)
    .filter(({ code }) => !classRooms().some((shown) => shown.code === code))
    .filter(({ open, host }, rank) => rank < MOST_TO_RESUME || (open && host));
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
function practiceCard({ id, title }) {
  const words = h("span.grow", null, h("b", null, _("Practise a skill")), h("small", null, title));
  return h("a.card.game-card.practice", { href: boxLink(id) }, picture(id), words, icon("forward"));
}

/** @param {(typeof BOXES)[number]} box */
function box({ id, title, line }) {
  return h("a.card.lid", { href: boxLink(id) }, picture(id), h("b", null, title), h("small", null, line()));
}
