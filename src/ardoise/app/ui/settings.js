/** The player's own settings, then the device's: language, theme and sound. */

import {
  changeSettings,
  chooseYear,
  currentPlayer,
  isPupil,
  loadCards,
  playerSettings,
  playerYear,
} from "../core/device.js";
import { h } from "../core/dom.js";
import { _, chooseLanguage, language } from "../core/i18n.js";
import { reopen } from "../core/router.js";
import { isMuted, mute } from "../core/sound.js";
import { chooseTheme, chosenTheme } from "../core/theme.js";
import { openDialog } from "./dialog.js";
import { choices, menu, toggle } from "./fields.js";
import { yearOptions } from "./house-rules.js";

/** @typedef {import("../core/device.js").Player["settings"]} Settings */

/** @param {import("../core/i18n.js").Language} chosen */
export async function switchLanguage(chosen) {
  await chooseLanguage(chosen);
  await loadCards();
  // What the server has already said is in the other language.
  await reopen();
}

/** What helps a child who does not read yet, or who finds numbers hard. A teacher can set a pupil's too.
 * @param {Settings} chosen @param {(change: Partial<Settings>) => unknown} change */
export function helpFields({ spoken, dots, no_timer }, change) {
  return [
    toggle(_("Spoken instructions"), spoken, (spoken) => change({ spoken })),
    toggle(_("Dice with dots"), dots, (dots) => change({ dots })),
    toggle(_("No timer"), no_timer, (no_timer) => change({ no_timer }), _("From the next game on")),
  ];
}

/** @param {import("../core/dom.js").Child} [more] Among the player's own. */
export function settings(more) {
  /** @type {[import("../core/i18n.js").Language, import("../core/dom.js").Child][]} */
  const languages = [
    ["fr", h("span", { lang: "fr" }, "Français")],
    ["en", h("span", { lang: "en" }, "English")],
  ];
  /** @type {[string, string][]} */
  const themes = [
    ["auto", _("Automatic")],
    ["light", _("Light")],
    ["dark", _("Dark")],
  ];
  const player = currentPlayer();
  return [
    h(
      "section.card.stack",
      null,
      player && h("h3.clipped", null, _("For {name}", player)),
      isPupil()
        ? h("small", null, _("Your teacher chooses your year, the voice, the dots and the timer."))
        : [more, helpFields(playerSettings(), changeSettings)],
    ),
    choices(_("Language"), languages, language, switchLanguage),
    choices(_("Colours"), themes, chosenTheme(), chooseTheme),
    toggle(_("Sounds"), !isMuted(), (isOn) => mute(!isOn)),
  ];
}

export const openSettings = () =>
  openDialog(_("Settings"), () => settings(menu(_("French school year"), yearOptions(), playerYear(), chooseYear)));
