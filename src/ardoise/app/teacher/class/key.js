/** The teacher's key, scanned or typed. It opens the class here, or makes this device a class tablet. */

import { post } from "../../core/api.js";
import { isTablet, refreshDevice } from "../../core/device.js";
import { h, useStyle } from "../../core/dom.js";
import { edition } from "../../core/edition.js";
import { _ } from "../../core/i18n.js";
import { go, rewriteAddress } from "../../core/router.js";
import { remember } from "../../core/storage.js";
import { codeField, form } from "../../ui/fields.js";
import { page } from "../../ui/page.js";
import { Submission } from "../../ui/submission.js";
import { toolKey } from "../fields.js";
import { classFileKey } from "./importing.js";

await useStyle(import.meta.url, "./class.css");

/** What a teacher would call this device, until she names it. */
export function deviceLabel() {
  const { userAgent, maxTouchPoints } = navigator;
  const kinds = { iPad: "iPad", iPhone: "iPhone", Android: "Android", CrOS: "Chromebook", Windows: "Windows" };
  // An iPad says that it is a Mac.
  const all = { ...kinds, Macintosh: maxTouchPoints > 1 ? "iPad" : "Mac", Linux: "Linux" };
  return Object.entries(all).find(([mark]) => userAgent.includes(mark))?.[1] ?? "";
}

/** @param {string} typed The key, or its link. @param {"teacher" | "tablet"} role */
export async function showKey(typed, role) {
  const { id } = await post("/api/keys", { key: typed.replace(/^.*\/key\//, ""), role, label: deviceLabel() });
  await (role === "tablet" ? openAsTablet() : refreshDevice().then(() => go(`/class/${id}`, { replace: true })));
}

export async function openAsTablet() {
  remember("turn", null);
  await refreshDevice();
  await go("/", { replace: true });
}

/** @param {{key: string}} typed */
export const keyField = (typed) => codeField(_("The teacher's key"), typed.key, (key) => Object.assign(typed, { key }));

/** @type {import("../../core/router.js").Opener} */
export function open([key = ""]) {
  if (key) rewriteAddress("/key");
  const typed = { key };
  const submission = new Submission();
  const use = (/** @type {"teacher" | "tablet"} */ role) => submission.run(() => showKey(typed.key, role));
  const draw = () =>
    page(
      { title: _("Open a class"), back: isTablet() || key ? "/" : "/class" },
      form(
        "form.stack.loose",
        () => use("teacher"),
        (!key || submission.fault) && h("div.slate.key-slate", null, keyField(typed)),
        submission.drawFault(),
        h("h2", null, _("Whose device is this?")),
        toolKey({ type: "submit" }, "key", _("Mine"), _("You see and manage the whole class here.")),
        toolKey(
          { onclick: () => use("tablet") },
          "tablet",
          _("A class tablet"),
          _("Pupils tap their name to play and work. They see no results."),
        ),
      ),
      // With no server, a class whose key is lost opens again from its file.
      !edition.hasServer && classFileKey(_("Open a class's file"), submission),
    );
  return { draw, isNobodys: true };
}
