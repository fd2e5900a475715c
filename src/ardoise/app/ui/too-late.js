/** In a review: the work that reached the room after the end, and why it does not count. */

import { h } from "../core/dom.js";
import { _ } from "../core/i18n.js";

/** @param {import("../core/table.js").Table} table @param {number} round
 * @param {(text: string) => string} [show] Lists the written answers. */
export function tooLate(table, round, show) {
  const late = table.late.filter((command) => (command.round ?? round) === round);
  if (late.length === 0) return null;
  const texts = show ? [...new Set(late.map(({ text }) => show(text ?? "")))] : [];
  const why = show
    ? _("These answers arrived after the end of the round.")
    : _("Your last tiles arrived after the end of the round.");
  return h(
    "section.card.stack.too-late",
    null,
    h("b", null, _("Too late to count")),
    h("small", null, why, table.room.open && ` ${_("In a shared game, the clock cannot wait for a lost connection.")}`),
    texts.length > 0 &&
      h(
        "ul.plain",
        null,
        texts.map((text) => h("li", null, text)),
      ),
  );
}
