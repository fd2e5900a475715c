/**
 * Where a class's table is typed, pasted, opened or dropped.
 *
 * @import {ClassTable} from "./class-table.js"
 */

import { h } from "../../core/dom.js";
import { _ } from "../../core/i18n.js";
import { fileKey } from "../../ui/fields.js";
import { icon, iconButton } from "../../ui/icons.js";

const KINDS = ".csv,.tsv,.txt,.xlsx,.xls,.ods,.zip";

/** @param {ClassTable} table @param {(file: File) => unknown} open
 * @param {import("../../core/dom.js").Child} textFields Shown while there is no file. */
export function tableFields(table, open, textFields) {
  const ondragover = (/** @type {DragEvent} */ event) =>
    event.dataTransfer?.types.includes("Files") && event.preventDefault();
  const ondrop = (/** @type {DragEvent} */ event) => {
    const file = event.dataTransfer?.files[0];
    if (file) event.preventDefault();
    return file && open(file);
  };
  return h(
    "div.stack.loose",
    { ondragover, ondrop },
    fileKey([icon("folder"), _("Open a CSV, XLSX or ODS file")], KINDS, open),
    table.file
      ? h(
          "div.card.row",
          null,
          icon("check"),
          h("b.grow.clipped", { role: "status" }, table.file.name),
          iconButton("close", _("Remove the file"), () => table.closeFile()),
        )
      : h("div.stack", null, textFields),
  );
}
