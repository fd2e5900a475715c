/** Starts the app: what each address shows, and where keys and errors go. */

import { meanwhile, Refused } from "./core/api.js";
import { cards, isTablet, loadCards, refreshDevice } from "./core/device.js";
import { h, handleEventsWith, render } from "./core/dom.js";
import { edition } from "./core/edition.js";
import { _, loadCatalogue } from "./core/i18n.js";
import { act, drawWith } from "./core/redraw.js";
import { screen, startRouter, visit } from "./core/router.js";
import { dropOldDrafts } from "./core/storage.js";
import { holdWhatIsUnderTheFinger, watchTaps } from "./core/stray-taps.js";
import { asksName, watchTurns } from "./core/tablet.js";
import { applyTheme } from "./core/theme.js";
import { failure } from "./screens/failure.js";
import { closeDialog, drawDialog, isDialogOpen } from "./ui/dialog.js";
import { dismissToast, drawToast, toast } from "./ui/notices.js";

/** By the first part of the address. @type {import("./core/router.js").Routes} */
const ROUTES = {
  "": () => import("./screens/home/home.js"),
  welcome: () => import("./screens/welcome/welcome.js"),
  path: () => import("./screens/path/map.js"),
  box: () => import("./screens/home/box.js"),
  play: () => import("./screens/setup/setup.js"),
  p: () => import("./screens/puzzle.js"),
  room: () => import("./screens/room/room.js"),
  join: () => import("./screens/room/join.js"),
  learn: () => import("./screens/learn.js"),
  referee: () => import("./screens/referee.js"),
  daily: () => import("./screens/daily/daily.js"),
  progress: () => import("./screens/progress/progress.js"),
  card: () => import("./screens/card.js"),
  key: () => import("./teacher/class/key.js"),
  work: () => import("./screens/work/work.js"),
  players: () => import("./screens/progress/players.js"),
  backup: () => import("./screens/backup/backup.js"),
  teacher: () => import("./teacher/teacher.js"),
  class: () => import("./teacher/class/class.js"),
  projector: () => import("./teacher/projector/projector.js"),
  series: () => import("./teacher/series/series.js"),
  mark: () => import("./teacher/marking/marking.js"),
  sheets: () => import("./teacher/sheets/sheets.js"),
};

/** These may hold the class's names and answers, so a class tablet asks for the key. */
const TEACHERS_OWN = ["teacher", "class", "projector", "series", "mark", "sheets", "backup"];

/** What a class tablet shows in a screen's place, if anything. @param {string} route */
function onTablet(route) {
  if (!isTablet() || route === "card" || route === "key") return null;
  if (TEACHERS_OWN.includes(route)) return ROUTES.key();
  return route === "players" || asksName(route) ? import("./screens/tablet/names.js") : null;
}

/** @param {string[]} parts @param {URLSearchParams} query */
async function findScreen([first = "", ...parts], query) {
  try {
    const routes = { ...ROUTES, ...edition.routes };
    const loading = Object.hasOwn(routes, first) ? routes[first]() : null;
    const isStarting = edition.isStarting();
    const [module] = await Promise.all([
      loading,
      cards.length || Promise.all([loadCatalogue(), isStarting || refreshDevice(), loadCards()]),
    ]);
    if (!module) throw new Refused({ code: "unknown-page", message: _("This page does not exist.") });
    // Asked last, so that downloading the engine does not hold up the first screen.
    if (isStarting) await (module.opensEarly ? meanwhile(refreshDevice()) : refreshDevice());
    const instead = await onTablet(first);
    return await (instead ? instead.open([], query) : module.open(parts, query));
  } catch (error) {
    return failure(explain(error));
  } finally {
    closeDialog();
    dismissToast();
  }
}

/** @param {unknown} error */
function explain(error) {
  if (error instanceof Refused) return error.message;
  reportError(error);
  return _("Something went wrong. Nothing is lost: try again.");
}

/** @param {KeyboardEvent} event */
function passKeyToScreen(event) {
  const target = /** @type {HTMLElement} */ (event.target);
  const isTyping = target.matches("textarea, select, input:not([type=radio], [type=checkbox])");
  // After a click the button keeps the focus, but Enter should then reach the game rather than press it again.
  const isPressing = ["Enter", " "].includes(event.key) && target.matches("a, button, summary, input") && focusIsByKey;
  // AltGr, which AZERTY needs for brackets, reads as Control with Alt.
  const isShortcut = (event.ctrlKey && !event.altKey && event.key !== "z") || (event.metaKey && event.key !== "z");
  if (event.key === "Tab" || event.key.startsWith("Arrow")) focusIsByKey = true;
  if (event.defaultPrevented || isDialogOpen() || isTyping || isPressing || isShortcut) return;
  act(() => {
    const used = screen.key?.(event);
    if (used) event.preventDefault();
    // Typing into the game takes Enter back from whichever button had the focus.
    if (used && event.key.length === 1) focusIsByKey = false;
    return used;
  });
}

/** When a screen moves on to another stage, the focus that went with the old one starts again from the new. */
function drawApp() {
  const [stage, dialog] = [document.querySelector("main > *"), document.querySelector("dialog")];
  render(root, [h("div", { key: visit }, screen.draw()), drawDialog() ?? drawToast(), edition.drawStatus()]);
  const isNewStage = document.querySelector("main > *") !== stage;
  if (isNewStage && document.activeElement === document.body)
    document.querySelector("main")?.focus({ preventScroll: true });
  if (isNewStage || document.querySelector("dialog") !== dialog) holdWhatIsUnderTheFinger();
}

let focusIsByKey = true;
const root = /** @type {HTMLElement} */ (document.getElementById("app"));

applyTheme();
watchTaps();
watchTurns();
handleEventsWith(act);
drawWith(drawApp, (error) => toast(explain(error)));
addEventListener("pointerdown", () => {
  focusIsByKey = false;
});
addEventListener("keydown", passKeyToScreen);
startRouter(findScreen).then(dropOldDrafts);
