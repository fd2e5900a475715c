/** The classes that are open on this device, and the ways to another. */

import { refreshDevice, taughtClasses } from "../../core/device.js";
import { h } from "../../core/dom.js";
import { _ } from "../../core/i18n.js";
import { icon } from "../../ui/icons.js";
import { page } from "../../ui/page.js";
import { snail } from "../../ui/snail.js";
import { Submission } from "../../ui/submission.js";
import { classFileKey } from "./importing.js";

/** @type {import("../../core/router.js").Opener} */
export async function open() {
  await refreshDevice();
  const submission = new Submission();
  const link = (/** @type {{id: string, name: string}} */ { id, name }) =>
    h(
      "a.card.game-card.tool",
      { href: `/class/${id}` },
      icon("people"),
      h("b.grow.whole", null, name),
      icon("forward"),
    );
  const draw = () =>
    page(
      { title: _("My class"), back: "/teacher" },
      taughtClasses().length > 0 ? h("div.stack", null, taughtClasses().map(link)) : introduction(),
      h("a.key.go.large", { href: "/class/new" }, icon("plus"), _("Make a class")),
      h("a.key", { href: "/key" }, icon("key"), _("I have the teacher's key")),
      classFileKey(_("Open a class's file"), submission),
      submission.drawFault(),
    );
  return { draw };
}

const introduction = () =>
  h(
    "section.slate.stack.greeting",
    null,
    h("div.mascot", null, snail("happy")),
    h("h2", null, _("Give work, and see who needs what")),
    h("p.soft", null, _("Paste your list, and each pupil gets a card. No account, no e-mail, no password.")),
  );
