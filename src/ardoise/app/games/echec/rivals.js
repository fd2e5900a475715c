/** The other players: their grids in small, and a closer look to dispute a line, take a joker or offer a swap. */

import { h } from "../../core/dom.js";
import { _, ngettext } from "../../core/i18n.js";
import { once } from "../../core/stray-taps.js";
import { closeDialog, openDialog } from "../../ui/dialog.js";
import { fieldset } from "../../ui/fields.js";
import { icon } from "../../ui/icons.js";
import { cellsOf, faceOf, facesAt, isDrawn, linesOf } from "./cells.js";
import { gridPicture, printed, spaced, stamp, tileName, tileRow } from "./tiles.js";

/** @import {EchecCommand, EchecOffer, EchecPlayerView} from "../../core/types.js" */

/** @typedef {import("./play.js").Table} Table */

/** @param {Table} table @returns {number[]} */
export function rivalsOf({ view, seat }) {
  return [...view.players.keys()].filter((other) => other !== seat && view.players[other].playing);
}

/** @param {EchecPlayerView} player */
function standing({ left, stuck, rack }) {
  if (left) return _("has left");
  if (stuck) return _("is stuck");
  return rack ? ngettext("{count} tile to lay", "{count} tiles to lay", rack.length) : _("all laid");
}

/** A rival's jokers for which this rack has the real tile. @param {EchecPlayerView} rival @param {string} rack */
function jokersInReach(rival, rack) {
  const cells = cellsOf(rival.grid);
  const laid = linesOf(cells).flat();
  return (rival.grid.jokers ?? [])
    .map((cell) => ({ cell, face: faceOf(cells[cell]) }))
    .filter(({ cell, face }) => laid.includes(cell) && (!isDrawn(face) || rack.includes(face)));
}

/** @param {Table} table @param {() => string} myRack */
export function rivalStamps(table, myRack) {
  const draw = (/** @type {number} */ seat) => {
    const rival = table.view.players[seat];
    const hasJoker = jokersInReach(rival, myRack()).length > 0;
    return h(
      "button.ec-rival",
      { key: seat, onclick: () => lookAt(table, seat, myRack) },
      stamp(rival.grid),
      h("span.ec-who", null, h("b.clipped", null, table.nameOf(seat)), " ", h("small", null, standing(rival))),
      h("span.ec-badge", { "aria-hidden": true }, rival.stuck || rival.left ? icon("flag") : rival.rack.length),
      hasJoker && h("span.ec-badge.joker", { role: "img", "aria-label": _("a joker to take") }, "★"),
    );
  };
  const rivals = rivalsOf(table);
  return rivals.length > 0 && h("div.ec-rivals", { class: { many: rivals.length > 2 } }, rivals.map(draw));
}

/** @param {Table} table @param {number} seat @param {() => string} myRack */
function lookAt(table, seat, myRack) {
  const swap = { give: "", take: "" };
  const { round } = table.view;
  /** @param {EchecCommand} command */
  const send = (command) => {
    closeDialog();
    return table.send(command);
  };
  openDialog(table.nameOf(seat), () => {
    const rival = table.view.players[seat];
    const cells = cellsOf(rival.grid);
    const takeJoker = (/** @type {{cell: number, face: string}} */ { cell, face }) =>
      h(
        "button.key.go",
        { onclick: () => send({ type: "take-joker", round, owner: seat, cell, face }) },
        _("Take the joker with your {tile}", { tile: printed(face) }),
      );
    const dispute = (/** @type {number[]} */ line) => {
      const faces = facesAt(cells, line);
      const onclick = () => send({ type: "dispute", round, owner: seat, cell: line[0], faces });
      const label = _("Dispute {line}", { line: spaced(faces) });
      const key = h("button.key", { onclick, "aria-label": label }, _("Dispute"));
      return h("li.row", { key: faces }, h("b.grow", null, spaced(faces)), key);
    };
    const rivals = rivalsOf(table);
    const tab = (/** @type {number} */ other) =>
      h(
        "button.pill",
        { "aria-pressed": other === seat, onclick: () => lookAt(table, other, myRack) },
        table.nameOf(other),
      );
    return [
      rivals.length > 1 && h("div.wrap", null, rivals.map(tab)),
      gridPicture(rival.grid, _("Grid of {name}", { name: table.nameOf(seat) }), { squares: table.view.squares }),
      holdings(rival),
      jokersInReach(rival, myRack()).map(takeJoker),
      h("ul.stack", null, linesOf(cells).map(dispute)),
      table.view.rules.swaps &&
        swapForm(swap, myRack(), rival.rack, () => send({ type: "offer", round, to: seat, ...swap })),
    ];
  });
}

