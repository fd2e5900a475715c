/** Collecting hand-ins: pasted with whatever surrounds them, or as files. */

import { Refused } from "../../../core/api.js";
import { h } from "../../../core/dom.js";
import { _ } from "../../../core/i18n.js";
import { drawReceipts, takeHandIns } from "../../../screens/work/receipts.js";
import { fileKey, form, textField } from "../../../ui/fields.js";
import { icon } from "../../../ui/icons.js";
import { Submission } from "../../../ui/submission.js";
import { onTrust } from "./send.js";

/** @type {import("../class.js").TabOpener} */
export function open({ id }) {
  let pasted = "";
  /** @type {import("../../../core/types.js").Receipt[]} */
  let receipts = [];
  const submission = new Submission();
  const type = (/** @type {string} */ text) => {
    pasted = text;
  };

  async function readPasted() {
    receipts = await takeHandIns(pasted);
    if (receipts.every(({ status }) => status !== "refused")) pasted = "";
  }

  /** One file that holds nothing must not hold up the others. @param {File[]} files */
  async function readFiles(files) {
    receipts = [];
    for (const file of files) receipts.push(...(await takeHandIns(file).catch((error) => refusedFile(file, error))));
  }

  const openFiles = (/** @type {File[]} */ ...files) => submission.run(() => readFiles(files));
  const draw = () =>
    h(
      "div.stack.loose.work-form",
      null,
      h("h2", null, _("Collect hand-ins")),
      form(
        "form.stack",
        () => submission.run(readPasted),
        textField(_("Paste your pupils' links, or whole messages"), pasted, type, { rows: 5, required: true }),
        h(
          "div.keys.wrapping",
          null,
          fileKey([icon("folder"), _("Open files")], ".txt,.eml,text/plain", openFiles, { multiple: true }),
          h("button.key.go", { type: "submit" }, submission.isBusy ? _("Marking…") : _("Mark them")),
        ),
      ),
      submission.drawFault(),
      drawReceipts(receipts),
      receipts.length > 0 && h("a.key", { href: `/class/${id}/work` }, _("See the work")),
      onTrust(),
    );
  return { draw };
}

/** @param {File} file @param {unknown} error @returns {import("../../../core/types.js").Receipt[]} */
function refusedFile({ name }, error) {
  if (!(error instanceof Refused)) throw error;
  const { code, message } = error;
  return [{ status: "refused", text: "", class_id: null, work: null, title: name, pupil: null, code, message }];
}
