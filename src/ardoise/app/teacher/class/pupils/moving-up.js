/** The start of a school year: the pupils who are chosen go up by one. */

import { post } from "../../../core/api.js";
import { refreshDevice } from "../../../core/device.js";
import { h } from "../../../core/dom.js";
import { _, ngettext } from "../../../core/i18n.js";
import { go } from "../../../core/router.js";
import { openDialog } from "../../../ui/dialog.js";
import { form, textField, toggle } from "../../../ui/fields.js";
import { YEARS } from "../../../ui/house-rules.js";
import { Submission } from "../../../ui/submission.js";

/** @import {Class, Pupil} from "../class.js" */

/** @param {Pupil} pupil */
const nextYear = ({ year }) => year && YEARS[YEARS.indexOf(year) + 1];

/** @param {Class} taught */
export function moveUp(taught) {
  const able = taught.pupils.filter(nextYear);
  const [chosen, typed, submission] = [new Set(able.map(({ id }) => id)), { name: taught.name }, new Submission()];
  const move = async () => {
    const leaving = able.filter(({ id }) => chosen.has(id)).map(({ id, year }) => [id, year]);
    await post(`/api/classes/${taught.id}/move-up`, { pupils: Object.fromEntries(leaving), name: typed.name });
    await refreshDevice();
    await go(`/class/${taught.id}/pupils`, { replace: true });
  };
  const line = (/** @type {Pupil} */ pupil) => {
    const set = (/** @type {boolean} */ isOn) => (isOn ? chosen.add(pupil.id) : chosen.delete(pupil.id));
    const years = chosen.has(pupil.id) ? `${pupil.year} → ${nextYear(pupil)}` : pupil.year;
    return toggle(pupil.label, chosen.has(pupil.id), set, years);
  };
  const cost = _(
    "Their answers and cards stay. Their work, and the levels that you chose for the families, are cleared.",
  );
  const draw = () =>
    form(
      "form.stack.loose",
      () => submission.run(move),
      h("p.note", null, cost),
      textField(_("Name of the class"), typed.name, (name) => Object.assign(typed, { name }), { required: true }),
      h("div.whole", null, able.map(line)),
      submission.drawFault(),
      h(
        "button.key.go.large",
        { type: "submit", disabled: chosen.size === 0 },
        ngettext("Move {count} pupil up", "Move {count} pupils up", chosen.size),
      ),
    );
  openDialog(_("Move up a year"), () => (able.length > 0 ? draw() : h("p", null, _("Nobody here has a next year."))));
}
