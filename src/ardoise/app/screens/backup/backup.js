/** Saving everything as one file, and bringing it back here or anywhere else. */

import { saveFile } from "../../core/api.js";
import { today } from "../../core/dates.js";
import { h } from "../../core/dom.js";
import { edition } from "../../core/edition.js";
import { _, language, listing, ngettext } from "../../core/i18n.js";
import { recall } from "../../core/storage.js";
import { once } from "../../core/stray-taps.js";
import { applyTheme } from "../../core/theme.js";
import { closeDialog, openDialog } from "../../ui/dialog.js";
import { fileKey, toggle } from "../../ui/fields.js";
import { icon } from "../../ui/icons.js";
import { page } from "../../ui/page.js";
import { switchLanguage } from "../../ui/settings.js";
import { importedWords } from "../progress/files.js";
import { readBackup, restore, writeBackup } from "./file.js";
import { putOffReminder } from "./reminder.js";

/** @type {import("../../core/router.js").Opener} */
export function open() {
  const draw = () =>
    page(
      { title: _("Backup") },
      h(
        "div.slate.stack",
        null,
        h(
          "p",
          null,
          _(
            "One file holds every player with their finished games, and this device's settings, kit, series and classes.",
          ),
        ),
        !edition.hasServer && h("p.soft", null, _("A browser may clear what it keeps. Put a copy somewhere safe.")),
      ),
      h("button.key.go.large", { onclick: () => once(save()) }, icon("download"), _("Save a backup")),
      h(
        "section.stack",
        null,
        h("h2", null, _("Bring one back")),
        h("small", null, _("It opens in any Ardoise. Its games join those that are here, and none is deleted.")),
        fileKey(_("Open a backup"), ".json,application/json", async (file) => offer(await readBackup(file))),
      ),
    );
  return { draw };
}

async function save() {
  saveFile(await writeBackup(), `ardoise-${today()}.json`);
  putOffReminder();
}

/** @param {import("./file.js").Backup} backup */
function offer(backup) {
  const choice = { withSettings: true };
  const names = [...backup.players, ...(backup.classes ?? [])].map(({ name }) => name);
  openDialog(_("Bring this backup back?"), () => [
    names.length > 0 && h("p", null, listing(names)),
    toggle(_("Also replace this device's settings, kit and class list"), choice.withSettings, (withSettings) =>
      Object.assign(choice, { withSettings }),
    ),
    h("button.key.go.large", { onclick: () => once(bringBack(backup, choice.withSettings)) }, _("Bring it back")),
  ]);
}

/** @param {import("./file.js").Backup} backup @param {boolean} withSettings */
async function bringBack(backup, withSettings) {
  const restored = await restore(backup, withSettings);
  applyTheme();
  await switchLanguage(recall("language", language) === "fr" ? "fr" : "en");
  const isWhole = restored.every(({ fault }) => !fault);
  openDialog(isWhole ? _("The backup is back") : _("Part of the backup is missing"), () => [
    h("ul.stack", null, restored.map(outcome)),
    h("button.key.go", { onclick: closeDialog }, _("Done")),
  ]);
}

/** @param {import("./file.js").Restored} restored */
function outcome({ name, added = 0, series, key, fault }) {
  if (fault) return h("li.note.wrong", null, h("b", null, name), h("p", null, fault));
  if (key) return h("li.note.right", null, _("{name} is back. Write down its new key: {key}", { name, key }));
  if (series !== undefined)
    return h("li.note.right", null, ngettext("{count} new series.", "{count} new series.", series));
  return h("li.note.right", null, importedWords(added, { name }));
}
