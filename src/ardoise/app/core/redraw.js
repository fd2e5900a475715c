/** The one way in which the page changes: something happens, then the whole app is drawn again. */

let drawApp = () => {};
/** @type {(error: unknown) => void} */
let showError = (error) => console.error(error);
let scheduled = false;

/** @param {() => void} draw @param {(error: unknown) => void} onError */
export function drawWith(draw, onError) {
  drawApp = draw;
  showError = onError;
}

/** Draws before the browser's next paint, once however often it is called. */
export function redraw() {
  if (scheduled) return;
  scheduled = true;
  queueMicrotask(() => {
    scheduled = false;
    drawApp();
  });
}

/** Runs an action and redraws, again when it settles. What it throws is shown. Event handlers go through this.
 * @param {() => unknown} action */
export async function act(action) {
  redraw();
  try {
    const result = action();
    if (!(result instanceof Promise)) return;
    await result;
  } catch (error) {
    showError(error);
  }
  redraw();
}
