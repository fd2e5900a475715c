/** The small celebration that ends a stage. */

import { h } from "../../core/dom.js";
import { _, ngettext } from "../../core/i18n.js";
import { go } from "../../core/router.js";
import { sound } from "../../core/sound.js";
import { notAtOnce, once } from "../../core/stray-taps.js";
import { prefersStillness } from "../../core/theme.js";
import { celebrate } from "../../ui/celebrate.js";
import { icon, iconKey } from "../../ui/icons.js";
import { announce } from "../../ui/notices.js";
import { snail } from "../../ui/snail.js";
import { emblem, playStage, pressOnward, stageTitle, stars, starsInWords } from "./journey.js";

/** @import {StageSoFar} from "../../core/types.js" */

/** Each star lands so many milliseconds after the last. `stage.css` reads it as --beat. */
const BEAT = 380;

export class Ending {
  isShowing = true;

  /** @param {import("../../core/table.js").Table} table @param {StageSoFar} soFar
   * @param {boolean} isFresh An ending found again after a reload is not celebrated twice. */
  constructor(table, soFar, isFresh) {
    this.table = table;
    this.soFar = soFar;
    if (!isFresh) return;
    const words = soFar.stars > 0 ? `${this.#headline} ${starsInWords(soFar.stars)}` : this.#headline;
    announce(words);
    const beat = prefersStillness() ? 0 : BEAT;
    for (let star = 1; beat && star <= soFar.stars; star++) setTimeout(() => sound("right"), star * beat);
    if (soFar.stars > 0) setTimeout(celebrate, (soFar.stars + 1) * beat);
  }

  get #headline() {
    const { stars, stone } = this.soFar;
    const { credit, mine } = this.table.room;
    if (stars === 0) return _("Shall we try again?");
    if (stone.kind === "match")
      return credit?.trophies.includes(mine[0]) ? _("You beat the robot!") : _("What a match!");
    return [_("You made it!"), _("Well done!"), _("Perfect!")][stars - 1];
  }

  /** What the stars were given for. */
  get #reason() {
    const { unaided, aim, stone } = this.soFar;
    if (unaided === 0) return stageTitle(stone);
    if (stone.kind === "puzzles") return _("{unaided} of {aim} at the first try", { unaided, aim });
    return ngettext("{count} found all by yourself", "{count} found all by yourself", unaided);
  }

  #carryOn() {
    const { stone, following } = this.soFar;
    const isNextYear = following && following.year !== stone.year;
    return go(isNextYear ? `/path/${following.year}` : `/path/${stone.year}?from=${stone.number}`, { replace: true });
  }

  /** The game's own review, whose way back opens this room anew. */
  #showReview() {
    this.isShowing = false;
    this.table.back = `/room/${this.table.room.code}`;
  }

  key = pressOnward;

  draw() {
    const { soFar, table } = this;
    const { stone, following, finest } = soFar;
    const isWon = soFar.stars > 0;
    const replay = () => once(playStage(stone, { replace: true }));
    const scores = table.room.outcome?.scores.map((score, seat) => `${table.nameOf(seat)} ${score}`);
    return h(
      "div.stage-ending",
      { style: { "--beat": `${BEAT}ms` } },
      h(
        "section.slate.stage-cheers",
        { class: { won: isWon } },
        isWon && stars(soFar.stars),
        h("div.mascot", null, snail(isWon ? "cheering" : "thinking")),
        h("h2", null, this.#headline),
        h("p.soft", null, this.#reason),
        stone.kind === "match" && h("small", null, scores?.join(" · ")),
        finest.length > 0 &&
          h(
            "p.finest",
            { title: _("Your finest find") },
            finest.map((step) => h("span.chip", null, step)),
          ),
      ),
      isWon && following && upNext(following, stone.year),
      h(
        "div.keys",
        { created: notAtOnce },
        stone.kind !== "puzzles" && iconKey("eye", _("See the round"), () => this.#showReview()),
        isWon && iconKey("repeat", _("Replay"), replay),
        h(
          "button.key.go.large.onward",
          { onclick: isWon ? () => this.#carryOn() : replay },
          icon("play"),
          isWon ? _("Continue") : _("Try again"),
        ),
      ),
    );
  }
}

/** @param {StageSoFar["stone"]} stone @param {string} year That of the stage just finished. */
function upNext(stone, year) {
  const caption =
    stone.year === year ? _("Next stage") : _("{year} is done! Next comes {next}", { year, next: stone.year });
  return h(
    "div.card.row.up-next",
    null,
    emblem(stone),
    h("span.grow", null, h("small", null, caption), h("b", null, stageTitle(stone))),
  );
}
