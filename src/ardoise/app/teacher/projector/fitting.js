/** Nobody can scroll a wall from their seat, so what does not fit on it is made smaller, or counted. */

const FITS = [1, 0.9, 0.8, 0.7, 0.62];

/** @param {Element} box */
const overflows = (box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1;

/** Lowers each box's `--fit` until its text fits, and marks it `data-tight` if it never does. @param {string} selector */
function shrink(selector) {
  for (const box of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(selector))) {
    box.removeAttribute("data-tight");
    for (const fit of FITS) {
      box.style.setProperty("--fit", String(fit));
      if (!overflows(box)) break;
    }
    box.toggleAttribute("data-tight", overflows(box));
  }
}

/** Earlier answers that still have no room are left out whole, the oldest first, and the list says how many. */
export function fitWall() {
  const lists = [...document.querySelectorAll(".wall-earlier")];
  for (const list of lists) {
    list.removeAttribute("data-more");
    for (const item of list.children) item.toggleAttribute("hidden", false);
  }
  shrink(".wall-team span, .wall-goal, .wall-lines");
  for (const list of lists) {
    const items = [...list.children];
    for (let more = 1; more <= items.length && overflows(/** @type {Element} */ (list.parentElement)); more += 1) {
      items[items.length - more].toggleAttribute("hidden", true);
      list.setAttribute("data-more", `… +${more}`);
    }
  }
}

/** Fits the wall that is being drawn, and again at the next frame, which is when a new hourglass gets its digits. */
export function fitOnceDrawn() {
  queueMicrotask(() => {
    fitWall();
    requestAnimationFrame(fitWall);
  });
}
