/** The cards and the key, as PDF. */

import { address, download, fileName } from "../../../core/api.js";
import { _ } from "../../../core/i18n.js";
import { toast } from "../../../ui/notices.js";
import { usualPaper } from "../../fields.js";

/** @import {Class, Pupil} from "../class.js" */

/** @param {Class} taught @param {Pupil} [pupil] Else the whole class. */
export async function printCards({ id, name }, pupil) {
  const path = address(`/api/classes/${id}/cards`, { pupil: pupil?.id, paper: usualPaper() });
  const unprinted = await download(path, fileName(_("cards"), pupil?.label ?? name, "pdf"));
  if (unprinted > 0)
    toast(_("A name could not be printed. Write it in by hand: the cards are numbered in the list's order."));
}

/** @param {Class} taught @param {string} key */
export const printKey = ({ id, name }, key) =>
  download(`/api/classes/${id}/key/page`, fileName(_("key"), name, "pdf"), { key, paper: usualPaper() });
