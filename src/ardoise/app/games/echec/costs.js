/** How points count: what each tile costs in the kit, the two bonuses and the clock. */

import { h } from "../../core/dom.js";
import { _, minutesAndSeconds } from "../../core/i18n.js";
import { openDialog } from "../../ui/dialog.js";
import { drawTile, tileName } from "./tiles.js";

/** @import {EchecTileSet} from "../../core/types.js" */

/** @typedef {import("../../core/device.js").Card} Card */

/** Each kind of tile over its points. @param {EchecTileSet} kit */
export function priceList(kit) {
  /** @param {string} name @param {import("../../core/dom.js").Child} tile @param {number} points */
  const price = (name, tile, points) =>
    h("div", null, h("dt", null, tile, h("span.unseen", null, name)), h("dd", null, points));
  const digits = kit["digit-points"];
  return h(
    "dl.ec-row.ec-prices",
    null,
    digits.map((points, digit) => price(`${digit}`, drawTile(`${digit}`), points)),
    price(tileName("J"), drawTile("J"), kit["joker-points"]),
    price(_("blue sign"), drawTile("+", { blue: true }), kit["coloured-sign-points"]),
    price(_("white sign"), drawTile("+"), kit["white-sign-points"]),
  );
}

/** @param {EchecTileSet} kit */
export function pricesInWords(kit) {
  const isPlain = kit["digit-points"].every((points, digit) => points === digit);
  const others = _("A joker costs {joker}, a blue sign {blue}, and a white sign in a wrong line {white}.", {
    joker: kit["joker-points"],
    blue: kit["coloured-sign-points"],
    white: kit["white-sign-points"],
  });
  const digits = _("Digits 0 to 9 cost {points}.", { points: kit["digit-points"].join(", ") });
  return `${isPlain ? _("A digit costs its own value.") : digits} ${others}`;
}

/** @param {Card} card @param {string} rule */
export const helpOn = (card, rule) => card.options.find(({ name }) => name === rule)?.help ?? "";

/** @param {Card} card */
export const cardInWords = (card) =>
  `${helpOn(card, "bonus-cards")} ${_("It must be a whole number of a true line: 19 counts in 12 + 7 = 19.")}`;

/** @param {Card} card */
export const squaresInWords = (card) =>
  `${_("Lay true lines over the coloured squares.")} ${helpOn(card, "coloured-squares")}`;

/** @param {number} seconds @param {boolean} isAlone */
export function clockInWords(seconds, isAlone) {
  const time = minutesAndSeconds(seconds * 1000);
  const end = _("The round lasts {time}. When the sand runs out, the tiles that you hold count.", { time });
  return isAlone ? `${end} ${_("For a record, draw every tile. Between equal scores, the faster wins.")}` : end;
}

/** Only what is in play at this table. @param {import("./play.js").Table} table */
export function explainPoints(table) {
  const part = (/** @type {string} */ title, /** @type {import("../../core/dom.js").Child[]} */ ...content) =>
    h("section.stack", null, h("h3", null, title), content);
  openDialog(_("How points count"), () => {
    const { kit, rules, squares, players } = table.view;
    const cost = _("Tiles left over or in wrong lines cost points, and the fewer the better.");
    return [
      part(_("What tiles cost"), h("p", null, `${cost} ${pricesInWords(kit)}`), priceList(kit)),
      rules["bonus-cards"] && part(_("Bonus card"), h("p", null, cardInWords(table.card))),
      squares.length > 0 && part(_("Coloured squares"), h("p", null, squaresInWords(table.card))),
      rules.seconds > 0 &&
        part(_("Against the clock"), h("p", null, clockInWords(rules.seconds, players.length === 1))),
    ];
  });
}
