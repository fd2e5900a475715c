/** Language, theme and sound. */

import { loadCards } from "../core/device.js";
import { h } from "../core/dom.js";
import { _, chooseLanguage, language } from "../core/i18n.js";
import { reopen } from "../core/router.js";
import { isMuted, mute } from "../core/sound.js";
import { chooseTheme, chosenTheme } from "../core/theme.js";
import { openDialog } from "./dialog.js";
import { choices, toggle } from "./fields.js";

/** @param {import("../core/i18n.js").Language} chosen */
export async function switchLanguage(chosen) {
  await chooseLanguage(chosen);
  await loadCards();
  // What the server has already said is in the other language.
  await reopen();
}

export function settings() {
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
  return [
    choices(_("Language"), languages, language, switchLanguage),
    choices(_("Colours"), themes, chosenTheme(), chooseTheme),
    toggle(_("Sounds"), !isMuted(), (isOn) => mute(!isOn)),
  ];
}

export const openSettings = () => openDialog(_("Settings"), settings);
