/** A key that has just been made. It is stored nowhere, so it is shown here once, to be printed. */

import { post } from "../../../core/api.js";
import { h } from "../../../core/dom.js";
import { edition } from "../../../core/edition.js";
import { _ } from "../../../core/i18n.js";
import { go } from "../../../core/router.js";
import { once } from "../../../core/stray-taps.js";
import { confirmFirst } from "../../../ui/dialog.js";
import { icon } from "../../../ui/icons.js";
import { copy } from "../../../ui/share.js";
import { printCards, printKey } from "./printing.js";
import { reach } from "./reach.js";

/** @import {Class} from "../class.js" */

let held = { classId: "", key: "" };

/** Until the next screen shows it. @param {string} classId @param {string} key */
export function holdKey(classId, key) {
  held = { classId, key };
}

/** @param {Class} taught */
export function replaceKey({ id }) {
  const replace = async () => {
    holdKey(id, (await post(`/api/classes/${id}/key`, {})).key);
    await go(`/class/${id}/pupils/key`);
  };
  const cost = _("The old key stops working, and your other devices are signed out. Cards and class tablets stay.");
  confirmFirst(_("Make a new key"), cost, _("Replace the key"), replace);
}

/** @type {import("../class.js").TabOpener} */
export function open(taught) {
  const key = held.classId === taught.id ? held.key : "";
  holdKey("", "");
  let isKept = false;
  const keep = (/** @type {Promise<unknown>} */ keeping) =>
    once(keeping).then(() => {
      isKept = true;
    });
  const shown = () => [
    h(
      "section.slate.stack.centred.key-slate",
      null,
      h("h2", null, _("Your key")),
      h("p.big-code", null, key),
      h(
        "p.soft",
        null,
        edition.hasServer
          ? _("It opens your class on another device. It is shown only now: print it, and keep it from the pupils.")
          : _(
              "It unlocks your class if pupils use this device. It is shown only now: print it, and keep it from them.",
            ),
      ),
      h(
        "div.keys",
        null,
        h("button.key.large", { onclick: () => keep(copy(key)) }, h("small", null, _("Copy"))),
        h("button.key.go.large", { onclick: () => keep(printKey(taught, key)) }, icon("print"), _("Print the key")),
      ),
    ),
    reach(taught, _("A key or a card printed now will show no address.")),
    h(
      "div.keys.dock",
      null,
      h("button.key", { onclick: () => once(printCards(taught)) }, icon("print"), _("Print the cards")),
      h("a.key", { href: `/class/${taught.id}/pupils`, class: { go: isKept } }, _("To the class"), icon("arrow")),
    ),
  ];
  const gone = () => [
    h("p.slate.key-slate", null, _("A key is shown only once. If you did not keep it, make a new one.")),
    h("button.key.large", { onclick: () => replaceKey(taught) }, icon("key"), _("Make a new key")),
  ];
  return { draw: () => h("div.stack.loose.class-column", null, key ? shown() : gone()) };
}
