/** The top of Home: the snail, and the one key that a child needs. */

import { currentPlayer, isPupil, playerYear } from "../../core/device.js";
import { h } from "../../core/dom.js";
import { _ } from "../../core/i18n.js";
import { go } from "../../core/router.js";
import { recall, remember } from "../../core/storage.js";
import { once } from "../../core/stray-taps.js";
import { icon } from "../../ui/icons.js";
import { snail } from "../../ui/snail.js";
import { emblem, loadSpiral, playStage, stageTitle, star, starsInWords } from "../path/journey.js";

/** @typedef {Pick<import("../../core/types.js").Spiral, "next" | "stars">} Standing */

export class Hero {
  /** What Home last showed, until the engine has started. @type {Standing | null} */
  #standing = recall(`path:${currentPlayer()?.id}`, null);

  async load() {
    const player = currentPlayer();
    this.#standing = player ? await loadSpiral().then(({ next, stars }) => ({ next, stars })) : null;
    if (player) remember(`path:${player.id}`, this.#standing);
  }

  get #isNew() {
    return !(isPupil() || playerYear() || this.#standing?.stars || this.#standing?.next.begun);
  }

  /** The stage is asked for afresh, since what is shown may be from the last visit. */
  async #carryOn() {
    await playStage((await loadSpiral()).next);
  }

  draw() {
    if (this.#isNew)
      return slate(
        letters(),
        h("p", null, _("Ten games to play with numbers")),
        onward(() => go("/welcome"), true),
      );
    const { next, stars = 0 } = this.#standing ?? {};
    const hasBegun = stars > 0 || next?.begun;
    return slate(
      h("small", null, next ? _("Your path · stage {number}", next) : _("Your path")),
      next && h("h2", null, stageTitle(next)),
      [
        h(
          "a.key.large.to-map",
          { href: "/path" },
          h("span.unseen", null, `${_("Your path")}, ${starsInWords(stars)}`),
          icon("spiral"),
          star(),
          h("span", { "aria-hidden": true }, stars),
        ),
        onward(() => once(this.#carryOn()), !hasBegun),
      ],
      next && emblem(next),
    );
  }
}

/** @param {() => unknown} onclick @param {boolean} isFirst */
const onward = (onclick, isFirst) =>
  h("button.key.go.large.onward", { onclick }, icon("play"), isFirst ? _("Let's go!") : _("Continue"));

/** @param {import("../../core/dom.js").Children} parts */
function slate(...[first, second, keys, load]) {
  return h(
    "section.slate.hero",
    null,
    h("div.mascot", null, snail(), load),
    h("div.hero-words", null, first, second),
    h("div.keys", null, keys),
  );
}

function letters() {
  const letter = (/** @type {string} */ face, /** @type {number} */ index) =>
    h(
      "i.die",
      { class: { on: index === 0 }, style: { "--index": index, "--tilt": `${((index * 5) % 7) - 3}deg` } },
      face,
    );
  return h("div.letters", { "aria-hidden": true }, [..."ARDOISE"].map(letter));
}
