/**
 * A class, for its teacher: the bar, and under it one of the tabs.
 *
 * @typedef {import("../../core/types.js").ListedPupil} Pupil
 * @typedef {import("../../core/types.js").WholeClass} Class
 * @typedef {import("../../core/router.js").Screen & {tools?: () => import("../../core/dom.js").Child}} Tab
 *   Its `draw` gives what goes under the bar, and its `tools` what goes beside the tabs.
 * @typedef {(taught: Class, parts: string[], query: URLSearchParams) => Tab | Promise<Tab>} TabOpener
 *   `parts` are those of the address after the tab's name.
 */

import { get } from "../../core/api.js";
import { h, useStyle } from "../../core/dom.js";
import { _ } from "../../core/i18n.js";
import { page } from "../../ui/page.js";

await useStyle(import.meta.url, "./class.css");

/** A class opens on the first. @type {[id: string, title: () => string, load: () => Promise<{open: TabOpener}>][]} */
const TABS = [
  ["skills", () => _("Skills"), () => import("./skills/skills.js")],
  ["work", () => _("Work"), () => import("./work/work.js")],
  ["pupils", () => _("Pupils"), () => import("./pupils/pupils.js")],
  ["reports", () => _("Reports"), () => import("./reports/reports.js")],
];

/** After a change, for every part that holds this class. @param {Class} taught */
export const reload = async (taught) => Object.assign(taught, await get(`/api/classes/${taught.id}`));

/** @type {import("../../core/router.js").Opener} */
export async function open([id, asked, ...parts], query) {
  if (!id) return (await import("./choose.js")).open([], query);
  if (id === "new") return (await import("./make.js")).open([], query);
  const [shown, , load] = TABS.find(([name]) => name === asked) ?? TABS[0];
  const [taught, module] = await Promise.all([get(`/api/classes/${id}`), load()]);
  const tab = await module.open(taught, parts, query);
  const link = (/** @type {(typeof TABS)[number]} */ [name, title]) =>
    h("a.key", { href: `/class/${id}/${name}`, "aria-current": name === shown ? "page" : null }, title());
  const draw = () =>
    page(
      { title: taught.name, back: parts.length > 0 ? `/class/${id}/${shown}` : "/teacher", layout: "broad" },
      h(
        "div.class-bar",
        null,
        h("nav.class-tabs", { "aria-label": _("My class") }, TABS.map(link)),
        tab.tools && h("div.wrap", null, tab.tools()),
      ),
      tab.draw(),
    );
  return { draw, key: (event) => tab.key?.(event), close: () => tab.close?.() };
}
