/** Asking for one name. */

import { h } from "../core/dom.js";
import { _ } from "../core/i18n.js";
import { closeDialog, openDialog } from "./dialog.js";
import { form, textField } from "./fields.js";

/** @param {string} start @param {string} label @param {string} verb @param {(name: string) => Promise<unknown>} save */
export function nameForm(start, label, verb, save) {
  let name = start;
  const type = (/** @type {string} */ text) => {
    name = text;
  };
  const submit = async () => {
    await save(name);
    name = "";
  };
  return () =>
    form(
      "form.row.bottom",
      submit,
      textField(label, name, type, { required: true, autocapitalize: "words" }),
      h("button.key.go", { type: "submit" }, verb),
    );
}

/** A dialog, which closes once the name is saved.
 * @param {string} title @param {string} present @param {(name: string) => Promise<unknown>} save */
export function askNewName(title, present, save) {
  const submit = (/** @type {string} */ name) => save(name).then(closeDialog);
  openDialog(title, nameForm(present, _("New name"), _("Save"), submit));
}
