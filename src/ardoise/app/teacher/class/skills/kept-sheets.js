/** The marked sheets that a class keeps, so that one kept by mistake can be taken out. */

import { deleteAt, get } from "../../../core/api.js";
import { shortDay } from "../../../core/dates.js";
import { cardOf } from "../../../core/device.js";
import { h } from "../../../core/dom.js";
import { _, ngettext } from "../../../core/i18n.js";
import { confirmFirst, openDialog } from "../../../ui/dialog.js";
import { icon, iconButton } from "../../../ui/icons.js";

/** @param {import("../class.js").Class} taught @param {() => Promise<unknown>} changed */
export async function openKeptSheets(taught, changed) {
  const { sheets } = await get(`/api/classes/${taught.id}/marks`);
  const one = (/** @type {(typeof sheets)[number]} */ { id, at, game, pupils, answers }) => {
    const name = `${shortDay(at)} · ${cardOf(game).title}`;
    const counts = [
      ngettext("{count} pupil", "{count} pupils", pupils),
      ngettext("{count} answer", "{count} answers", answers),
    ].join(" · ");
    const remove = () => deleteAt(`/api/classes/${taught.id}/marks/${id}`).then(changed);
    const loss = _("Its answers leave the pupils' records: {counts}.", { counts });
    return h(
      "li.card.row",
      { key: id },
      h("div.grow", null, h("b", null, name), h("br"), h("small", null, counts)),
      iconButton("bin", _("Take out: {sheet}", { sheet: name }), () =>
        confirmFirst(name, loss, _("Take it out"), remove),
      ),
    );
  };
  openDialog(_("Marked sheets"), () => [
    sheets.length > 0
      ? h("ul.stack", null, sheets.map(one))
      : h("p", null, _("No marked sheet is kept in this class.")),
    h("a.key.go", { href: `/mark?class=${taught.id}` }, icon("check"), _("Mark a sheet")),
  ]);
}
