/** `/series` is the library, `/series/new` deals one or opens its file, and `/series/ID` is one series. */

import { post } from "../../core/api.js";
import { dateText } from "../../core/dates.js";
import { cardOf } from "../../core/device.js";
import { h, useStyle } from "../../core/dom.js";
import { _, listing, ngettext } from "../../core/i18n.js";
import { go } from "../../core/router.js";
import { ownKit } from "../../core/start.js";
import { confirmFirst } from "../../ui/dialog.js";
import { fileKey } from "../../ui/fields.js";
import { icon, iconButton } from "../../ui/icons.js";
import { page } from "../../ui/page.js";
import { Submission } from "../../ui/submission.js";
import { SeriesEditor } from "./editor.js";
import { SeriesForm } from "./form.js";
import { addSeries, deleteSeries, listSeries, openSeries } from "./library.js";

/** @import {ListedSeries} from "../../core/types.js" */

await useStyle(import.meta.url, "./series.css");

/** @type {import("../../core/router.js").Opener} */
export async function open([id]) {
  if (id === "new") return newSeries({ isFirst: false });
  if (id) return new SeriesEditor(id, await openSeries(id));
  const kept = await listSeries();
  return kept.length > 0 ? library(kept) : newSeries({ isFirst: true });
}

/** @param {{isFirst: boolean}} library */
function newSeries({ isFirst }) {
  const [form, submission] = [new SeriesForm(), new Submission()];
  const load = (/** @type {string} */ path, /** @type {unknown} */ body) =>
    submission.run(async () => {
      const { id } = await addSeries(await post(path, body));
      await go(`/series/${id}`, { replace: !isFirst });
    });
  const deal = () => load("/api/series/deal", { ...form.request, kit: ownKit()?.text });
  // With no type, the file's bytes reach the reader whatever their encoding.
  const read = (/** @type {File} */ file) => load("/api/series/open", new Blob([file]));
  const draw = () =>
    page(
      { title: _("Series"), back: isFirst ? "/" : "/series" },
      form.draw(),
      submission.drawFault(),
      h(
        "div.stack.dock",
        null,
        h(
          "button.key.go.large",
          { onclick: deal },
          icon("dice"),
          submission.isBusy ? _("Dealing…") : _("Deal the series"),
        ),
        fileKey(_("Open a series file"), ".json,.txt", read),
      ),
    );
  return { draw };
}

/** @param {ListedSeries[]} kept */
function library(kept) {
  const remove = async (/** @type {ListedSeries} */ series) => {
    await deleteSeries(series.id);
    kept.splice(kept.indexOf(series), 1);
  };
  const draw = () =>
    page(
      { title: _("Series") },
      h(
        "ul.stack.series-library",
        null,
        kept.map((series) => drawListed(series, () => remove(series))),
      ),
      h("div.stack.dock", null, h("a.key.go.large", { href: "/series/new" }, icon("plus"), _("Another series"))),
    );
  return { draw };
}

/** @param {ListedSeries} series @param {() => unknown} remove */
function drawListed({ id, title, year, games, count, updated }, remove) {
  const played = listing(games.map((game) => cardOf(game).title));
  const name = title || played;
  const day = dateText(updated, { day: "numeric", month: "long", year: "numeric" });
  const facts = [year, ngettext("{count} puzzle", "{count} puzzles", count), title && played, day];
  const question = _("Delete the series “{name}”?", { name });
  const ask = () => confirmFirst(question, _("Its puzzles and headings go for good."), _("Delete"), remove);
  return h(
    "li.card.row",
    { key: id },
    h("i.die", { "aria-hidden": true }, count),
    h(
      "a.grow",
      { href: `/series/${id}` },
      h("b", null, name),
      " ",
      h("small", null, facts.filter(Boolean).join(" · ")),
    ),
    iconButton("bin", _("Delete the series “{name}”", { name }), ask),
  );
}
