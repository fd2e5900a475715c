/**
 * One puzzle of a series, as a card.
 *
 * @typedef {import("../../core/types.js").PlannedPuzzle} Entry
 * @typedef {{project: () => unknown, redeal: () => unknown, remove: () => unknown, moveTo: (place: number) => unknown,
 *   rename: (label: string) => unknown}} Edits
 */

import { cardOf } from "../../core/device.js";
import { h } from "../../core/dom.js";
import { _ } from "../../core/i18n.js";
import { once } from "../../core/stray-taps.js";
import { classroomOf } from "../../games/classroom.js";
import { levelName } from "../../ui/house-rules.js";
import { icon } from "../../ui/icons.js";

/** The place of the card that is being dragged. @type {number | null} */
let dragged = null;
/** @type {Edits | null} */
let draggedEdits = null;

/** @param {Entry} entry @param {number} place @param {Entry[]} all @param {Edits} edits */
export function drawEntry(entry, place, all, edits) {
  const number = place + 1;
  const { picture, goal } = classroomOf(entry.game).preview(entry.game, entry.puzzle);
  const name = _("Puzzle {number}", { number });
  const level = levelName(cardOf(entry.game), entry.level);
  const oninput = (/** @type {any} */ { target }) => edits.rename(target.value);
  const label = { "aria-label": _("Heading of puzzle {number}", { number }), placeholder: name, maxlength: 120 };
  return h(
    "li.card.series-entry",
    { class: { dragged: dragged === place }, ...dropping(place) },
    h("div.series-picture", dragging(place, edits), picture),
    h(
      "div.series-facts",
      null,
      h("input", { ...label, value: entry.label, oninput }),
      h("p", null, h("b", null, cardOf(entry.game).title), " ", level && h("small", { class: entry.level }, level)),
      h("p.series-goal", null, goal),
    ),
    h(
      "div.series-tools",
      { role: "group", "aria-label": name },
      tool("up", _("Move earlier"), place > 0, (event) => move(event, edits, place - 1)),
      tool("down", _("Move later"), number < all.length, (event) => move(event, edits, place + 1)),
      tool("repeat", _("Deal again"), true, edits.redeal),
      tool("bin", _("Remove from the series"), all.length > 1, () => once(edits.remove())),
      tool("projector", _("Project from here"), true, edits.project),
    ),
  );
}

/** A key that is out of use keeps its focus, so a puzzle can be walked to either end.
 * @param {import("../../ui/icons.js").IconName} picture @param {string} label @param {boolean} isOffered
 * @param {(event: Event) => unknown} run */
function tool(picture, label, isOffered, run) {
  const props = { "aria-label": label, title: label, "aria-disabled": !isOffered || null, "data-tool": picture };
  return h(
    "button.round",
    { ...props, onclick: (/** @type {Event} */ event) => isOffered && run(event) },
    icon(picture),
  );
}

/** The focus follows the puzzle to its new card. @param {Event} event @param {Edits} edits @param {number} to */
function move(event, edits, to) {
  const key = /** @type {HTMLElement} */ (event.currentTarget);
  const same = key.closest("ol")?.children[to].querySelector(`[data-tool=${key.dataset.tool}]`);
  edits.moveTo(to);
  /** @type {HTMLElement} */ (same).focus();
}

/** @param {number} place @param {Edits} edits */
function dragging(place, edits) {
  return {
    draggable: "true",
    ondragstart: () => {
      [dragged, draggedEdits] = [place, edits];
    },
    ondragend: () => {
      dragged = draggedEdits = null;
    },
  };
}

/** @param {number} place */
function dropping(place) {
  return {
    ondragover: (/** @type {DragEvent} */ event) => dragged !== null && event.preventDefault(),
    ondrop: () => dragged !== place && draggedEdits?.moveTo(place),
  };
}
