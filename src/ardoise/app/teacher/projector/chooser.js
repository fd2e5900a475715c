/** The dialog that chooses what to project: a game and a school year, then a dealt, typed or coded puzzle. */

import { h } from "../../core/dom.js";
import { _, minutesAndSeconds } from "../../core/i18n.js";
import { classroomOf } from "../../games/classroom.js";
import { cardsOffering } from "../../games/index.js";
import { closeDialog, openDialog } from "../../ui/dialog.js";
import { choices, form, menu, textField } from "../../ui/fields.js";
import { levels, yearField } from "../../ui/house-rules.js";
import { codeIn, Submission } from "../fields.js";
import { isTimed } from "./lesson.js";

const SECONDS = [30, 60, 120, 180, 300, 600];

/** @param {string} game */
const typedPosition = (game) => classroomOf(game).typedPosition?.(game);

/** @param {import("./lesson.js").Lesson} lesson */
export function openChooser(lesson) {
  const chosen = { ...lesson.choices };
  const state = { source: "dealt", code: "", typed: typedPosition(chosen.game) };
  const submission = new Submission();
  const choose = (/** @type {Partial<typeof chosen>} */ change) => Object.assign(chosen, change);
  const set = (/** @type {Partial<typeof state>} */ change) => {
    submission.fault = "";
    Object.assign(state, change);
  };

  async function submit() {
    if (state.source === "code") await lesson.show(codeIn(state.code));
    else await lesson.deal(chosen, state.source === "typed" ? state.typed?.puzzle : undefined);
    closeDialog();
  }

  /** @param {string} game */
  function chooseGame(game) {
    choose({ game });
    const typed = typedPosition(game);
    set({ typed, source: typed ? state.source : "dealt" });
  }

  function sourceField() {
    /** @type {[string, string][]} */
    const sources = [
      ["dealt", _("Dealt for you")],
      ["typed", _("Typed in")],
      ["code", _("From a code")],
    ];
    const offered = sources.filter(([source]) => state.typed || source !== "typed");
    return choices(_("The puzzle"), offered, state.source, (source) => set({ source }));
  }

  function gameFields() {
    /** @type {[string, string][]} */
    const games = cardsOffering("project").map(({ id, title }) => [id, title]);
    /** @type {[number | null, string][]} */
    const times = SECONDS.map((seconds) => [seconds, minutesAndSeconds(1000 * seconds)]);
    return [
      menu(_("Game"), games, chosen.game, chooseGame),
      yearField(chosen.year, (year) => choose({ year })),
      h(
        "div.wall-names",
        null,
        menu(_("Level"), [[null, _("Automatic")], ...levels()], chosen.level, (level) => choose({ level })),
        isTimed(chosen.game) &&
          menu(_("Hourglass"), [[null, _("Automatic")], ...times], chosen.seconds, (seconds) => choose({ seconds })),
      ),
      state.source === "typed" && h("div.wall-typed", null, state.typed?.draw({ withHand: false })),
    ];
  }

  openDialog(_("Choose a puzzle"), () =>
    form(
      "form.stack.loose",
      () => submission.run(submit),
      sourceField(),
      state.source === "code"
        ? textField(_("Puzzle code"), state.code, (code) => set({ code }), { class: "code", required: true })
        : gameFields(),
      submission.drawFault(),
      h("div.stack.wall-submit", null, h("button.key.go", { type: "submit" }, _("Show it"))),
    ),
  );
}
