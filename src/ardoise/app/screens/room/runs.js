/**
 * A room may be part of something larger, which `part_of` names as `kind:id`. Each kind adds its own screens.
 *
 * @typedef {object} Run
 * @property {(game: import("../../games/index.js").GameScreen | null) => import("../../core/router.js").Screen | null}
 *   cover What shows in the game's place just now, such as an ending.
 * @property {() => import("../../core/dom.js").Child} pill Shown in the bar in place of the scores, if anything is.
 * @property {string} title
 * @property {string} back Where the bar's arrow leads.
 * @property {() => void} close
 */

/** @type {Record<string, () => Promise<{run: (table: import("../../core/table.js").Table) => Promise<Run>}>>} */
const KINDS = { stage: () => import("../path/stage.js"), work: () => import("../work/run.js") };

/** @param {import("../../core/table.js").Table} table */
export async function loadRun(table) {
  const kind = table.room.part_of?.split(":")[0] ?? "";
  return Object.hasOwn(KINDS, kind) ? (await KINDS[kind]()).run(table) : null;
}
