/** Échec aux Maths on the wall: the whole class has the same tiles, and calls out the lines that it makes of them. */

import { h } from "../../core/dom.js";
import { _ } from "../../core/i18n.js";
import { AnswerWall } from "../../teacher/projector/answer-wall.js";

/** @import {EchecWallLine, GameWall} from "../../core/types.js" */

/** Tiles in rows; an empty face is a gap.
 * @param {string[]} faces @param {number} columns @param {Record<string, number[]>} [looks] Cells, by class name. */
export function drawPieces(faces, columns, looks = {}) {
  const die = (/** @type {string} */ face, /** @type {number} */ cell) =>
    h("i.die", { class: Object.keys(looks).find((look) => looks[look].includes(cell)) }, face);
  const style = { "--columns": columns, "--rows": Math.ceil(faces.length / columns) };
  const label = `${_("Your tiles")} ${faces.filter(Boolean).join(" ")}`;
  return h("div.tray.wall-pieces", { role: "img", "aria-label": label, style }, faces.map(die));
}

/** @extends {AnswerWall<EchecWallLine>} */
export class EchecWall extends AnswerWall {
  marks = "=<>;";

  get wall() {
    return /** @type {Required<GameWall>} */ (this.half.wall).echec;
  }

  /** A solution shows on its grid, and an answer among the tiles. @param {EchecWallLine | undefined} line */
  picture(line) {
    const { rack, grid } = this.wall;
    const { faces, columns, marked } = line && !line.verdict && grid ? grid : rack;
    return drawPieces(faces, columns, {
      [line?.verdict === "wrong" ? "fault" : "on"]: line?.cells ?? [],
      blue: marked,
    });
  }

  goal() {
    const { instruction, notes, best, digits } = this.wall;
    return [
      h(
        "p.wall-rule",
        null,
        instruction,
        notes.map((note) => h("b.wall-note", null, " ", note)),
      ),
      h("p.wall-targets", { "data-size": "several" }, h("b.pop", { key: best }, `${best} / ${digits}`)),
    ];
  }
}
