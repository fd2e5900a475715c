/** Short sounds, made on the spot so that there is nothing to download. */

import { recall, remember } from "./storage.js";

/** Each is a list of [hertz, start, length], in seconds. */
const TUNES = {
  tap: [[420, 0, 0.04]],
  lay: [
    [260, 0, 0.05],
    [340, 0.04, 0.06],
  ],
  right: [
    [660, 0, 0.1],
    [880, 0.09, 0.18],
  ],
  wrong: [
    [240, 0, 0.12],
    [190, 0.11, 0.2],
  ],
  shake: [300, 380, 270, 410, 330, 250].map((hertz, index) => [hertz, index * 0.05, 0.03]),
  bell: [[784, 0, 0.6]],
  win: [523, 659, 784, 1047].map((hertz, index) => [hertz, index * 0.11, 0.3]),
};

/** @type {AudioContext | undefined} */
let audio;

export const isMuted = () => recall("muted", false);

/** @param {boolean} muted */
export const mute = (muted) => remember("muted", muted);

/** Safari lets a page sound only once it has started its audio inside a gesture. The bell comes in none. */
function wakeAudio() {
  if (isMuted() || audio?.state === "running") return;
  audio ??= new AudioContext();
  audio.resume();
}

// Other browsers remember any earlier gesture, and are spared the wait for the audio device during a tap.
if (/Apple/.test(navigator.vendor))
  for (const gesture of ["click", "keydown"]) addEventListener(gesture, wakeAudio, true);

/** Opens the audio device while the player reads a new screen, or the first tap would wait for it. */
export function prepareSound() {
  if (navigator.userActivation?.hasBeenActive) window.requestIdleCallback?.(wakeAudio);
}

/** @param {keyof typeof TUNES} name */
export function sound(name) {
  // Browsers refuse sound before a first touch. Waking the audio device is slow, so the tap is painted first.
  if (isMuted() || navigator.userActivation?.hasBeenActive === false) return;
  requestAnimationFrame(() => setTimeout(() => playTune(TUNES[name])));
}

/** @param {number[][]} notes */
function playTune(notes) {
  wakeAudio();
  if (!audio) return;
  for (const [hertz, start, length] of notes) {
    const at = audio.currentTime + start;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency: hertz });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0.12, at).exponentialRampToValueAtTime(0.001, at + length);
    tone.connect(volume).connect(audio.destination);
    tone.start(at);
    tone.stop(at + length);
  }
}
