/** The menu of a room: pause, players, rules, settings, and the way out. */

import { cards, isTablet } from "../../core/device.js";
import { h } from "../../core/dom.js";
import { _ } from "../../core/i18n.js";
import { go } from "../../core/router.js";
import { closeDialog, confirmFirst, openDialog } from "../../ui/dialog.js";
import { ruleSummary } from "../../ui/house-rules.js";
import { icon } from "../../ui/icons.js";
import { settings } from "../../ui/settings.js";
import { sharePuzzle } from "../../ui/share.js";
import { Choices } from "../setup/choices.js";
import { invitation, seatList } from "./lobby.js";

/** @typedef {import("../../core/table.js").Table} Table */

/** @param {import("../../ui/icons.js").IconName} name @param {string} text @param {() => unknown} action */
function menuKey(name, text, action) {
  const onclick = () => {
    closeDialog();
    return action();
  };
  return h("button.key", { onclick }, icon(name), text);
}

/** @param {Table} table @param {import("../../games/index.js").GameScreen | null} game */
export function openRoomMenu(table, game) {
  openDialog(_("Menu"), () => {
    const { room, card } = table;
    const code = game?.code?.();
    const isRunning = room.status === "playing" && !room.paused;
    const showRoom = () => openDialog(_("The room"), () => [invitation(table), seatList(table)]);
    return [
      h(
        "div.doors",
        null,
        room.host && isRunning && menuKey("pause", _("Pause"), () => table.direct({ type: "pause" })),
        game?.menu?.(),
        room.open && room.status !== "lobby" && menuKey("people", _("The room"), showRoom),
        room.open && room.host && menuKey("dice", _("Another game"), () => chooseAnotherGame(table)),
        room.open &&
          room.host &&
          !isTablet() &&
          h("a.key", { href: `/mark?room=${room.code}` }, icon("chart"), _("The class's results")),
        code && menuKey("share", _("Share this puzzle"), () => sharePuzzle(code)),
        h("a.key", { href: `/learn/${card.id}?room=${room.code}` }, icon("book"), _("Learn the rules")),
        menuKey("leave", _("Leave the game"), () => leave(table)),
      ),
      ruleSummary(card.options, room.setup.rules),
      settings(),
    ];
  });
}

/** @param {Table} table */
function leave(table) {
  if (table.room.part_of?.startsWith("work:")) return go("/"); // it is done once, so it goes on waiting
  const goHome = async () => {
    await table.direct({ type: "leave" });
    await go("/");
  };
  if (table.room.status !== "playing") return goHome();
  return confirmFirst(_("Leave the game?"), _("It will no longer wait for you on the home page."), _("Leave"), goHome);
}

/** The same people stay in the room. @param {Table} table */
async function chooseAnotherGame(table) {
  const players = Math.max(2, table.room.seats.filter(({ removed }) => !removed).length);
  let choices = new Choices(table.card, players);
  const choose = async (/** @type {any} */ event) => {
    const chosen = new Choices(cards[event.target.selectedIndex], players);
    await chosen.loadPreset();
    choices = chosen;
  };
  const confirm = async () => {
    await table.direct({ type: "rematch", lobby: true, ...choices.request });
    closeDialog();
  };
  await choices.loadPreset();
  openDialog(_("Another game"), () => [
    h(
      "select",
      { "aria-label": _("Game"), onchange: choose },
      cards.map(({ id, title }) => h("option", { ".defaultSelected": id === table.card.id }, title)),
    ),
    choices.skill(),
    choices.enigma(),
    choices.mode(),
    choices.level(),
    choices.year(),
    choices.houseRules(),
    table.room.status === "playing" && h("p.note", null, _("This ends the game in progress.")),
    h("button.key.go", { onclick: confirm }, _("Choose this game")),
  ]);
}
