/** The rack and the signs. Every digit keeps its place, so that a draw never moves a key under the finger. */

import { h } from "../../core/dom.js";
import { _, ngettext } from "../../core/i18n.js";
import { act } from "../../core/redraw.js";
import { icon } from "../../ui/icons.js";
import { ACROSS, colouredCells, JOKER } from "./cells.js";
import { drawTile, printed, tileName } from "./tiles.js";

/** @typedef {import("./gestures.js").Gestures} Gestures @typedef {import("./hands.js").Hands} Hands */

/** @param {string} operations Those of the house rules. */
export const signsInPlay = (operations) => `${operations}<>=`;

/**
 * @param {Gestures} gestures
 * @param {{fresh?: string, draw?: number, hinted?: string}} [options] The tiles of the latest draw, and of a hint.
 */
export function rack(gestures, { fresh = "", draw = 0, hinted = "" } = {}) {
  const { hands } = gestures;
  const tiles = hands.rack;
  const key = (/** @type {string} */ face) => {
    const count = tiles === null ? 1 : tiles.split(face).length - 1;
    const label = ngettext("{tile}: {count} tile", "{tile}: {count} tiles", count, { tile: tileName(face) });
    const props = {
      ...gestures.keyProps(() => hands.type(face), face),
      "data-face": face,
      "aria-label": tiles === null ? tileName(face) : label,
      "aria-pressed": face === JOKER && tiles !== null ? hands.mode === "joker" : null,
      class: { stacked: count > 1, open: hands.mode === "joker", hinted: count > 0 && hinted.includes(face) },
    };
    const tile = h("span.ec-held", { key: fresh.includes(face) ? draw : 0 }, drawTile(face));
    return h(
      "button.ec-slot",
      props,
      count > 0 ? tile : h("span.ec-hollow", { "aria-hidden": true }, printed(face)),
      // Dots, since a small figure beside a digit would read as a power or a product.
      count > 1 && h("span.ec-count", { style: { "--count": count } }),
      ghost(gestures, face),
    );
  };
  const erase = { ...gestures.keyProps(() => hands.erase()), "aria-label": _("Take back one tile") };
  return h(
    "div.ec-rack",
    { role: "group", "aria-label": _("Your tiles") },
    [...`12345${JOKER}67890`].map(key),
    h("button.ec-slot.ec-erase", erase, icon("erase")),
  );
}

/** A sign is blue while its coloured tile is still to lay. @param {Gestures} gestures */
export function signKeys(gestures) {
  const { hands } = gestures;
  const { cells } = hands;
  const laid = colouredCells(cells).map((cell) => cells[cell].replace(">", "<"));
  const key = (/** @type {string} */ face) => {
    const toLay = face !== "=" && !laid.includes(face.replace(">", "<"));
    const props = {
      ...gestures.keyProps(() => hands.type(face), face),
      "data-face": face,
      "aria-label": toLay ? _("{sign}, still to lay", { sign: tileName(face) }) : tileName(face),
      class: { blue: toLay },
    };
    return h("button.key.ec-sign", props, printed(face), ghost(gestures, face));
  };
  const newLine = { ...gestures.keyProps(() => hands.newLine()), "aria-label": _("New line"), title: _("New line") };
  return h(
    "div.keys.ec-signs",
    { role: "group", "aria-label": _("Signs") },
    [...hands.place.signs()].map(key),
    h("button.key.ec-sign.ec-enter", newLine, icon("enter")),
  );
}

/** Undo, and the cursor's direction. @param {Hands} hands */
export function handKeys(hands) {
  const isAcross = hands.cursor.step === ACROSS;
  const direction = isAcross ? _("Across") : _("Down");
  const undo = { "aria-label": _("Undo"), title: _("Undo"), "aria-disabled": hands.history.length === 0 };
  const turn = { "aria-label": _("Direction: {direction}", { direction }), title: direction };
  return [
    h("button.key.ec-small", { ...undo, onclick: () => hands.undo() }, icon("undo")),
    h(
      "button.key.ec-small.ec-direction",
      { ...turn, class: { down: !isAcross }, onclick: () => hands.turnCursor() },
      icon("arrow"),
    ),
  ];
}

/** The tile that follows a finger from its key. @param {Gestures} gestures @param {string} face */
function ghost({ draggedKey }, face) {
  if (draggedKey?.face !== face) return null;
  return h("span.ec-ghost", { style: { translate: `${draggedKey.dx}px ${draggedKey.dy}px` } }, drawTile(face));
}

/** For those who have a keyboard. */
export function keyboardHelp() {
  const rows = [
    ["1 + 2 = 3", _("Type a line; J is the joker")],
    [_("Arrows"), _("Move the cursor; with Shift, the line")],
    [_("Space"), _("Across or down")],
    [_("Enter"), _("Start a new line, or call")],
    [_("Del"), _("Take the line back")],
    ["T", _("Turn the line")],
    ["Ctrl Z", _("Undo")],
  ];
  return h(
    "dl.ec-help",
    null,
    rows.map(([keys, effect]) => [h("dt", null, h("kbd", null, keys)), h("dd", null, effect)]),
  );
}

/** On a page that scrolls, Enter, Space and the arrows reach the grid only once a tap or a typed tile has focused it.
 * @param {Hands} hands @param {KeyboardEvent} event */
export function typeOnPage(hands, event) {
  const grid = document.getElementById("ec-grid");
  const isForGrid = /^(\S|Backspace)$/.test(event.key) || document.activeElement === grid;
  const action = isForGrid && hands.actionFor(event);
  if (!action) return false;
  grid?.focus({ preventScroll: true });
  act(action);
  return true;
}
