/** A puzzle's link. The code brings its own rules, whatever this device usually plays. */

import { get } from "../core/api.js";
import { cardOf, refreshDevice } from "../core/device.js";
import { h } from "../core/dom.js";
import { _ } from "../core/i18n.js";
import { ruleSummary, teachesSkills } from "../ui/house-rules.js";
import { page } from "../ui/page.js";
import { modeField } from "./setup/choices.js";
import { restoreChairs, seating } from "./setup/seating.js";
import { lid, startKeys } from "./setup/setup.js";

/** @type {import("../core/router.js").Opener} */
export async function open([typed = ""], query) {
  const [{ game, code, rules }] = await Promise.all([get(`/api/codes/${typed}`), refreshDevice()]);
  const day = query.get("daily");
  const daily = day && (await (await import("./daily/daily.js")).openLinked(day, code));
  if (daily) return daily;
  const card = cardOf(game);
  const chairs = restoreChairs([]);
  // After Replay, the rounds that follow are dealt as before.
  const request = { code, practice: query.has("practice"), level: query.get("level"), year: query.get("year") };
  const draw = () =>
    page(
      { title: card.title },
      lid(card),
      h("div.card.stack", null, h("b", null, _("Puzzle {code}", { code })), ruleSummary(card.options, rules)),
      !teachesSkills(card) && modeField(request.practice, (practice) => Object.assign(request, { practice })),
      seating(card, chairs, rules),
      startKeys(game, chairs, request),
    );
  return { draw };
}
