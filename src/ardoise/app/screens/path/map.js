/** One year's sixteen stages, laid in a spiral, and the snail that travels them. */

import { chooseYear, isPupil, playerYear, refreshDevice } from "../../core/device.js";
import { h, useStyle } from "../../core/dom.js";
import { _ } from "../../core/i18n.js";
import { rewriteAddress } from "../../core/router.js";
import { sound } from "../../core/sound.js";
import { once } from "../../core/stray-taps.js";
import { prefersStillness } from "../../core/theme.js";
import { YEARS } from "../../ui/house-rules.js";
import { icon } from "../../ui/icons.js";
import { announce } from "../../ui/notices.js";
import { page } from "../../ui/page.js";
import { snail } from "../../ui/snail.js";
import { emblem, loadSpiral, playStage, stageTitle, stars } from "./journey.js";

/** @import {Spiral, Stone} from "../../core/types.js" */

await useStyle(import.meta.url, "./map.css");

/** The cell of each stage, in a grid of four by four. */
const CELLS = [0, 1, 2, 3, 7, 11, 15, 14, 13, 12, 8, 4, 5, 6, 10, 9];
/** Where each stage lies, in hundredths of the map. */
const SPOTS = CELLS.map((cell) => ({ x: 14 + (cell % 4) * 24, y: 16 + Math.floor(cell / 4) * 23.5 }));
const CRAWL = 900;

/** `?from=3` comes from the end of that stage, and the snail crawls on to the next.
 * @type {import("../../core/router.js").Opener} */
export async function open([year], query) {
  await refreshDevice();
  const spiral = await loadSpiral(year);
  const { stones } = spiral;
  const from = stones[Number(query.get("from")) - 1];
  const onwards = from ? stones[from.number] : stones.find(({ begun }) => begun);
  let chosen = (onwards?.open ? onwards : null) ?? stones.find(({ stars }) => stars === 0) ?? stones[stones.length - 1];
  /** The snail never stands on a stage that is still closed. */
  let perch = chosen;
  if (from) rewriteAddress(`/path/${spiral.year}`);

  const play = () => once(playStage(chosen));
  const tap = (/** @type {Stone} */ stone) => {
    if (stone === chosen && stone.open) return play();
    sound("tap");
    chosen = stone;
    announce(stageTitle(stone));
    if (!stone.open) return;
    crawl(perch, stone);
    perch = stone;
  };
  const draw = () =>
    page(
      { title: _("Your path"), layout: "fixed", tools: yearSwitch(spiral) },
      h(
        "div.path",
        null,
        h(
          "div.map-frame",
          null,
          h(
            "div.slate.map",
            null,
            trail(stones),
            h(
              "ol.plain",
              null,
              stones.map((stone) => h("li", null, stoneKey(stone, stone === chosen, tap))),
            ),
            h(
              "div.traveller",
              { style: standingAt(perch.number - 1), created: () => from && crawl(from, perch) },
              h("div", { class: { west: facesWest(perch) } }, snail(from ? "happy" : "idle")),
            ),
          ),
        ),
        h("div.stack.path-side", null, caption(chosen), keys(spiral, chosen, play)),
      ),
    );
  return { draw };
}

/** @param {number} index */
const standingAt = (index) => ({ left: `${SPOTS[index].x}%`, top: `${SPOTS[index].y}%` });

/** @param {Stone} stone */
const facesWest = ({ number }) => (SPOTS[number]?.x ?? 0) < SPOTS[number - 1].x;

/** Along the trail, by every stage between the two. @param {Stone} start @param {Stone} end */
function crawl(start, end) {
  const [count, way] = [Math.abs(end.number - start.number), Math.sign(end.number - start.number)];
  if (count === 0 || prefersStillness()) return;
  const steps = Array.from({ length: count + 1 }, (_nothing, step) => standingAt(start.number - 1 + step * way));
  document.querySelector(".traveller")?.animate(steps, { duration: CRAWL, easing: "ease-in-out" });
}

/** Chalk dots all the way, and the snail's own trail as far as it has been. @param {Stone[]} stones */
function trail(stones) {
  const through = (/** @type {number} */ count) =>
    SPOTS.slice(0, count)
      .map(({ x, y }) => `${x},${y}`)
      .join(" ");
  const reached = stones.filter(({ open }) => open).length;
  return h(
    "svg.trail",
    { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": true },
    h("polyline.ahead", { points: through(stones.length) }),
    h("polyline.behind", { points: through(reached) }),
  );
}

/** @param {Stone} stone @param {boolean} isChosen @param {(stone: Stone) => unknown} tap */
function stoneKey(stone, isChosen, tap) {
  const state = !stone.open && _("not open yet");
  return h(
    "button.stone",
    {
      class: { closed: !stone.open, waiting: stone.open && stone.stars === 0 },
      style: { ...standingAt(stone.number - 1), "--index": stone.number },
      "aria-pressed": isChosen,
      onclick: () => tap(stone),
    },
    h("span.unseen", null, [_("Stage {number}", stone), stageTitle(stone), state].filter(Boolean).join(", ")),
    emblem(stone),
    stone.stars > 0 && stars(stone.stars),
  );
}

/** @param {Stone} stone */
function caption(stone) {
  return h(
    "div.card.row.path-caption",
    null,
    emblem(stone),
    h(
      "div.grow",
      null,
      h("h2", null, stageTitle(stone)),
      h("small", null, stone.kind === "match" ? stone.title : stone.line),
    ),
  );
}

/** @param {Spiral} spiral @param {Stone} stone @param {() => unknown} play */
function keys({ year }, stone, play) {
  const verb = stone.begun ? _("Continue") : stone.stars > 0 ? _("Replay") : _("Play");
  return h(
    "div.keys",
    null,
    !isPupil() &&
      year !== playerYear() &&
      h("button.key", { onclick: () => chooseYear(year) }, _("I'm in {year}", { year })),
    stone.open
      ? h("button.key.go.large.onward", { onclick: play }, icon("play"), verb)
      : h("button.key.go.large", { disabled: true }, icon("lock"), _("Later")),
  );
}

/** @param {Spiral} spiral */
function yearSwitch({ year }) {
  const arrow = (/** @type {"back" | "forward"} */ way, /** @type {number} */ step) => {
    const other = YEARS[YEARS.indexOf(year) + step];
    return other ? h("a.round", { href: `/path/${other}`, "aria-label": other }, icon(way)) : h("span.round");
  };
  return h(
    "nav.pill.year-switch",
    { "aria-label": _("French school year") },
    arrow("back", -1),
    year,
    arrow("forward", 1),
  );
}
