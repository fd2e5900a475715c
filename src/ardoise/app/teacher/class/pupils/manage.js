/** What is done to a whole class, once a year or less. */

import { deleteAt, patch } from "../../../core/api.js";
import { device, refreshDevice } from "../../../core/device.js";
import { h } from "../../../core/dom.js";
import { _, ngettext } from "../../../core/i18n.js";
import { go } from "../../../core/router.js";
import { once } from "../../../core/stray-taps.js";
import { rubOut } from "../../../core/typed-names.js";
import { confirmFirst } from "../../../ui/dialog.js";
import { askNewName } from "../../../ui/name-form.js";
import { toolKey } from "../../fields.js";
import { exportClass } from "../transfer.js";
import { askForSite } from "../work/send.js";
import { moveUp } from "./moving-up.js";

/** @import {Class} from "../class.js" */

/** @type {import("../class.js").TabOpener} */
export function open(taught) {
  const draw = () =>
    h(
      "div.stack.class-column",
      null,
      h("h2", null, _("Manage the class")),
      toolKey({ onclick: () => rename(taught) }, "pencil", _("Rename the class"), taught.name),
      toolKey(
        { onclick: () => askForSite(taught, () => null) },
        "share",
        _("The site's address"),
        taught.site ?? _("None yet. It is where cards and homework links lead from home."),
      ),
      toolKey(
        { onclick: () => once(exportClass(taught)) },
        "download",
        _("Export the class"),
        _("One file with all of it, for any Ardoise. It holds names and cards: keep it safe."),
      ),
      toolKey(
        { onclick: () => moveUp(taught) },
        "up",
        _("Move up a year"),
        _("For the pupils whom you keep next year."),
      ),
      toolKey({ onclick: () => remove(taught) }, "bin", _("Delete the class"), _("No name and no answer remains.")),
    );
  return { draw };
}

/** @param {Class} taught */
function rename(taught) {
  const save = async (/** @type {string} */ name) => {
    Object.assign(taught, await patch(`/api/classes/${taught.id}`, { name }));
    await refreshDevice();
  };
  askNewName(_("Rename the class"), taught.name, save);
}

/** @param {Class} taught */
function remove({ id, name, pupils }) {
  const erase = async () => {
    await deleteAt(`/api/classes/${id}`);
    await refreshDevice();
    for (const [at, pupil] of pupils.entries()) rubOut(pupil, [...pupils.slice(at + 1), ...device.players]);
    await go("/class", { replace: true });
  };
  const cost = ngettext(
    "Its {count} pupil goes for good, on every device, with all games, answers and work. The cards and the key stop working. Files that you saved or printed stay with you.",
    "Its {count} pupils go for good, on every device, with all games, answers and work. The cards and the key stop working. Files that you saved or printed stay with you.",
    pupils.length,
  );
  confirmFirst(_("Delete {name}", { name }), cost, _("Delete"), erase);
}
