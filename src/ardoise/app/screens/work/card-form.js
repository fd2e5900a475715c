/** Typing a card's code. */

import { h } from "../../core/dom.js";
import { _ } from "../../core/i18n.js";
import { codeField, form } from "../../ui/fields.js";
import { Submission } from "../../ui/submission.js";

export class CardForm {
  #typed = "";
  #submission = new Submission();

  /** @param {(card: string) => Promise<unknown>} show */
  constructor(show) {
    this.show = show;
  }

  draw() {
    const type = (/** @type {string} */ text) => {
      this.#typed = text;
      this.#submission.fault = "";
    };

    return form(
      "form.card.stack",
      () => this.#submission.run(() => this.show(this.#typed.replace(/^.*\/card\//, ""))),
      codeField(_("The code on your card"), this.#typed, type),
      h("button.key.go", { type: "submit" }, _("Open")),
      this.#submission.drawFault(),
    );
  }
}
