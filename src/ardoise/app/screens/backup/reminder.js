/** With no server, the browser holds the only copy. After some days of play, Home offers to save another. */

import { h } from "../../core/dom.js";
import { _ } from "../../core/i18n.js";
import { recall, remember } from "../../core/storage.js";

const DAYS_OF_PLAY = 5;

/** @returns {string[]} */
const daysUnsaved = () => recall("days-unsaved", []);

export const notePlay = () => remember("days-unsaved", [...new Set([...daysUnsaved(), new Date().toDateString()])]);

export const putOffReminder = () => remember("days-unsaved", []);

export function backupReminder() {
  return (
    daysUnsaved().length >= DAYS_OF_PLAY &&
    h(
      "div.note.stack",
      null,
      h("p", null, _("Your games are kept in this browser alone. Save a copy?")),
      h(
        "div.keys",
        null,
        h("button.key", { onclick: putOffReminder }, _("Later")),
        h("a.key.go", { href: "/backup" }, _("Backup")),
      ),
    )
  );
}
