/** Line icons on a 24×24 grid. They take the colour and size of the text around them. */

import { h } from "../core/dom.js";

const PATHS = {
  back: "M15 5l-7 7 7 7",
  forward: "M9 5l7 7-7 7",
  up: "M5 15l7-7 7 7",
  down: "M5 9l7 7 7-7",
  close: "M6 6l12 12M18 6L6 18",
  check: "M5 13l4.5 4.5L19 7",
  near: "M5 9.5c4-4 10 4 14 0M5 15.5c4-4 10 4 14 0",
  repeat: "M4 11V9a3 3 0 013-3h12l-3-3M20 13v2a3 3 0 01-3 3H5l3 3",
  barred: "M12 3a9 9 0 100 18 9 9 0 000-18zM6 6l12 12",
  question: "M8.5 8.5a3.5 3.5 0 115 3.2c-1 .5-1.5 1.3-1.5 2.6M12 18.5v.1",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  menu: "M4 7h16M4 12h16M4 17h16",
  settings: "M4 7h9M19 7h1M4 17h1M11 17h9M16 4a3 3 0 100 6 3 3 0 000-6zM8 14a3 3 0 100 6 3 3 0 000-6z",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 010 10h-3",
  hint: "M9.5 18h5M10.5 21h3M12 3a6 6 0 00-3.5 10.9c.6.5 1 1.2 1 2.1h5c0-.9.4-1.6 1-2.1A6 6 0 0012 3z",
  play: "M8 5l11 7-11 7z",
  pause: "M8 5v14M16 5v14",
  flag: "M6 21V4M6 5h12l-3 4 3 4H6",
  book: "M12 6c-2-1.5-5-2-9-2v14c4 0 7 .5 9 2 2-1.5 5-2 9-2V4c-4 0-7 .5-9 2zM12 6v14",
  scales: "M12 4v16M8 20h8M5 7h14M5 7l-3 7a3 3 0 006 0zM19 7l-3 7a3 3 0 006 0z",
  person: "M12 4a4 4 0 100 8 4 4 0 000-8zM4.5 20c1-6.5 14-6.5 15 0",
  people:
    "M9 5a3.5 3.5 0 100 7 3.5 3.5 0 000-7zM2.5 19c1-5.5 12-5.5 13 0M16 5.5c4 1 3.5 6 0 6.3M18 15c2 .6 3.2 2 3.5 4",
  bot: "M7 8h10a3 3 0 013 3v6a3 3 0 01-3 3H7a3 3 0 01-3-3v-6a3 3 0 013-3zM12 8V4M9 13v1.5M15 13v1.5",
  trophy: "M7 4h10v6a5 5 0 01-10 0zM7 6H4c0 3.5 1 5 3.3 5.3M17 6h3c0 3.5-1 5-3.3 5.3M12 15v5M8 20h8",
  share: "M12 15V4M8 7.5L12 4l4 3.5M5 12v8h14v-8",
  folder: "M3.5 6.5h6l2 2.5h9v10.5h-17z",
  download: "M12 4v11M8 11.5l4 3.5 4-3.5M5 20h14",
  print: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
  projector: "M3 4h18M5 4v11h14V4M12 15v3M8 21l4-3 4 3",
  chart: "M4 4v16h16M8 15l4-5 3 3 5-6",
  calendar: "M4 6h16v14H4zM4 10h16M8 3v4M16 3v4",
  flame: "M12 2.5c1 4.5 6.5 6.5 6.5 12a6.5 6.5 0 01-13 0c0-2.3 1-3.8 2.3-5 .3 1.3 1 2 1.7 2.3C9.3 8 10 5 12 2.5z",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  lock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 017 0v3",
  key: "M7.5 11a4.5 4.5 0 100 9 4.5 4.5 0 000-9zM11 12l9-9M16.5 6.5l3 3M13.5 9.5l2 2",
  tablet: "M7 3h10a2 2 0 012 2v14a2 2 0 01-2 2H7a2 2 0 01-2-2V5a2 2 0 012-2zM12 17.5v.1",
  eye: "M2 12c5-8.5 15-8.5 20 0-5 8.5-15 8.5-20 0zM12 9.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5z",
  keyboard: "M3 6h18v12H3zM7 10h.1M12 10h.1M17 10h.1M8 14.5h8",
  dice: "M7 4h10a3 3 0 013 3v10a3 3 0 01-3 3H7a3 3 0 01-3-3V7a3 3 0 013-3zM8.5 8.5h.1M12 12h.1M15.5 15.5h.1",
  move: "M12 3v18M3 12h18M9.5 5.5L12 3l2.5 2.5M9.5 18.5L12 21l2.5-2.5M5.5 9.5L3 12l2.5 2.5M18.5 9.5L21 12l-2.5 2.5",
  turn: "M4 6h7a6 6 0 016 6v8M13 16l4 4 4-4",
  arrow: "M4 12h16M14 6l6 6-6 6",
  erase: "M9 5h12v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5",
  enter: "M20 5v6a3 3 0 01-3 3H4M9 9l-5 5 5 5",
  zoom: "M10.5 4a6.5 6.5 0 100 13 6.5 6.5 0 000-13zM15.5 15.5L21 21",
  speaker: "M4 9.5v5h3.5L12 19V5L7.5 9.5zM15.5 9a4 4 0 010 6M18 6a8 8 0 010 12",
  spiral: "M12 12a1.5 1.5 0 013 0 4 4 0 01-8 0 6.5 6.5 0 0113 0 8.5 8.5 0 01-15 5.5",
  leave: "M10 4H5v16h5M10 12h10M16 8l4 4-4 4",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export function icon(name) {
  return h("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: PATHS[name] }));
}

/** A small button that shows only an icon.
 * @param {IconName} name @param {string} label @param {(event: Event) => unknown} onclick */
export function iconButton(name, label, onclick) {
  return h("button.round", { "aria-label": label, title: label, onclick }, icon(name));
}

/** The same, as a narrow key among others.
 * @param {IconName} name @param {string} label @param {(event: Event) => unknown} onclick */
export function iconKey(name, label, onclick) {
  return h("button.key.narrow", { "aria-label": label, title: label, onclick }, icon(name));
}
