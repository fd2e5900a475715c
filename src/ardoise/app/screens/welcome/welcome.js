/** A first visit: one tap for a name, one for a year, and the first stage begins. Both can be skipped. */

import { Refused } from "../../core/api.js";
import { changePlayer, currentPlayer, ensurePlayer, firstSettings, isNameless } from "../../core/device.js";
import { h, useStyle } from "../../core/dom.js";
import { _ } from "../../core/i18n.js";
import { sound } from "../../core/sound.js";
import { once } from "../../core/stray-taps.js";
import { form, textField } from "../../ui/fields.js";
import { YEARS } from "../../ui/house-rules.js";
import { icon } from "../../ui/icons.js";
import { announce } from "../../ui/notices.js";
import { page } from "../../ui/page.js";
import { snail } from "../../ui/snail.js";
import { loadSpiral, playStage } from "../path/journey.js";
import { animals } from "./animals.js";

/** @import {Year} from "../../core/device.js" */

await useStyle(import.meta.url, "./welcome.css");

export const opensEarly = true;

const AGE_IN_CP = 6;
/** What each year's sums look like. */
const SAMPLES = ["2+3", "2×5", "7×8", "14×5", "96÷8", "125×4", "9²"];

/** @type {import("../../core/router.js").Opener} */
export function open() {
  const welcome = new Welcome();
  return { draw: () => welcome.draw() };
}

class Welcome {
  asksName = isNameless();
  name = "";
  /** Why the name was refused. */
  fault = "";

  /** @param {string} name */
  #answer(name) {
    sound("tap");
    Object.assign(this, { name: name.trim(), asksName: false, fault: "" });
    announce(_("How old are you?"));
  }

  /** @param {Year | null} year */
  async #begin(year) {
    const settings = firstSettings(year);
    try {
      await changePlayer(await ensurePlayer(), { name: this.name || undefined, year: year ?? undefined, settings });
    } catch (error) {
      if (!(error instanceof Refused && error.code === "bad-name")) throw error;
      return Object.assign(this, { asksName: true, fault: error.message });
    }
    await playStage((await loadSpiral()).next, { replace: true });
  }

  draw() {
    const skip = () => (this.asksName ? this.#answer("") : once(this.#begin(null)));
    const name = this.name || (isNameless() ? "" : currentPlayer()?.name);
    const question = this.asksName
      ? _("Hello! Who are you?")
      : name
        ? _("How old are you, {name}?", { name })
        : _("How old are you?");
    return page(
      { title: _("Welcome"), tools: h("button.pill", { onclick: skip }, _("Skip"), icon("forward")) },
      h(
        "div.welcome",
        { key: this.asksName },
        h(
          "div.slate.row",
          null,
          h("div.mascot", null, snail(this.asksName ? "idle" : "happy")),
          h("h2.grow.whole", null, question),
        ),
        this.asksName
          ? this.#names()
          : h(
              "div.years",
              null,
              YEARS.map((year, rank) => yearKey(year, rank, () => once(this.#begin(year)))),
            ),
      ),
    );
  }

  #names() {
    const type = (/** @type {string} */ name) => Object.assign(this, { name, fault: "" });
    return [
      h(
        "div.animals",
        null,
        animals().map(([name, face], index) =>
          h("button.key", { style: { "--index": index }, onclick: () => this.#answer(name) }, face, name),
        ),
      ),
      form(
        "form.row.bottom",
        () => this.#answer(this.name),
        textField(_("Or write your name"), this.name, type, { required: true, autocapitalize: "words" }),
        h("button.key.go", { type: "submit", "aria-label": _("Next") }, icon("arrow")),
      ),
      this.fault && h("p.note.wrong", { role: "alert" }, this.fault),
    ];
  }
}

/** A cake with as many candles as the year's pupils have. @param {Year} year @param {number} rank
 * @param {() => unknown} onclick */
function yearKey(year, rank, onclick) {
  const age = AGE_IN_CP + rank;
  const words = rank === YEARS.length - 1 ? _("{age} or more", { age }) : _("{age} years old", { age });
  return h(
    "button.key",
    { style: { "--index": rank, "--hue": 350 + rank * 42 }, onclick },
    cake(age),
    h("span.unseen", null, `${year}, ${words}`),
    h("span.grow", { "aria-hidden": true }, h("b", null, year), h("small", null, SAMPLES[rank])),
  );
}

/** @param {number} age */
function cake(age) {
  const candle = (/** @type {unknown} */ _nothing, /** @type {number} */ index) => {
    const x = 14 + (72 * index) / (age - 1);
    return [h("path.wax", { d: `M${x} 36V20` }), h("ellipse.flame", { cx: x, cy: 13, rx: 2.6, ry: 4.4 })];
  };
  return h(
    "svg.cake",
    { viewBox: "0 0 100 96", "aria-hidden": true },
    Array.from({ length: age }, candle),
    h("rect.sponge", { x: 6, y: 34, width: 88, height: 54, rx: 9 }),
    h("path.icing", { d: `M6 43q0-9 9-9h70q9 0 9 9${"q-5.5 9-11 0".repeat(8)}` }),
    h("rect.plate", { x: 0, y: 86, width: 100, height: 6, rx: 3 }),
    h("text", { x: 50, y: 81 }, age),
  );
}
