/** Sending work home, and the site's address that its links need. */

import { get, patch } from "../../../core/api.js";
import { h } from "../../../core/dom.js";
import { _ } from "../../../core/i18n.js";
import { drawSendable } from "../../../screens/work/sending.js";
import { closeDialog, openDialog } from "../../../ui/dialog.js";
import { choices, form, textField } from "../../../ui/fields.js";
import { Submission } from "../../../ui/submission.js";

/** @import {Class} from "../class.js" */

export const onTrust = () =>
  h(
    "small",
    null,
    _("Homework is on trust: Ardoise marks the answers again, but cannot tell who gave them, or with what help."),
  );

/** @param {Class} taught @param {import("../../../core/types.js").ListedWork} work */
export async function sendHome(taught, work) {
  let week = false;
  const load = () => get(`/api/classes/${taught.id}/work/${work.id}/link`, { week });
  let sent = await load();
  const choose = async (/** @type {boolean} */ whole) => {
    week = whole;
    sent = await load();
  };
  const explain = () => {
    if (!sent.site)
      return _(
        "Pupils cannot reach this Ardoise from home. Send the text or its file, which Ardoise's home page opens, or set a site's address to get a link.",
      );
    if (!sent.link) return _("This is too long for a link. Send the file, which Ardoise's home page opens.");
    return sent.qr
      ? _("Pupils scan or open this, and show their card once.")
      : _("This is too long for a QR code. Send the link.");
  };
  openDialog(_("Send home"), () => [
    work.period &&
      choices(
        _("What to send"),
        [
          [false, _("This day")],
          [true, _("Its whole week")],
        ],
        week,
        choose,
      ),
    h("p", null, explain()),
    drawSendable(sent, work.title),
    onTrust(),
    h("button.link", { onclick: () => askForSite(taught, () => sendHome(taught, work)) }, _("The site's address")),
  ]);
}

/** @param {Class} taught @param {() => unknown} then */
export function askForSite(taught, then) {
  let typed = taught.site ?? "";
  const submission = new Submission();
  const type = (/** @type {string} */ text) => {
    typed = text;
  };
  const save = async () => {
    Object.assign(taught, await patch(`/api/classes/${taught.id}`, { site: typed }));
    closeDialog();
    await then();
  };
  openDialog(_("The site's address"), () =>
    form(
      "form.stack.loose",
      () => submission.run(save),
      h(
        "p",
        null,
        _(
          "Where Ardoise is published on the Internet. Links for home lead there, and that site sees no name and no answer.",
        ),
      ),
      textField(_("Address"), typed, type, { inputmode: "url", placeholder: "https://…", autocapitalize: "none" }),
      submission.drawFault(),
      h("button.key.go", { type: "submit" }, _("Save")),
    ),
  );
}
