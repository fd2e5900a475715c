/** Printing: worksheets and print-and-play kits, with their first page shown as it will print. */

import { download } from "../../core/api.js";
import { h, useStyle } from "../../core/dom.js";
import { _ } from "../../core/i18n.js";
import { icon } from "../../ui/icons.js";
import { page } from "../../ui/page.js";
import { Submission } from "../../ui/submission.js";
import { openSeries } from "../series/library.js";
import { PrintForm } from "./form.js";
import { keepSheets } from "./last-saved.js";
import { Preview } from "./preview.js";

await useStyle(import.meta.url, "./sheets.css");

/** @type {import("../../core/router.js").Opener} */
export async function open(_parts, query) {
  const series = query.get("series");
  const form = new PrintForm(query, series ? await openSeries(series) : null);
  const preview = new Preview();
  await Promise.all([form.loadPreset(), form.loadRolls(query)]);
  const submission = new Submission();

  const save = async () => {
    await form.settle();
    const order = form.order();
    preview.follow(order);
    const saving = download(order.path, `${order.name}.pdf`, order.body);
    await Promise.all([saving, form.asked.isKit || keepSheets(order.body)]);
    // On a phone the preview is out of sight, and a name that was left out must not go unnoticed.
    const notices = await preview.notices(order);
    if (notices.length) document.querySelector(".print-preview")?.scrollIntoView();
  };

  const draw = () => {
    preview.follow(form.order());
    const redeal =
      form.deals && h("button.key.large", { onclick: () => form.redeal() }, h("small", null, _("Other puzzles")));
    return page(
      { title: _("Sheets to print"), layout: "wide" },
      h("div.print", null, h("div.print-form", null, form.draw()), preview.draw(form.hasKey)),
      submission.drawFault(),
      h(
        "div.keys.dock.print-dock",
        null,
        redeal,
        h(
          "button.key.go.large",
          { onclick: () => submission.run(save), "aria-busy": submission.isBusy },
          icon("download"),
          submission.isBusy ? _("One moment…") : _("Save the PDF"),
        ),
      ),
    );
  };
  const close = () => {
    preview.close();
    form.list.close();
  };
  return { draw, close };
}
