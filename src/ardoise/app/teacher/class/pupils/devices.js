/** The devices on which the class is open, and the key that opens it. */

import { deleteAt, patch, Refused } from "../../../core/api.js";
import { dateText, shortDay } from "../../../core/dates.js";
import { refreshDevice } from "../../../core/device.js";
import { h } from "../../../core/dom.js";
import { edition } from "../../../core/edition.js";
import { _ } from "../../../core/i18n.js";
import { go } from "../../../core/router.js";
import { confirmFirst, openDialog } from "../../../ui/dialog.js";
import { form } from "../../../ui/fields.js";
import { icon, iconButton } from "../../../ui/icons.js";
import { askNewName } from "../../../ui/name-form.js";
import { Submission } from "../../../ui/submission.js";
import { reload } from "../class.js";
import { keyField, openAsTablet, showKey } from "../key.js";
import { replaceKey } from "./new-key.js";
import { reach } from "./reach.js";

/** @import {Class} from "../class.js" @import {ClassDevice} from "../../../core/types.js" */

/** @type {import("../class.js").TabOpener} */
export function open(taught) {
  const draw = () =>
    h(
      "div.stack.loose.class-column",
      null,
      h(
        "section.slate.stack.key-slate",
        null,
        h("h2", null, _("Class tablets")),
        h("p", null, _("Pupils tap their name to play and work. They see no results.")),
        edition.hasServer && h("p.soft", null, _("On each tablet, scan your key or type it on the home page.")),
        h("button.key", { onclick: () => lend(taught) }, icon("tablet"), _("Make this device a class tablet")),
      ),
      reach(taught),
      edition.hasServer &&
        h(
          "section.stack",
          null,
          h("h2", null, _("Where the class is open")),
          h(
            "ul.stack",
            null,
            taught.devices.map((each) => deviceLine(taught, each)),
          ),
        ),
      h(
        "section.stack",
        null,
        h("h2", null, _("Your key is lost, or was seen?")),
        h("button.key", { onclick: () => replaceKey(taught) }, icon("key"), _("Make a new key")),
      ),
    );
  return { draw };
}

/** @param {Class} taught @param {ClassDevice} each */
function deviceLine(taught, each) {
  const role = each.role === "tablet" ? _("A class tablet") : _("Teacher");
  const name = each.label || role;
  const since = dateText(each.created, { day: "numeric", month: "short", hour: "numeric", minute: "numeric" });
  const dates = _("since {since}, seen on {seen}", { since, seen: shortDay(each.seen) });
  const save = async (/** @type {string} */ label) => {
    await patch(`/api/classes/${taught.id}/devices/${each.id}`, { label });
    await reload(taught);
  };
  const rename = () => askNewName(_("Rename {name}", { name }), name, save);
  return h(
    "li.card.game-card.tool",
    { key: each.id },
    icon(each.role === "tablet" ? "tablet" : "key"),
    h(
      "span.grow.whole",
      null,
      h("b", null, name),
      h("small", null, `${role} · ${each.this ? _("this device") : dates}`),
    ),
    iconButton("pencil", _("Rename {name}", { name }), rename),
    iconButton("leave", _("Sign out {name}", { name }), () => signOut(taught, each, name)),
  );
}

/** @param {Class} taught @param {ClassDevice} each @param {string} name */
function signOut(taught, each, name) {
  const dismiss = async () => {
    await deleteAt(`/api/classes/${taught.id}/devices/${each.id}`);
    await (each.this ? refreshDevice().then(() => go("/class", { replace: true })) : reload(taught));
  };
  const cost = each.this
    ? _("The class closes on this device, and nothing is deleted. You will need your key to open it again.")
    : _("The class closes on that device, and nothing is deleted.");
  confirmFirst(_("Sign out {name}", { name }), cost, _("Sign out"), dismiss);
}

/** On her last device, the teacher must show the key, since it will be her only way back. @param {Class} taught */
function lend(taught) {
  const [typed, submission] = [{ key: "" }, new Submission()];
  const own = taught.devices.find((each) => each.this);
  let needsKey = taught.devices.every((each) => each === own || each.role === "tablet");
  const change = async () => {
    if (needsKey) return showKey(typed.key, "tablet");
    await patch(`/api/classes/${taught.id}/devices/${own?.id}`, { role: "tablet" }).catch((error) => {
      needsKey = error instanceof Refused && error.code === "key-needed";
      throw error;
    });
    await openAsTablet();
  };
  openDialog(_("A class tablet"), () =>
    form(
      "form.stack.loose",
      () => submission.run(change),
      h("p", null, _("This device will show the pupils' names only. To come back, tap the padlock and type your key.")),
      needsKey && keyField(typed),
      submission.drawFault(),
      h("button.key.go.large", { type: "submit" }, _("Hand it to the pupils")),
    ),
  );
}
