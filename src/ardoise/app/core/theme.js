/** Light or dark: the system's choice, unless the player has made one. */

import { recall, remember } from "./storage.js";

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

export const chosenTheme = () => recall("theme", "auto");

/** @param {string} theme `auto`, `light` or `dark` */
export function chooseTheme(theme) {
  remember("theme", theme);
  applyTheme();
}

export function applyTheme() {
  const automatic = systemIsDark.matches ? "dark" : "light";
  document.documentElement.dataset.theme = chosenTheme() === "auto" ? automatic : chosenTheme();
}

systemIsDark.addEventListener("change", applyTheme);

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
