/**
 * A tap counts only for the key that it was meant for. A key that may get a stray one is held: it says so with
 * `aria-disabled`, and ignores fingers and Enter alike. Every other key answers at once, however fast the play.
 */

/** The second half of a double tap comes within this time, and this many pixels of the first. */
const DOUBLE_TAP = 500;
const FINGER = 16;
/** How long it takes to notice that the screen has changed, and to stop one's hand. */
const REACTION = 800;
const KEYS = "a, button, label, summary";

/** @typedef {{x: number, y: number, key: Element | null, isSpent: boolean, held: Map<Element, () => void>}} Tap */

/** The latest tap, while a second could still double it. @type {Tap | null} */
let tap = null;
/** The key whose handler is running. @type {Element | null} */
let pressed = null;
/** Frees the key that was pressed last, if its work is not done. */
let freePressed = () => {};
/** Frees each key that has just appeared. @type {(() => void)[]} */
let freeNewKeys = [];
let frame = 0;
/** @type {WeakMap<Element, Set<object>>} */
const holds = new WeakMap();

export function watchTaps() {
  addEventListener("click", filterClick, true);
  // What was typed since makes the next press a new one.
  addEventListener("input", () => [endTap(), freePressed()], true);
  addEventListener("keydown", filterKey, true);
}

/** For what creates, starts or deletes something: the key being pressed is held until the work is done, and a double
 * tap is one tap. Call it before the handler's first `await`. @template T @param {T} work @returns {T} */
export function once(work) {
  if (!pressed) return work;
  freePressed = hold(pressed);
  Promise.resolve(work).then(freePressed, freePressed);
  if (tap) tap.key = null;
  holdWhatIsUnderTheFinger();
  return work;
}

/** As `created`, for keys that start something and may come up while a player is still tapping on the game.
 * @param {Element} keys */
export function notAtOnce(keys) {
  keys.classList.add("not-yet");
  const free = hold(keys);
  freeNewKeys.push(free);
  setTimeout(() => {
    free();
    freeNewKeys = freeNewKeys.filter((other) => other !== free);
  }, REACTION);
}

/** For when the screen has changed: the keys that came under the finger wait until it cannot be a double tap. */
export function holdWhatIsUnderTheFinger() {
  if (!tap) return;
  tap.isSpent = true;
  for (const key of (document.querySelector("dialog") ?? document).querySelectorAll(KEYS)) {
    if (key !== tap.key && !tap.held.has(key) && isNear(tap, key.getBoundingClientRect())) tap.held.set(key, hold(key));
  }
  // Again at each frame, since a dialog slides in and a game loads in steps.
  cancelAnimationFrame(frame);
  frame = requestAnimationFrame(() => tap?.isSpent && holdWhatIsUnderTheFinger());
}

/** @param {MouseEvent} event */
function filterClick(event) {
  const { target, clientX: x, clientY: y } = event;
  if (!(target instanceof Element)) return;
  const isOnBackdrop = target.matches("dialog") && tap?.isSpent && isNear(tap, new DOMRect(x, y));
  if (isOnBackdrop || target.closest("[data-held]")) {
    event.preventDefault();
    return event.stopImmediatePropagation();
  }
  pressed = target.closest("button");
  setTimeout(() => {
    pressed = null;
  });
  if (event.detail === 0) return; // by the keyboard
  endTap();
  const latest = { x, y, key: target.closest(KEYS), isSpent: false, held: new Map() };
  tap = latest;
  setTimeout(() => tap === latest && endTap(), DOUBLE_TAP);
}

function endTap() {
  for (const release of tap?.held.values() ?? []) release();
  tap = null;
}

/** @param {KeyboardEvent} event */
function filterKey(event) {
  // Whoever moves the focus has seen the screen.
  if (event.key === "Tab") for (const free of freeNewKeys) free();
  if (event.repeat && event.key === "Enter" && !(event.target instanceof HTMLTextAreaElement)) event.preventDefault();
}

/** @param {Tap} finger @param {DOMRect} box */
function isNear({ x, y }, { left, right, top, bottom }) {
  return x > left - FINGER && x < right + FINGER && y > top - FINGER && y < bottom + FINGER;
}

/** @param {Element} element @returns {() => void} Lets it go, unless it is also held for another reason. */
function hold(element) {
  const reasons = holds.get(element) ?? new Set();
  if (reasons.size === 0 && element.hasAttribute("aria-disabled")) return () => {}; // its screen decides
  const release = () => {
    if (!reasons.delete(release) || reasons.size > 0) return;
    for (const name of ["data-held", "aria-disabled"]) element.removeAttribute(name);
  };
  holds.set(element, reasons.add(release));
  element.toggleAttribute("data-held", true);
  element.setAttribute("aria-disabled", "true");
  return release;
}
