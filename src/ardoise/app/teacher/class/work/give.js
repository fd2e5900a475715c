/** Giving a skill or a series. A link from the grid arrives with everything chosen. */

import { get, post } from "../../../core/api.js";
import { cardOf } from "../../../core/device.js";
import { h } from "../../../core/dom.js";
import { _, listing, ngettext } from "../../../core/i18n.js";
import { go } from "../../../core/router.js";
import { choices, menu } from "../../../ui/fields.js";
import { gradedLevels } from "../../../ui/house-rules.js";
import { toast } from "../../../ui/notices.js";
import { listSeries } from "../../series/library.js";
import { dayField, Recipients } from "./recipients.js";

/** @type {import("../class.js").TabOpener} */
export async function open(taught, _parts, query) {
  const [{ skills }, library] = await Promise.all([get("/api/skills"), listSeries()]);
  const recipients = new Recipients(taught, query.get("pupils")?.split(",").filter(Boolean));
  const usual = skills.find(({ year }) => year === recipients.years[0]) ?? skills[0];
  const chosen = {
    isSeries: query.has("series"),
    skill: skills.find(({ id }) => id === query.get("skill")) ?? usual,
    series: library.find(({ id }) => id === query.get("series")) ?? library.at(0),
    /** @type {string | null} */
    level: null,
    day: "",
  };
  const set = (/** @type {keyof typeof chosen} */ name) => (/** @type {unknown} */ value) =>
    Object.assign(chosen, { [name]: value });

  async function give() {
    const what = chosen.isSeries ? { series: chosen.series?.id } : { skill: chosen.skill.id, level: chosen.level };
    const { work } = await post(`/api/classes/${taught.id}/work`, {
      ...what,
      ...recipients.request,
      day: chosen.day || null,
    });
    await go(`/class/${taught.id}/work/${work[0].id}`, { replace: true });
    toast(_("The work is given."));
  }

  /** @type {[string | null, string][]} */
  const levels = [[null, _("Rising")], ...gradedLevels()];
  const skillMenu = () =>
    menu(
      _("Skill"),
      skills.map((skill) => [skill, `${skill.year} · ${skill.title}`]),
      chosen.skill,
      set("skill"),
    );
  const seriesFields = () => [
    chosen.series
      ? menu(
          _("From your library"),
          library.map((series) => [series, seriesName(series)]),
          chosen.series,
          set("series"),
        )
      : h("p.note", null, _("Your library has no series yet.")),
    h("a", { href: "/series" }, _("Prepare a series")),
  ];
  const draw = () =>
    recipients.drawForm({
      title: _("Give work"),
      what: [
        choices(
          _("What to do"),
          [
            [false, _("A skill")],
            [true, _("A series")],
          ],
          chosen.isSeries,
          set("isSeries"),
        ),
        chosen.isSeries ? seriesFields() : skillMenu(),
      ],
      how: [
        dayField(_("For which day, if any"), chosen.day, set("day")),
        !chosen.isSeries && chosen.skill.cible && menu(_("Difficulty"), levels, chosen.level, set("level")),
      ],
      give: !chosen.isSeries || chosen.series ? give : null,
    });
  return { draw };
}

/** @param {import("../../../core/types.js").ListedSeries} series */
const seriesName = ({ title, games, count }) =>
  `${title || listing(games.map((game) => cardOf(game).title))} · ${ngettext("{count} puzzle", "{count} puzzles", count)}`;
