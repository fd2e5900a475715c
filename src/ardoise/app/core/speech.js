/** Reading aloud, by the device's own voices alone: a distant voice would send the words to another host. */

import { _, language, PRINTED_SIGNS, signName } from "./i18n.js";
import { redraw } from "./redraw.js";

/** Some browsers have none. @type {SpeechSynthesis | undefined} */
const synthesis = window.speechSynthesis;
/** What was to be said before the browser had listed its voices. */
let waiting = "";

synthesis?.addEventListener?.("voiceschanged", () => {
  if (waiting) speak(waiting);
  redraw();
});

function localVoice() {
  const own = synthesis?.getVoices().filter((voice) => voice.localService && voice.lang.startsWith(language)) ?? [];
  return own.find((voice) => voice.default) ?? own.find((voice) => voice.lang === navigator.language) ?? own[0];
}

export const canSpeak = () => Boolean(localVoice());

/** Voices skip signs, or call them by other names. @param {string} text */
function signsInWords(text) {
  const signs = Object.entries(PRINTED_SIGNS).map(([sign, printed]) => [printed, signName(sign)]);
  const names = Object.fromEntries([...signs, ["=", _("equals")]]);
  return text.replace(/[+−×÷=]/g, (sign) => names[sign]);
}

/** It cuts short what was being said. @param {string} text @returns {Promise<unknown>} Settles once it is said. */
export async function speak(text) {
  const voice = localVoice();
  waiting = synthesis?.getVoices().length === 0 ? text : "";
  if (!synthesis || !voice) return;
  const utterance = Object.assign(new SpeechSynthesisUtterance(signsInWords(text)), {
    voice,
    lang: voice.lang,
    rate: 0.9,
  });
  synthesis.cancel();
  synthesis.speak(utterance);
  await new Promise((resolve) => Object.assign(utterance, { onend: resolve, onerror: resolve }));
}

export function hush() {
  waiting = "";
  synthesis?.cancel();
}
