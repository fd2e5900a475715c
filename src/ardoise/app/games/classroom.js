/**
 * What the projector, series and marking ask of a box: the default export of its `classroom.js`.
 *
 * @typedef {import("../core/dom.js").Child} Child
 * @typedef {import("../teacher/projector/projector.js").Action} Action
 *
 * @typedef {object} Wall A puzzle in the projector.
 * @property {(clock: Child) => Child} draw
 * @property {(event: KeyboardEvent) => unknown} key
 * @property {Action} forward
 * @property {boolean} [isSearching] Whether it shows no answer, and needs no room for one.
 * @property {boolean} isDone Whether `forward` leaves the puzzle.
 * @property {() => unknown} back
 * @property {boolean} canGoBack Whether `back` takes something off this puzzle, and leaves the hourglass alone.
 * @property {(Action | null | false)[]} actions
 * @property {boolean} takesSigns Whether + and − are being typed, and so give no points.
 * @property {[keys: string, name: string]} howToType A line for the list of keys.
 *
 * @typedef {import("./dice/position.js").TypedPosition} TypedPosition
 * @typedef {import("./dice/findings.js").Findings} Findings
 * @typedef {import("./dice/findings.js").Solution} Solution
 * @typedef {import("./dice/findings.js").Answer} Answer
 *
 * @typedef {object} Classroom Each part is there if the box's cards offer what it serves.
 * @property {(half: import("../teacher/projector/lesson.js").Half, inTurn: (job: () => unknown) => Promise<unknown>)
 *   => Wall} wall
 * @property {(game: string, puzzle: any) => {picture: Child, goal: Child}} preview A puzzle in a series.
 * @property {(game: string) => Pick<TypedPosition, "draw" | "puzzle" | "query">} [typedPosition]
 * @property {() => Findings} [findings] Marked answers, which light their pieces.
 * @property {(game: string, grid: string, findings: Findings, signs?: string | null) => Child} [markedPicture]
 */

import { cardOf } from "../core/device.js";
import { BOXES } from "./index.js";

/** @type {Map<string, Classroom>} */
const parts = new Map();
await Promise.all(
  BOXES.filter(({ inClass }) => inClass).map(async ({ id, folder }) =>
    parts.set(id, (await import(`./${folder}/classroom.js`)).default),
  ),
);

/** @param {string} game */
export const classroomOf = (game) => /** @type {Classroom} */ (parts.get(cardOf(game).box));

/** For a game that offers marking, whose box has every part. @param {string} game */
export const markingOf = (game) => /** @type {Required<Classroom>} */ (classroomOf(game));
