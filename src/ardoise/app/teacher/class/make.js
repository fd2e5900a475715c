/** Making a class: its list and its name. The key and the cards come next. */

import { post } from "../../core/api.js";
import { refreshDevice } from "../../core/device.js";
import { h } from "../../core/dom.js";
import { edition } from "../../core/edition.js";
import { _ } from "../../core/i18n.js";
import { go } from "../../core/router.js";
import { once } from "../../core/stray-taps.js";
import { textField } from "../../ui/fields.js";
import { yearsOf } from "../../ui/house-rules.js";
import { icon } from "../../ui/icons.js";
import { page, sides } from "../../ui/page.js";
import { Submission } from "../../ui/submission.js";
import { deviceLabel } from "./key.js";
import { Newcomers } from "./newcomers.js";
import { holdKey } from "./pupils/new-key.js";

/** @type {import("../../core/router.js").Opener} */
export function open() {
  const [newcomers, submission, typed] = [new Newcomers(), new Submission(), { name: "" }];
  const usualName = () => yearsOf(newcomers.pupils).join("-") || _("My class");
  const make = async () => {
    const pupils = await newcomers.asked();
    const made = await post("/api/classes", { name: typed.name.trim() || usualName(), pupils, label: deviceLabel() });
    newcomers.clear();
    holdKey(made.id, made.key);
    await refreshDevice();
    await go(`/class/${made.id}/pupils/key`, { replace: true });
  };
  const draw = () =>
    page(
      { title: _("Make a class"), back: "/class", layout: "wide" },
      sides(newcomers.drawList(), [
        h(
          "div",
          null,
          textField(_("Name of the class"), typed.name, (name) => Object.assign(typed, { name }), {
            placeholder: usualName(),
            maxlength: 60,
          }),
        ),
        newcomers.drawPupils(),
        h(
          "small",
          null,
          edition.hasServer
            ? _("The class is kept on this Ardoise's server. Only your key opens it.")
            : _("The class is kept in this browser, and is sent nowhere."),
        ),
      ]),
      submission.drawFault(),
      h(
        "div.keys.dock",
        null,
        h(
          "button.key.go.large",
          { onclick: () => once(submission.run(make)), disabled: newcomers.table.isEmpty },
          icon("check"),
          _("Make the class"),
        ),
      ),
    );
  return { draw, close: () => newcomers.table.close() };
}
