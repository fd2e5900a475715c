/** Passing on a puzzle or a result. */

import { publicLink } from "../core/device.js";
import { h } from "../core/dom.js";
import { _ } from "../core/i18n.js";
import { openDialog } from "./dialog.js";
import { icon } from "./icons.js";
import { toast } from "./notices.js";

/** @param {string} text */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // Plain HTTP, as on a home network, has no clipboard API.
    const field = Object.assign(document.createElement("textarea"), { value: text, className: "unseen" });
    (document.querySelector("dialog") ?? document.body).append(field);
    field.select();
    const copied = document.execCommand("copy");
    field.remove();
    if (!copied) return toast(text);
  }
  toast(_("Copied"));
}

/** @param {string} code */
export function sharePuzzle(code) {
  const link = publicLink(`/p/${code}`);
  openDialog(_("This puzzle"), () => [
    h("p", null, _("Whoever types this code on the home page gets the same puzzle, with the same rules.")),
    h("p.slate.big-code.centred", null, code),
    h(
      "div.keys",
      null,
      h("button.key", { onclick: () => copy(code) }, _("Copy the code")),
      link && h("button.key.go", { onclick: () => copy(link) }, icon("share"), _("Copy the link")),
    ),
  ]);
}
