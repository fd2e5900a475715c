/** Adding pupils to a class: from a list, or from the players of this device. */

import { post } from "../../../core/api.js";
import { device, refreshDevice } from "../../../core/device.js";
import { h } from "../../../core/dom.js";
import { _, ngettext } from "../../../core/i18n.js";
import { go } from "../../../core/router.js";
import { once } from "../../../core/stray-taps.js";
import { confirmFirst } from "../../../ui/dialog.js";
import { fieldset } from "../../../ui/fields.js";
import { icon } from "../../../ui/icons.js";
import { toast } from "../../../ui/notices.js";
import { sides } from "../../../ui/page.js";
import { Submission } from "../../../ui/submission.js";
import { classFileKey } from "../importing.js";
import { Newcomers } from "../newcomers.js";

/** @import {Class} from "../class.js" */

/** @type {import("../class.js").TabOpener} */
export async function open(taught) {
  await refreshDevice();
  const [newcomers, submission] = [new Newcomers(taught.pupils), new Submission()];
  const add = async () => welcome(taught, await newcomers.asked(), () => newcomers.clear());
  const draw = () => [
    sides(newcomers.drawList(), [
      newcomers.drawPupils(),
      ownPlayers(taught),
      classFileKey(_("Open a file from another class"), submission, taught.id),
    ]),
    submission.drawFault(),
    h(
      "div.keys.dock",
      null,
      h(
        "button.key.go.large",
        { onclick: () => once(submission.run(add)), disabled: newcomers.pupils.length === 0 },
        icon("plus"),
        _("Add to the class"),
      ),
    ),
  ];
  return { draw, close: () => newcomers.table.close() };
}

/** @param {Class} taught @param {object[]} pupils @param {() => unknown} afterwards */
async function welcome({ id }, pupils, afterwards) {
  await post(`/api/classes/${id}/pupils`, { pupils });
  await afterwards();
  await go(`/class/${id}/pupils`, { replace: true });
  toast(ngettext("{count} pupil added.", "{count} pupils added.", pupils.length));
}

/** @param {Class} taught */
function ownPlayers(taught) {
  const own = device.players.filter(({ class_id }) => !class_id);
  const key = (/** @type {(typeof own)[number]} */ player) => {
    const cost = _("{name} joins the class with their past games, and gets a card.", player);
    const take = () => welcome(taught, [{ player: player.id }], refreshDevice);
    const onclick = () => confirmFirst(_("Add to the class"), cost, _("Add"), take);
    return h("button.key", { onclick }, icon("person"), player.name);
  };
  return own.length > 0 && fieldset(_("Or a player of this device"), h("div.wrap", null, own.map(key)));
}
