/** A series of puzzles: deal it, put it in order, project it, keep it and export it. */

import { download, post, Refused } from "../../core/api.js";
import { h, useStyle } from "../../core/dom.js";
import { _, ngettext } from "../../core/i18n.js";
import { go } from "../../core/router.js";
import { ownKit } from "../../core/start.js";
import { recall, remember } from "../../core/storage.js";
import { fileKey, textField } from "../../ui/fields.js";
import { icon } from "../../ui/icons.js";
import { announce } from "../../ui/notices.js";
import { page } from "../../ui/page.js";
import { Submission } from "../fields.js";
import { planLesson } from "../projector/lesson.js";
import { drawEntry } from "./entry.js";
import { SeriesForm } from "./form.js";

await useStyle(import.meta.url, "./series.css");

/**
 * @typedef {import("./entry.js").Entry} Entry
 * @typedef {{title: string, year: string | null, puzzles: Entry[]}} Series
 */

/** @type {import("../../core/router.js").Opener} */
export function open() {
  const desk = new SeriesDesk();
  return { draw: () => desk.draw() };
}

class SeriesDesk {
  /** @type {Series | null} */
  series = recall("series", null);
  /** Earlier states, for Undo. @type {Series[]} */
  #before = [];
  #form = new SeriesForm();
  #isChoosing = this.series === null;
  #submission = new Submission();

  /** @param {Series} series */
  #replace(series) {
    if (this.series) this.#before.push(this.series);
    this.#keep(series);
  }

  /** @param {Series} series */
  #keep(series) {
    this.series = series;
    this.#submission.fault = "";
    remember("series", series);
  }

  /** @param {string} path @param {unknown} body */
  #load(path, body) {
    return this.#submission.run(async () => {
      const series = await post(path, body);
      this.#replace(series);
      this.#isChoosing = false;
      announce(ngettext("{count} puzzle", "{count} puzzles", series.puzzles.length));
    });
  }

  #openKey() {
    // With no type, the file's bytes reach the reader whatever their encoding.
    const read = (/** @type {File} */ file) => this.#load("/api/series/open", new Blob([file]));
    return fileKey(_("Open a series file"), ".json,.txt", read);
  }

  draw() {
    const { series } = this;
    const fault = this.#submission.drawFault();
    if (series && !this.#isChoosing) return page({ title: _("Series"), layout: "wide" }, this.#desk(series, fault));
    const deal = () => this.#load("/api/series/deal", { ...this.#form.request, kit: ownKit()?.text });
    const cancel = () => {
      [this.#isChoosing, this.#submission.fault] = [false, ""];
    };
    return page(
      { title: _("Series") },
      this.#form.draw(),
      fault,
      h(
        "div.stack.dock",
        null,
        h(
          "button.key.go.large",
          { onclick: deal },
          icon("dice"),
          this.#submission.isBusy ? _("Dealing…") : _("Deal the series"),
        ),
        h("div.keys", null, this.#openKey(), series && h("button.key", { onclick: cancel }, _("Cancel"))),
      ),
    );
  }

  /** @param {Series} series @param {import("../../core/dom.js").Child} fault */
  #desk(series, fault) {
    const { puzzles } = series;
    const start = () => {
      this.#isChoosing = true;
    };
    const undo = () => this.#keep(this.#before.pop() ?? series);
    const rename = (/** @type {string} */ title) => this.#keep({ ...series, title });
    const count = ngettext("{count} puzzle", "{count} puzzles", puzzles.length);
    return [
      h(
        "div.series-head",
        null,
        textField(_("Title of the series"), series.title, rename, { maxlength: 120, placeholder: _("Series") }),
        h("button.key.go.large", { onclick: () => project(series, 0) }, icon("projector"), _("Project it")),
      ),
      h("div.series-exports", { "aria-busy": this.#submission.isBusy }, this.#exports(series)),
      fault,
      h(
        "div.wrap",
        null,
        h("h2.grow", null, [count, series.year].filter(Boolean).join(" · ")),
        this.#before.length > 0 && h("button.pill", { onclick: undo }, icon("undo"), _("Undo")),
        h("button.pill", { onclick: start }, icon("plus"), _("Another series")),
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
    const codes = series.puzzles.map(({ code }) => code).join(",");
    const sheets = `/sheets?${new URLSearchParams({ codes, title: series.title })}`;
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
    const others = puzzles.toSpliced(place, 1);
    return {
      project: () => project(series, place),
      rename: (label) => this.#keep({ ...series, puzzles: puzzles.with(place, { ...puzzles[place], label }) }),
      remove: () => this.#replace({ ...series, puzzles: others }),
      moveTo: (to) => {
        this.#replace({ ...series, puzzles: others.toSpliced(to, 0, puzzles[place]) });
        announce(_("Puzzle {number}", { number: to + 1 }));
      },
      redeal: () =>
        this.#submission.run(async () => {
          const dealt = await post("/api/series/redeal", { series, number: place + 1, kit: ownKit()?.text });
          // The series may have been edited while the dice were rolling.
          const now = this.series ?? series;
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
  const headers = await download(`/api/series/export?format=${format}`, fileName, series);
  if (headers.get("Ardoise-Notices") === "0") return;
  const message = _("The slides are saved, but without a title or heading whose characters the fonts lack.");
  throw new Refused({ code: "unprinted", message });
}

/** @param {Series} series @param {number} at */
function project({ title, puzzles }, at) {
  const labelled = puzzles.map(({ code, label }, place) => ({
    code,
    label: [`${place + 1}/${puzzles.length}`, label || title].filter(Boolean).join(" · "),
  }));
  planLesson(labelled, at);
  return go("/projector");
}
