/** One series: put it in order, head its puzzles, project it and export it. Every change is kept at once. */

import { download, post, Refused } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { _, ngettext } from "../../core/i18n.js";
import { act } from "../../core/redraw.js";
import { go } from "../../core/router.js";
import { ownKit } from "../../core/start.js";
import { textField } from "../../ui/fields.js";
import { icon } from "../../ui/icons.js";
import { announce } from "../../ui/notices.js";
import { page } from "../../ui/page.js";
import { Submission } from "../../ui/submission.js";
import { planLesson } from "../projector/lesson.js";
import { placeIn } from "../projector/places.js";
import { drawEntry } from "./entry.js";
import { changeSeries, saveAll } from "./library.js";

/**
 * @typedef {import("./entry.js").Entry} Entry
 * @typedef {import("./library.js").Series} Series
 */

/** Milliseconds, so that a title is not sent at each of its letters. */
const PAUSE_IN_TYPING = 400;

export class SeriesEditor {
  /** Earlier states, for Undo. @type {Series[]} */
  #before = [];
  #submission = new Submission();
  #timer = 0;

  /** @param {string} id @param {Series} series */
  constructor(id, series) {
    this.id = id;
    this.series = series;
  }

  /** @param {Series} series */
  #replace(series) {
    this.#before.push(this.series);
    this.#keep(series);
  }

  /** @param {Series} series */
  #keep(series) {
    this.series = series;
    this.#submission.fault = "";
    changeSeries(this.id, series);
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => act(saveAll), PAUSE_IN_TYPING);
  }

  draw() {
    return page({ title: _("Series"), back: "/series", layout: "wide" }, this.#body(this.series));
  }

  /** @param {number} at */
  #project(at) {
    planLesson(this.id, this.series, at);
    return go("/projector");
  }

  /** @param {Series} series */
  #body(series) {
    const { puzzles } = series;
    const place = placeIn(this.id, puzzles);
    const projects = place > 0 ? _("Project puzzle {number}", { number: place + 1 }) : _("Project it");
    const undo = () => this.#keep(this.#before.pop() ?? series);
    const rename = (/** @type {string} */ title) => this.#keep({ ...series, title });
    const count = ngettext("{count} puzzle", "{count} puzzles", puzzles.length);
    return [
      h(
        "div.series-head",
        null,
        textField(_("Title of the series"), series.title, rename, { maxlength: 120, placeholder: _("Series") }),
        h("button.key.go.large", { onclick: () => this.#project(place) }, icon("projector"), projects),
      ),
      h("div.series-exports", { "aria-busy": this.#submission.isBusy }, this.#exports(series)),
      this.#submission.drawFault(),
      h(
        "div.wrap",
        null,
        h("h2.grow", null, [count, series.year].filter(Boolean).join(" · ")),
        this.#before.length > 0 && h("button.pill", { onclick: undo }, icon("undo"), _("Undo")),
        h("a.pill", { href: "/series/new" }, icon("plus"), _("Another series")),
      ),
      h(
        "ol.plain.series-list",
        null,
        puzzles.map((entry, place) => drawEntry(entry, place, puzzles, this.#edits(series, place))),
      ),
    ];
  }

  /** @param {Series} series */
  #exports(series) {
    const name = series.title.replace(/[\\/:*?"<>|]+/g, " ").trim() || _("Series");
    const save = (/** @type {string} */ format, /** @type {string} */ suffix) => ({
      onclick: () => this.#submission.run(() => exportAs(format, `${name}.${suffix}`, series)),
    });
    const sheets = `/sheets?series=${this.id}`;
    /** @param {import("../../ui/icons.js").IconName} picture @param {string} label @param {string} use */
    const face = (picture, label, use) => [
      icon(picture),
      h("span", null, h("b", null, label), " ", h("small", null, use)),
    ];
    return [
      h("button.card", save("json", "json"), face("download", _("Series file"), _("To open it again, anywhere"))),
      h("button.card", save("html", "html"), face("play", _("Web page"), _("Timer and solutions, offline"))),
      h("button.card", save("slides", "pdf"), face("projector", _("Slides"), _("A 16:9 PDF"))),
      h("a.card", { href: sheets }, face("print", _("Sheets to print"), _("With an answer key"))),
    ];
  }

  /** @param {Series} series @param {number} place @returns {import("./entry.js").Edits} */
  #edits(series, place) {
    const { puzzles } = series;
    const others = puzzles.filter((_entry, at) => at !== place);
    return {
      project: () => this.#project(place),
      rename: (label) =>
        this.#keep({ ...series, puzzles: puzzles.map((one, at) => (at === place ? { ...one, label } : one)) }),
      remove: () => this.#replace({ ...series, puzzles: others }),
      moveTo: (to) => {
        this.#replace({ ...series, puzzles: [...others.slice(0, to), puzzles[place], ...others.slice(to)] });
        announce(_("Puzzle {number}", { number: to + 1 }));
      },
      redeal: () =>
        this.#submission.run(async () => {
          const dealt = await post("/api/series/redeal", { series, number: place + 1, kit: ownKit()?.text });
          // The series may have been edited while the dice were rolling.
          const now = this.series;
          const { code, puzzle } = dealt.puzzles[place];
          const swap = (/** @type {Entry} */ one) =>
            one.code === puzzles[place].code ? { ...one, code, puzzle } : one;
          this.#replace({ ...now, puzzles: now.puzzles.map(swap) });
          announce(_("Puzzle {number} has been dealt again.", { number: place + 1 }));
        }),
    };
  }
}

/** Saves the file, then says if its fonts had to leave a text out.
 * @param {string} format @param {string} fileName @param {Series} series */
async function exportAs(format, fileName, series) {
  const unprinted = await download(`/api/series/export?format=${format}`, fileName, series);
  if (unprinted === 0) return;
  const message = _("The slides are saved, but without a title or heading whose characters the fonts lack.");
  throw new Refused({ code: "unprinted", message });
}