/** What a player has still to lay. @param {EchecPlayerView} player */
function holdings(player) {
  const tiles = player.rack + player.signs;
  return h(
    "p.wrap",
    null,
    h("small", null, standing(player)),
    tiles && tileRow(tiles),
    player.card !== null && bonusCard(player.card),
  );
}

/** @param {number} card */
export function bonusCard(card) {
  const label = _("Bonus card: {number}", { number: card });
  return h("span.ec-card", { role: "img", "aria-label": label, title: label }, card);
}

/** @param {{give: string, take: string}} swap @param {string} mine @param {string} theirs @param {() => unknown} offer */
function swapForm(swap, mine, theirs, offer) {
  // Play goes on behind the dialog: a chosen tile may have been laid or traded since.
  if (!mine.includes(swap.give)) swap.give = "";
  if (!theirs.includes(swap.take)) swap.take = "";
  if (!mine || !theirs) return h("p.soft", null, _("To swap, you each need a tile that is not laid."));
  /** @param {string} label @param {string} rack @param {"give" | "take"} side */
  const pick = (label, rack, side) => {
    const key = (/** @type {string} */ tile) => {
      const onclick = () => Object.assign(swap, { [side]: tile });
      return h(
        "button.key",
        { onclick, "aria-pressed": swap[side] === tile, "aria-label": tileName(tile) },
        printed(tile),
      );
    };
    return fieldset(label, h("div.wrap", null, [...new Set(rack)].map(key)));
  };
  const isWhole = swap.give && swap.take && swap.give !== swap.take;
  return [
    pick(_("You give"), mine, "give"),
    pick(_("You get"), theirs, "take"),
    h("button.key.go", { onclick: offer, disabled: !isWhole }, _("Offer the swap")),
  ];
}

/** The offers that wait for this seat's answer, and its own. @param {Table} table */
export function offers(table) {
  const { round } = table.view;
  const draw = (/** @type {EchecOffer} */ { id, by, to, give, take }) => {
    const answer = (/** @type {boolean} */ accept) => () =>
      once(table.send({ type: "answer", round, offer: id, accept }));
    const tiles = { give: printed(give), take: printed(take) };
    const [text, keys] =
      to === table.seat
        ? [
            _("{name} offers a {give} for your {take}.", { name: table.nameOf(by), ...tiles }),
            [
              h("button.key", { onclick: answer(false) }, _("No")),
              h("button.key.go", { onclick: answer(true) }, _("Yes")),
            ],
          ]
        : [
            _("You offer {name} a {give} for a {take}.", { name: table.nameOf(to), ...tiles }),
            h("button.key", { onclick: answer(false) }, _("Cancel")),
          ];
    return h("div.card.row.ec-offer.pop", { key: id, role: "alert" }, h("span.grow", null, text), keys);
  };
  const answered = table.pending.flatMap((command) => (command.type === "answer" ? command.offer : []));
  const concernsMe = (/** @type {EchecOffer} */ { id, by, to }) =>
    (by === table.seat || to === table.seat) && !answered.includes(id);
  return table.view.offers.filter(concernsMe).slice(0, 2).map(draw);
}

/** Every grid side by side, for whoever is not playing this round. @param {Table} table */
export function gallery(table) {
  const draw = (/** @type {number} */ seat) => {
    const player = table.view.players[seat];
    const label = _("Grid of {name}", { name: table.nameOf(seat) });
    const picture = gridPicture(player.grid, label, { squares: table.view.squares, least: 13 });
    return h("li.stack", { key: seat }, h("h2", null, table.nameOf(seat)), picture, holdings(player));
  };
  return h("ul.plain.ec-gallery", null, rivalsOf(table).map(draw));
}
