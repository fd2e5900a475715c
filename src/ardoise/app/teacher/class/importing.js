/** The key that opens an exported class or pupil, and what it says afterwards. */

import { refreshDevice } from "../../core/device.js";
import { h } from "../../core/dom.js";
import { _, ngettext } from "../../core/i18n.js";
import { go } from "../../core/router.js";
import { openDialog } from "../../ui/dialog.js";
import { fileKey } from "../../ui/fields.js";
import { icon } from "../../ui/icons.js";
import { toast } from "../../ui/notices.js";
import { holdKey } from "./pupils/new-key.js";
import { importClass } from "./transfer.js";

/** @param {string} label @param {import("../../ui/submission.js").Submission} submission
 * @param {string} [into] The class that takes the file's pupils. */
export const classFileKey = (label, submission, into) =>
  fileKey([icon("folder"), label], ".json,application/json", (file) => submission.run(() => bringIn(file, into)));

/** @param {File} file @param {string} [into] */
async function bringIn(file, into) {
  const { id, key, arrived, added, new_cards, faults } = await importClass(file, into);
  if (key) holdKey(id, key);
  await refreshDevice();
  await go(`/class/${id}/pupils${key ? "/key" : ""}`, { replace: true });
  const words = [
    ngettext("{count} pupil added.", "{count} pupils added.", arrived),
    ngettext("{count} game added.", "{count} games added.", added),
    new_cards > 0 &&
      ngettext("{count} pupil has a new card: print it.", "{count} pupils have new cards: print them.", new_cards),
  ];
  const said = words.filter(Boolean).join(" ");
  if (faults.length === 0 && new_cards === 0) return toast(said);
  openDialog(_("Import"), () => [h("p", null, said), faults.map((fault) => h("p.note.wrong", null, fault))]);
}
