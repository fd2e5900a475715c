/** The class's pupils as tiles, and the doors to what is seldom needed. */

import { changePlayer, firstSettings } from "../../../core/device.js";
import { h } from "../../../core/dom.js";
import { _, ngettext } from "../../../core/i18n.js";
import { once } from "../../../core/stray-taps.js";
import { doors } from "../../../ui/doors.js";
import { YEARS } from "../../../ui/house-rules.js";
import { icon } from "../../../ui/icons.js";
import { nameTiles } from "../../../ui/name-tiles.js";
import { reload } from "../class.js";
import { yearForTheRest } from "../newcomers.js";
import { printCards } from "./printing.js";
import { openPupil } from "./pupil.js";

/** @import {Class, Pupil, TabOpener} from "../class.js" */

/** @type {Record<string, () => Promise<{open: TabOpener}>>} */
const PAGES = {
  add: () => import("./arrivals.js"),
  key: () => import("./new-key.js"),
  devices: () => import("./devices.js"),
  keep: () => import("./manage.js"),
};

/** @param {Class} taught @param {string[]} parts @param {URLSearchParams} query */
export async function open(taught, parts, query) {
  const [asked] = parts;
  if (Object.hasOwn(PAGES, asked)) return (await PAGES[asked]()).open(taught, [], query);
  const path = `/class/${taught.id}/pupils`;
  const tools = () => [
    h("a.key.class-tool", { href: `${path}/add` }, icon("plus"), _("Add pupils")),
    taught.pupils.length > 0 &&
      h("button.key.class-tool", { onclick: () => once(printCards(taught)) }, icon("print"), _("Print the cards")),
  ];
  const draw = () => [
    yearForTheRest(lacking(taught).length, (year) => once(giveYear(taught, year))),
    taught.pupils.length > 0 &&
      nameTiles(taught.pupils, (pupil) => openPupil(taught, pupil.id), { under: marks, colour }),
    h("p.soft.centred", null, headcount(taught)),
    doors(_("And also"), [
      [`${path}/devices`, "tablet", _("Tablets and key")],
      [`${path}/keep`, "settings", _("Manage the class")],
      ["/class", "people", _("Another class")],
    ]),
  ];
  return { draw, tools };
}

/** @param {Class} taught */
const lacking = ({ pupils }) => pupils.filter(({ year }) => !year);

/** @param {Class} taught @param {import("../../../core/device.js").Year} year */
async function giveYear(taught, year) {
  for (const pupil of lacking(taught)) await changePlayer(pupil, { year, settings: firstSettings(year) });
  await reload(taught);
}

/** @param {Class} taught */
function headcount({ pupils }) {
  const counts = YEARS.map((year) => ({ year, count: pupils.filter((pupil) => pupil.year === year).length }));
  const years = counts.filter(({ count }) => count > 0).map((some) => _("{count} in {year}", some));
  return [ngettext("{count} pupil", "{count} pupils", pupils.length), ...(years.length > 1 ? years : [])].join(" · ");
}

/** Each year has its own. @param {Pupil} pupil */
const colour = ({ year }) => (year ? YEARS.indexOf(year) : YEARS.length);

/** @param {Pupil} pupil */
function marks({ label, year, settings }) {
  /** @param {import("../../../ui/icons.js").IconName} name @param {string} label */
  const mark = (name, label) => h("span.row", { role: "img", "aria-label": label, title: label }, icon(name));
  return h(
    "small",
    null,
    !label.endsWith(`(${year})`) && (year ?? "?"),
    settings.spoken && mark("speaker", _("Spoken instructions")),
    settings.dots && mark("dice", _("Dice with dots")),
    settings.no_timer && mark("pause", _("No timer")),
  );
}
