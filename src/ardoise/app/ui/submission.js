/** The sending of a form. */

import { Refused } from "../core/api.js";
import { h } from "../core/dom.js";
import { redraw } from "../core/redraw.js";

/** One request at a time. Its refusal stays on the page, to be read at leisure. */
export class Submission {
  isBusy = false;
  fault = "";

  /** @param {() => Promise<unknown>} job */
  async run(job) {
    if (this.isBusy) return;
    [this.isBusy, this.fault] = [true, ""];
    redraw();
    try {
      await job();
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      this.fault = error.message;
    } finally {
      this.isBusy = false;
    }
  }

  drawFault() {
    const created = (/** @type {Element} */ note) => note.scrollIntoView({ block: "nearest" });
    return this.fault && h("p.note.wrong", { role: "alert", key: this.fault, created }, this.fault);
  }
}
