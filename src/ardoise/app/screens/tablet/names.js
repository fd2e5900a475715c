/** What a class tablet opens on: the pupils' names, each to be tapped. */

import { meanwhile, post } from "../../core/api.js";
import { device, isTablet, refreshDevice } from "../../core/device.js";
import { h, useStyle } from "../../core/dom.js";
import { _ } from "../../core/i18n.js";
import { act } from "../../core/redraw.js";
import { go, here, reopen } from "../../core/router.js";
import { sound } from "../../core/sound.js";
import { once } from "../../core/stray-taps.js";
import { beginTurn, lastPupil } from "../../core/tablet.js";
import { icon } from "../../ui/icons.js";
import { nameTiles } from "../../ui/name-tiles.js";
import { announce } from "../../ui/notices.js";
import { page } from "../../ui/page.js";
import { snail } from "../../ui/snail.js";

await useStyle(import.meta.url, "./names.css");

/** Links that are meant for whoever holds the tablet. Any other address was the last pupil's. */
const FOR_ANYBODY = /^\/(join|p|work)\//;
const REFRESH = 60_000;

export const opensEarly = true;

/** @type {import("../../core/router.js").Opener} */
export async function open() {
  // The teacher may have added a pupil, or signed this tablet out. Offline, the names that it has will do.
  const refresh = () =>
    refreshDevice().then(
      () => (isTablet() ? undefined : go("/", { replace: true })),
      () => undefined,
    );
  await meanwhile(Promise.all([refresh(), post("/api/device/turn").catch(() => null)]));
  const watch = setInterval(() => act(refresh), REFRESH);
  return { draw, isNobodys: true, close: () => clearInterval(watch) };
}

/** @param {import("../../core/device.js").Player} pupil */
async function choose(pupil) {
  const goesOn = (pupil.id === lastPupil() && here() !== "/players") || FOR_ANYBODY.test(here());
  beginTurn(pupil);
  sound("tap");
  await (goesOn ? reopen() : go("/", { replace: true }));
  announce(_("Hello, {name}!", pupil));
}

function draw() {
  const padlock = h("a.round", { href: "/key", "aria-label": _("I teach"), title: _("I teach") }, icon("lock"));
  const tray = (/** @type {{id: string, name: string}} */ { id, name }) => {
    const pupils = device.players.filter(({ class_id }) => class_id === id);
    pupils.sort((one, other) => one.label.localeCompare(other.label, "fr"));
    return [device.classes.length > 1 && h("h2", null, name), nameTiles(pupils, (pupil) => once(choose(pupil)))];
  };
  return h(
    "div.tablet-names",
    null,
    page(
      { title: _("Tap your name"), back: null, layout: "wide", tools: [h("div.mascot", null, snail()), padlock] },
      device.classes.map(tray),
    ),
  );
}
