/** Export, import and delete. */

import { download, fileName, Refused } from "../../core/api.js";
import { today } from "../../core/dates.js";
import { choosePlayer, isPupil } from "../../core/device.js";
import { h } from "../../core/dom.js";
import { _, ngettext } from "../../core/i18n.js";
import { reopen } from "../../core/router.js";
import { once } from "../../core/stray-taps.js";
import { openDialog } from "../../ui/dialog.js";
import { fileKey } from "../../ui/fields.js";
import { icon } from "../../ui/icons.js";
import { toast } from "../../ui/notices.js";
import { deletePlayer } from "./players.js";
import { upload } from "./upload.js";

/** @typedef {import("../../core/device.js").Player} Player */

/** As on the command line. */
const MOST_MEGABYTES = 200;

/** @param {Player} player */
export const exportProgress = ({ id, name }) =>
  download(`/api/players/${id}/export`, fileName("ardoise", `${name}-${today()}`, "json"));

/** @param {import("../../core/dom.js").Child} label @param {(file: File) => unknown} take */
export const importKey = (label, take) =>
  fileKey(label, ".json,application/json", (file) => {
    if (file.size <= MOST_MEGABYTES * 1024 * 1024) return take(file);
    const message = _("This file is too large: the limit is {most} MB.", { most: MOST_MEGABYTES });
    throw new Refused({ code: "too-large", message });
  });

/** @param {number} added @param {{name: string}} player */
export const importedWords = (added, player) =>
  added > 0
    ? ngettext("{count} game added for {name}.", "{count} games added for {name}.", added, player)
    : _("Nothing new: {name} has these games already.", player);

/** @param {import("../../core/device.js").DevicePlayer | undefined} player @param {boolean} hasGames */
export function fileKeys(player, hasGames) {
  return h(
    "section.stack.progress-files",
    null,
    h("h2", null, _("Keep or move your progress")),
    h(
      "small",
      null,
      isPupil(player)
        ? _("Your card opens it on another device.")
        : hasGames
          ? _("Export it as a file, then import that file on another device.")
          : _("Played on another device? Export your progress there, then import the file here."),
    ),
    h(
      "div.keys",
      null,
      player && hasGames && h("button.key", { onclick: () => once(exportProgress(player)) }, _("Export")),
      !isPupil(player) && importKey(_("Import"), (file) => offer(file, player)),
      player && h("button.key.danger", { onclick: () => deletePlayer(player, reopen) }, _("Delete")),
    ),
  );
}

/** Two histories cannot be unmixed, so it asks whose games these are. @param {File} file @param {Player} [player] */
function offer(file, player) {
  if (!player) return bringIn(file, null);
  return openDialog(_("Whose games are these?"), () => [
    h("p.clipped", null, file.name),
    h("button.key", { onclick: () => once(bringIn(file, player)) }, icon("person"), _("Add them to {name}", player)),
    h("button.key", { onclick: () => once(bringIn(file, null)) }, icon("people"), _("They are another player's")),
  ]);
}

/** @param {File} file @param {Player | null} into */
async function bringIn(file, into) {
  const { player, added } = await upload(file, into);
  choosePlayer(player);
  await reopen();
  toast(importedWords(added, player));
}
