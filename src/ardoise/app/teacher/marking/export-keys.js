/** The keys that print or save a report. */

import { h } from "../../core/dom.js";
import { _ } from "../../core/i18n.js";
import { once } from "../../core/stray-taps.js";
import { icon } from "../../ui/icons.js";

/** @param {(format: string, fileName: string) => unknown} save */
export function exportKeys(save) {
  const totals = {
    "aria-label": _("Save the totals as CSV"),
    onclick: () => once(save("totals", `${_("totals")}.csv`)),
  };
  const key = (/** @type {string} */ format) =>
    h(
      "button.key",
      {
        "aria-label": _("Save as {format}", { format: format.toUpperCase() }),
        onclick: () => once(save(format, `${_("marks")}.${format}`)),
      },
      icon("download"),
      format.toUpperCase(),
    );
  return [
    h("button.key", { onclick: () => print() }, icon("print"), _("Print")),
    h("button.key", totals, icon("download"), _("Totals")),
    key("xlsx"),
    key("csv"),
  ];
}
