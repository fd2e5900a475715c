/** The games of one box. */

import { Refused } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { _ } from "../../core/i18n.js";
import { BOXES, cardsIn } from "../../games/index.js";
import { picture } from "../../games/pictures.js";
import { page } from "../../ui/page.js";

export const opensEarly = true;

/** @type {import("../../core/router.js").Opener} */
export function open([id]) {
  const box = BOXES.find((each) => each.id === id);
  if (!box) throw new Refused({ code: "unknown-page", message: _("This page does not exist.") });
  const link = (/** @type {import("../../core/device.js").Card} */ card) =>
    h(
      "a.card.lid",
      { href: `/play/${card.id}` },
      picture(card.id),
      h("b", null, card.title),
      h("small", null, card.line),
    );
  return { draw: () => page({ title: box.title, layout: "wide" }, h("div.lids", null, cardsIn(box.id).map(link))) };
}
