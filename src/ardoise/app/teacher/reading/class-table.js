/**
 * A class list or a class's answers, typed or opened from a file, with how the engine reads it and what the teacher
 * has corrected. The reading follows the text, once typing has paused.
 *
 * @import {ReadTable} from "../../core/types.js"
 * @typedef {{encoding?: string, tab?: string, layout?: string, columns?: Record<string, string>,
 *   rows?: Record<string, string>, split?: string[], merge?: string[]}} Corrections
 * @typedef {{name: string, contents: string, corrections: Corrections}} OpenedFile
 * @typedef {{text: string, corrections: Corrections}} Typed
 */

import { post, Refused } from "../../core/api.js";
import { _, language } from "../../core/i18n.js";
import { act } from "../../core/redraw.js";
import { recallFile, rememberFile } from "./opened-files.js";

const MOST_BYTES = 16_000_000;
const PAUSE = 300;

export class ClassTable {
  /** @type {ReadTable | null} */
  reading = null;
  /** Why it cannot be read at all. */
  refusal = "";
  /** @type {OpenedFile | null} */
  file;
  #typed;
  #route;
  #keep;
  #wanted = "";
  #timer = 0;
  /** @type {object} */
  #besides = {};
  /** @type {Promise<void> | null} */
  #loading = null;
  #revision = 0;

  /** @param {"/api/class-list" | "/api/mark/reading"} route Reads it.
   * @param {Typed} typed @param {(typed: Typed) => void} keep Called at each change. */
  constructor(route, typed, keep) {
    this.#route = route;
    this.#typed = typed;
    this.#keep = keep;
    this.file = recallFile(route);
  }

  get text() {
    return this.#typed.text;
  }

  get isEmpty() {
    return !this.file && !this.text.trim();
  }

  get corrections() {
    return (this.file ?? this.#typed).corrections;
  }

  /** As the routes take it. */
  get asked() {
    return { ...(this.file ? { file: this.file.contents } : { text: this.text }), corrections: this.corrections };
  }

  /** @param {Typed} typed @param {OpenedFile | null} file */
  replace(typed, file) {
    if (file !== this.file) rememberFile(this.#route, file);
    [this.#typed, this.file] = [typed, file];
    this.#revision += 1;
    this.#keep(typed);
  }

  /** @param {string} text */
  type(text) {
    this.replace({ text, corrections: carried(this.#typed, text) }, null);
  }

  /** Another sheet or layout has other rows and columns. @param {Corrections} change */
  reread(change) {
    this.#setCorrections({ encoding: this.corrections.encoding, tab: this.corrections.tab, ...change });
  }

  /** @param {Corrections} change */
  correct(change) {
    this.#setCorrections({ ...this.corrections, ...change });
  }

  /** @param {Corrections} corrections */
  #setCorrections(corrections) {
    if (this.file) this.replace(this.#typed, { ...this.file, corrections });
    else this.replace({ text: this.text, corrections }, null);
    this.#wanted = "";
  }

  closeFile() {
    this.replace(this.#typed, null);
    [this.reading, this.refusal] = [null, ""];
  }

  /** The engine reads the bytes, so that every encoding comes out the same. @param {File} file */
  async open(file) {
    if (file.size > MOST_BYTES) throw refused(_("This file is too large. Copy the names and answers into a new one."));
    const reader = new FileReader();
    await new Promise((resolve) => {
      reader.onloadend = resolve;
      reader.readAsDataURL(file.slice());
    });
    if (reader.error) throw refused(_("This file could not be opened. Close it in the spreadsheet, then try again."));
    this.replace(this.#typed, {
      name: file.name,
      contents: String(reader.result).split(",")[1] ?? "",
      corrections: {},
    });
    [this.reading, this.refusal, this.#wanted] = [null, "", ""];
  }

  /** To call at each drawing. @param {object} [besides] What else the route takes. */
  follow(besides = {}) {
    const wanted = JSON.stringify([language, this.#revision, besides]);
    if (wanted === this.#wanted) return;
    const pause = this.#wanted ? PAUSE : 0;
    [this.#wanted, this.#besides, this.#loading] = [wanted, besides, null];
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => act(() => this.settled()), pause);
  }

  /** Resolves once `reading` is that of the present text. */
  settled() {
    this.#loading ??= this.#load(this.#wanted);
    return this.#loading;
  }

  /** Waits for the reading, and throws what is wrong with it. */
  async check() {
    await this.settled();
    const fault = !this.isEmpty && (this.refusal || this.reading?.fault);
    if (fault) throw refused(fault);
  }

  close() {
    clearTimeout(this.#timer);
  }

  /** @param {string} wanted @returns {Promise<void>} */
  async #load(wanted) {
    try {
      const reading = this.isEmpty ? null : await post(this.#route, { ...this.#besides, ...this.asked });
      if (wanted === this.#wanted) [this.reading, this.refusal] = [reading, ""];
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      if (wanted !== this.#wanted) return;
      [this.reading, this.refusal, this.#loading] = [null, error.message, null];
      // What was corrected is no longer in the text.
      if (error.code === "bad-correction") this.reread({ tab: undefined });
    }
  }
}

/** @param {string} message */
const refused = (message) => new Refused({ code: "bad-file", message });

/** A corrected row is followed as lines come and go above it. With no line in common, it is another table.
 * @param {Typed} before @param {string} text @returns {Corrections} */
function carried({ text: old, corrections }, text) {
  const [oldLines, lines] = [old.split("\n"), text.split("\n")];
  if (!oldLines.some((line) => line.trim() && lines.includes(line))) return {};
  if (oldLines.length === lines.length) return corrections;
  const rows = Object.entries(corrections.rows ?? {})
    .map(([number, role]) => [lines.indexOf(oldLines[Number(number) - 1]) + 1, role])
    .filter(([number]) => number);
  return { ...corrections, rows: Object.fromEntries(rows) };
}
