/** What became of the hand-ins that a teacher opened. */

import { post } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { _ } from "../../core/i18n.js";
import { icon } from "../../ui/icons.js";
import { drawSendable } from "./sending.js";

/** @import {Receipt} from "../../core/types.js" */

/** @param {string | Blob} given */
export const takeHandIns = async (given) => (await post("/api/hand-ins", new Blob([given]))).receipts;

/** Those of a class that is elsewhere can be carried there. @param {Receipt[]} receipts */
export function drawReceipts(receipts) {
  const strays = receipts.filter(({ code, pupil }) => code === "other-class" && !pupil);
  const carried = { text: strays.map(({ text }) => text).join(" "), link: null, qr: null };
  return [
    h("ul.stack.receipts", { "aria-live": "polite" }, receipts.map(drawReceipt)),
    strays.length > 0 && [
      h("p", null, _("Copy or save it, then open it on the device that has the class, under Work.")),
      drawSendable(carried, _("Hand-ins")),
    ],
  ];
}

/** @param {Receipt} receipt */
function drawReceipt({ status, pupil, title, message }) {
  const said = { counted: _("Counted"), known: _("Already counted"), refused: message }[status];
  const whose = [pupil, title].filter(Boolean).join(" · ");
  return h(
    "li.note.row",
    { class: { right: status === "counted", wrong: status === "refused" } },
    icon(/** @type {const} */ ({ counted: "check", known: "repeat", refused: "barred" })[status]),
    h("span.grow", null, whose && h("b", null, whose), h("span", null, said)),
  );
}
