/** The first page of what is about to be printed. It follows the form, once typing has paused. */

import { post, Refused } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { _, language, ngettext } from "../../core/i18n.js";
import { act } from "../../core/redraw.js";

/** @import {Preview as FirstPage} from "../../core/types.js" */

const PAUSE = 250;

export class Preview {
  /** @type {(FirstPage & {image: string}) | null} */
  #shown = null;
  #refusal = "";
  #wanted = "";
  #received = "";
  #timer = 0;

  /** @param {{path: string, body: object}} order */
  follow({ path, body }) {
    const wanted = JSON.stringify([language, path, body]);
    if (wanted === this.#wanted) return;
    const pause = this.#wanted ? PAUSE : 0;
    this.#wanted = wanted;
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => act(() => this.#load(path, body, wanted)), pause);
  }

  /** @param {{path: string, body: object}} order */
  async notices({ path, body }) {
    if (this.#received !== this.#wanted) await this.#load(path, body, this.#wanted);
    return this.#shown?.notices ?? [];
  }

  close() {
    clearTimeout(this.#timer);
  }

  /** @param {string} path @param {object} body @param {string} wanted */
  async #load(path, body, wanted) {
    const answer = await /** @type {Promise<FirstPage>} */ (post(`${path}?format=preview`, body)).catch((error) => {
      if (error instanceof Refused) return error;
      throw error;
    });
    if (wanted !== this.#wanted) return;
    this.#received = wanted;
    this.#refusal = answer instanceof Refused ? answer.message : "";
    if (!(answer instanceof Refused))
      this.#shown = { ...answer, image: `data:image/svg+xml,${encodeURIComponent(answer.svg)}` };
  }

  /** @param {boolean} hasKey */
  draw(hasKey) {
    const shown = this.#refusal ? null : this.#shown;
    const pages = shown?.pages ?? 0;
    const size = hasKey
      ? ngettext("{count} page, then the answer key", "{count} pages, then the answer key", pages)
      : ngettext("{count} page to print", "{count} pages to print", pages);
    const isStale = this.#received !== this.#wanted;
    return h(
      "section.slate.print-preview",
      { "aria-label": _("Preview"), "aria-busy": isStale },
      h(
        "div.stack",
        { role: "status" },
        this.#refusal && h("p.note.wrong", null, this.#refusal),
        shown && h("p.print-size", null, size),
        shown?.notices.map((notice) => h("p.note", null, notice)),
      ),
      shown
        ? h("img.print-page", { src: shown.image, alt: _("The first page"), class: { stale: isStale } })
        : !this.#refusal && h("div.print-page.stale"),
    );
  }
}
