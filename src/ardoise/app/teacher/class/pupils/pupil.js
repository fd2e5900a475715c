/** One pupil, in a dialog: year, settings and card first, and the rest folded away. */

import { deleteAt, post } from "../../../core/api.js";
import { changePlayer, changeSettings, device, refreshDevice } from "../../../core/device.js";
import { h } from "../../../core/dom.js";
import { _, ngettext } from "../../../core/i18n.js";
import { once } from "../../../core/stray-taps.js";
import { rubOut } from "../../../core/typed-names.js";
import { exportProgress, importedWords, importKey } from "../../../screens/progress/files.js";
import { rename } from "../../../screens/progress/players.js";
import { upload } from "../../../screens/progress/upload.js";
import { confirmFirst, openDialog } from "../../../ui/dialog.js";
import { asOptions, choices } from "../../../ui/fields.js";
import { YEARS } from "../../../ui/house-rules.js";
import { icon } from "../../../ui/icons.js";
import { toast } from "../../../ui/notices.js";
import { helpFields } from "../../../ui/settings.js";
import { reload } from "../class.js";
import { exportClass } from "../transfer.js";
import { printCards } from "./printing.js";

/** @import {Class, Pupil} from "../class.js" */

/** @param {Class} taught @param {string} id */
export function openPupil(taught, id) {
  const find = () => taught.pupils.find((pupil) => pupil.id === id);
  const draw = (/** @type {Pupil | undefined} */ pupil) =>
    pupil && [
      yearChoices(taught, pupil),
      h(
        "div",
        null,
        helpFields(pupil.settings, (change) => changeSettings(change, pupil)),
      ),
      h(
        "div.keys",
        null,
        h("a.key", { href: `/class/${taught.id}/skills/${id}` }, icon("chart"), _("Results")),
        h("button.key", { onclick: () => once(printCards(taught, pupil)) }, icon("print"), _("Print the card")),
      ),
      h("details.card.pupil-more", null, h("summary", null, _("Card, name, file, departure")), more(taught, pupil)),
    ];
  openDialog(find()?.label ?? "", () => draw(find()));
}

/** @param {Class} taught @param {Pupil} pupil */
function yearChoices(taught, pupil) {
  const choose = async (/** @type {Pupil["year"]} */ year) => {
    pupil.year = year;
    await changePlayer(pupil, { year }).finally(() => reload(taught));
  };

  return choices(_("School year"), asOptions(YEARS), pupil.year, choose);
}

/** @param {Class} taught @param {Pupil} pupil */
function more(taught, pupil) {
  return h(
    "div.stack.loose",
    null,
    h("p.slate.big-code.card-code.centred", null, pupil.card),
    h(
      "div.doors",
      null,
      h("button.key", { onclick: () => replaceCard(taught, pupil) }, icon("repeat"), _("Replace the card")),
      h("button.key", { onclick: () => rename(pupil, () => reload(taught)) }, icon("pencil"), _("Rename")),
      h("button.key", { onclick: () => once(exportProgress(pupil)) }, icon("download"), _("Export")),
      importKey([icon("folder"), _("Import")], (file) => bringIn(taught, pupil, file)),
      h(
        "button.key",
        { onclick: () => once(exportClass({ id: taught.id, name: pupil.label }, pupil.id)) },
        icon("leave"),
        _("Export for another class"),
      ),
      h("button.key.danger", { onclick: () => remove(taught, pupil) }, icon("bin"), _("Delete")),
    ),
  );
}

/** @param {Class} taught @param {Pupil} pupil */
function replaceCard(taught, pupil) {
  const replace = async () => {
    await post(`/api/classes/${taught.id}/pupils/${pupil.id}/card`, {});
    await reload(taught);
    openDialog(_("The new card of {name}", { name: pupil.label }), () => [
      h("p.slate.big-code.card-code.centred", null, taught.pupils.find(({ id }) => id === pupil.id)?.card),
      h("button.key.go.large", { onclick: () => once(printCards(taught, pupil)) }, icon("print"), _("Print the card")),
    ]);
  };
  const cost = _("The old card stops working on every device. All that {name} has done is kept.", {
    name: pupil.label,
  });
  confirmFirst(_("Replace the card"), cost, _("Replace the card"), replace);
}

/** Two histories cannot be unmixed, so it asks first. @param {Class} taught @param {Pupil} pupil @param {File} file */
function bringIn(taught, pupil, file) {
  const add = async () => {
    const { added } = await upload(file, pupil);
    await reload(taught);
    toast(importedWords(added, pupil));
  };
  const cost = _("The games in “{file}” join those of {name}, for good.", { file: file.name, name: pupil.label });
  confirmFirst(_("Import"), cost, _("Import"), add);
}

/** @param {Class} taught @param {Pupil} pupil */
function remove(taught, pupil) {
  const erase = async () => {
    await deleteAt(`/api/players/${pupil.id}`);
    await Promise.all([reload(taught), refreshDevice()]);
    rubOut(pupil, [...taught.pupils, ...device.players]);
  };
  const cost = [
    _("Their name, card, games and work go, for good."),
    pupil.answers > 0 &&
      ngettext(
        "So does their {count} answer. To pass it on to another class, export it first.",
        "So do their {count} answers. To pass them on to another class, export them first.",
        pupil.answers,
      ),
  ];
  confirmFirst(_("Delete {name}", { name: pupil.label }), cost.filter(Boolean).join(" "), _("Delete"), erase);
}
