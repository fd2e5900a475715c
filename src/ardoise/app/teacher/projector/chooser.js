/** The dialog that chooses what to project: a game and a school year, then a dealt, typed or coded puzzle. */

import { cardOf } from "../../core/device.js";
import { h } from "../../core/dom.js";
import { _, minutesAndSeconds } from "../../core/i18n.js";
import { classroomOf } from "../../games/classroom.js";
import { cardsOffering } from "../../games/index.js";
import { closeDialog, openDialog } from "../../ui/dialog.js";
import { choices, form, menu, textField, toggle } from "../../ui/fields.js";
import {
  enigmaField,
  enigmaLevel,
  hasEnigmas,
  levels,
  skillField,
  YEARS,
  yearField,
  yearOptions,
} from "../../ui/house-rules.js";
import { Submission } from "../../ui/submission.js";
import { codeIn } from "../fields.js";
import { isTimed } from "./lesson.js";

const SECONDS = [30, 60, 120, 180, 300, 600];

/** @param {string} game */
const typedPosition = (game) => classroomOf(game).typedPosition?.(game);

/** @returns {[string, string][]} */
const games = () => cardsOffering("project").map(({ id, title }) => [id, title]);

/** @param {import("./lesson.js").Lesson} lesson */
export function openChooser(lesson) {
  const chosen = { ...lesson.choices };
  const state = { source: "dealt", code: "", secondCode: "", typed: typedPosition(chosen.game) };
  const submission = new Submission();
  const choose = (/** @type {Partial<typeof chosen>} */ change) => Object.assign(chosen, change);
  const set = (/** @type {Partial<typeof state>} */ change) => {
    submission.fault = "";
    Object.assign(state, change);
  };

  async function submit() {
    if (state.source === "typed") chosen.enigma = false;
    // A second puzzle is an enigma like the first, where it can be.
    if (chosen.beside)
      chosen.beside = { ...chosen.beside, enigma: chosen.enigma && hasEnigmas(cardOf(chosen.beside.game)) };
    if (state.source === "code") await lesson.show([state.code, state.secondCode].map(codeIn).filter(Boolean));
    else await lesson.deal(chosen, state.source === "typed" ? state.typed?.puzzle : undefined);
    closeDialog();
  }

  /** @param {string} game */
  function chooseGame(game) {
    choose({ game, skill: undefined, enigma: false });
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
    /** @type {[number | null, string][]} */
    const times = SECONDS.map((seconds) => [seconds, minutesAndSeconds(1000 * seconds)]);
    return [
      menu(_("Game"), games(), chosen.game, chooseGame),
      skillField([cardOf(chosen.game)], chosen.skill, (skill) => choose({ skill })),
      state.source === "dealt" &&
        enigmaField([cardOf(chosen.game)], chosen.enigma, (enigma) =>
          choose({ enigma, level: enigmaLevel(chosen.level) }),
        ),
      yearField(chosen.year, (year) => choose({ year })),
      h(
        "div.wall-names",
        null,
        menu(
          _("Level"),
          [[null, _("Automatic")], ...levels(cardOf(chosen.game), chosen.enigma)],
          chosen.level,
          (level) => choose({ level }),
        ),
        isTimed(chosen.game) &&
          menu(_("Hourglass"), [[null, _("Automatic")], ...times], chosen.seconds, (seconds) => choose({ seconds })),
      ),
      state.source === "typed" && h("div.wall-typed", null, state.typed?.draw({ withHand: false })),
      besideFields(),
    ];
  }

  function besideFields() {
    const { game, year, beside } = chosen;
    const nextYear = year && (YEARS[YEARS.indexOf(/** @type {(typeof YEARS)[number]} */ (year)) + 1] ?? YEARS.at(-2));
    const pair = (/** @type {boolean} */ isOn) =>
      choose({ beside: isOn ? { game, year: nextYear, level: null } : null });

    return [
      toggle(_("A second puzzle beside it, for a class of two years"), Boolean(beside), pair),
      beside &&
        h(
          "div.wall-names",
          null,
          menu(_("Second game"), games(), beside.game, (game) =>
            choose({ beside: { ...beside, game, skill: undefined } }),
          ),
          menu(_("Second year"), yearOptions(), beside.year, (year) => choose({ beside: { ...beside, year } })),
        ),
      beside && skillField([cardOf(beside.game)], beside.skill, (skill) => choose({ beside: { ...beside, skill } })),
    ];
  }

  const codeFields = () => [
    textField(_("Puzzle code"), state.code, (code) => set({ code }), { class: "code", required: true }),
    textField(_("A second code, to show beside it"), state.secondCode, (secondCode) => set({ secondCode }), {
      class: "code",
    }),
  ];

  openDialog(_("Choose a puzzle"), () =>
    form(
      "form.stack.loose",
      () => submission.run(submit),
      sourceField(),
      state.source === "code" ? codeFields() : gameFields(),
      submission.drawFault(),
      h("div.stack.wall-submit", null, h("button.key.go", { type: "submit" }, _("Show it"))),
    ),
  );
}
