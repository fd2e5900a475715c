/** Runs an exported series: the hourglass, then solutions one by one. Its place is kept in the address, for a reload. */

{
  const MINUTE = 60_000;
  const HURRY = 10_000;
  /** All that the menu keeps while it has the focus: → and ← must run the lesson, and not skip a puzzle. */
  const MENU_KEYS = /^(ArrowUp|ArrowDown|Space|Enter|\d)$/;

  /** @param {string} selector @param {ParentNode} [within] @returns {HTMLElement[]} */
  const all = (selector, within = document) => Array.from(within.querySelectorAll(selector));
  /** @param {string} selector @param {ParentNode} [within] */
  const one = (selector, within) => all(selector, within)[0];

  const walls = all(".wall");
  const clock = one(".wall-clock");
  const blank = one(".wall-blank");
  const menu = /** @type {HTMLSelectElement} */ (one("select"));

  /** `step` is 0 before the hourglass, 1 during the search and 2 after it, then one more for each solution. */
  const now = { at: 0, step: 0, total: 0, left: 0, ends: 0 };
  let resumes = false;

  const lines = () => all(".wall-line", walls[now.at]);
  const left = () => (now.ends ? Math.max(0, now.ends - Date.now()) : now.left);
  const run = () => Object.assign(now, { step: 1, ends: Date.now() + left() });
  const pause = () => Object.assign(now, { left: left(), ends: 0 });

  /** @param {number} at */
  function open(at) {
    if (!walls[at]) return;
    const total = 1000 * Number(walls[at].dataset.seconds);
    Object.assign(now, { at, step: 0, total, left: total, ends: 0 });
  }

  function nextMove() {
    if (now.step < 2) return now.step === 0 ? "start" : "stop";
    if (now.step < 2 + lines().length) return "reveal";
    return now.at + 1 < walls.length ? "next" : "end";
  }

  /** @type {Record<string, () => unknown>} */
  const ACTIONS = {
    forward() {
      const move = nextMove();
      if (move === "start") run();
      else if (move === "stop" || move === "reveal") pause().step += 1;
      else open(now.at + 1);
    },
    back() {
      if (now.step === 0) open(now.at - 1);
      else if (now.step <= 2 && left() === 0) open(now.at);
      else pause().step -= 1;
    },
    pause: () => (now.ends ? pause() : left() > 0 && run()),
    minute() {
      const runs = now.ends || now.step > 1;
      pause().left += MINUTE;
      now.total = Math.max(now.total, now.left);
      if (runs) run();
    },
    next: () => open(now.at + 1),
    blank() {
      blank.hidden = !blank.hidden;
      if (blank.hidden) return resumes && run();
      resumes = now.ends > 0;
      return pause();
    },
    fill: () => (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen()),
  };

  function drawClock() {
    const [seconds, share] = [Math.ceil(left() / 1000), left() / now.total];
    const [top, heap] = [Math.sqrt(share), Math.sqrt(1 - share)];
    const [above, below] = all(".sand", clock);
    above.setAttribute("d", `M12 18l${-6.5 * top} ${-11 * top}h${13 * top}z`);
    below.setAttribute("d", `M${12 - 7.5 * heap} 33Q12 ${33 - 17 * heap} ${12 + 7.5 * heap} 33z`);
    one("span", clock).textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    one("[role=timer]").toggleAttribute("data-hurry", left() > 0 && left() <= HURRY);
    one(".chip", clock).hidden = now.step !== 1 || now.ends > 0;
    clock.classList.toggle("still", !now.ends);
  }

  /** @param {HTMLElement} wall @param {HTMLElement | undefined} line */
  function light(wall, line) {
    const [cells, signs, totals] = ["cells", "signs", "totals"].map((name) => (line?.dataset[name] || "").split(","));
    for (const die of all("[data-cell]", wall)) die.classList.toggle("on", cells.includes(die.dataset.cell || ""));
    all(".slot", wall).forEach((slot, place) => {
      if (!slot.classList.contains("empty")) return;
      slot.textContent = (signs[place] || "").trim();
      slot.classList.toggle("filled", Boolean(slot.textContent));
    });
    all(".total", wall).forEach((total, place) => {
      total.textContent = totals[place] || "";
      total.hidden = !totals[place];
    });
  }

  /** @param {HTMLElement} wall */
  function drawSolutions(wall) {
    const shown = lines().slice(0, Math.max(0, now.step - 2));
    const latest = shown.pop();
    const pill = (/** @type {HTMLElement} */ line) =>
      Object.assign(document.createElement("li"), { className: "pill", textContent: one("p", line).textContent });
    for (const line of lines()) line.hidden = line !== latest;
    one(".wall-earlier", wall).replaceChildren(...shown.reverse().map(pill));
    one(".wall-earlier", wall).hidden = !latest;
    one(".wall-call", wall).hidden = Boolean(latest);
    one(".wall-lines", wall).hidden = now.step < 2;
    wall.classList.toggle("revealed", Boolean(latest));
    light(wall, latest);
  }

  function draw() {
    const wall = walls[now.at];
    const label = one(".go span");
    for (const other of walls) other.hidden = other !== wall;
    if (!wall.contains(clock)) one(".wall-goal", wall).append(clock);
    one(".wall-side", wall).classList.toggle("searching", now.step < 2);
    one("h1").textContent = wall.dataset.title || "";
    label.textContent = label.dataset[nextMove()] || "";
    menu.selectedIndex = now.at;
    drawSolutions(wall);
    drawClock();
    history.replaceState(null, "", `#${Object.values(now).join("-")}`);
  }

  /** Safari rings the bell only if the audio was started inside a gesture. @type {AudioContext | undefined} */
  let audio;

  /** @param {string | undefined} action */
  function act(action) {
    audio ??= new AudioContext();
    audio.resume();
    ACTIONS[blank.hidden ? action || "" : "blank"]();
    draw();
  }

  function ring() {
    audio ??= new AudioContext();
    const tone = new OscillatorNode(audio, { type: "triangle", frequency: 784 });
    const volume = new GainNode(audio, { gain: 0.12 });
    volume.gain.setTargetAtTime(0, audio.currentTime, 0.15);
    tone.connect(volume).connect(audio.destination);
    tone.start();
    tone.stop(audio.currentTime + 0.8);
  }

  function tick() {
    if (!now.ends) return;
    if (left() > 0) return drawClock();
    pause().step = 2;
    draw();
    ring();
  }

  /** @param {KeyboardEvent} event */
  function pressKey(event) {
    const key = event.key === " " ? "Space" : event.key.length === 1 ? event.key.toLowerCase() : event.key;
    const focused = /** @type {HTMLElement} */ (event.target);
    const isTaken = focused === menu ? MENU_KEYS.test(key) : focused.matches("button") && /^(Space|Enter)$/.test(key);
    const button = all("[data-keys]").find(({ dataset }) => dataset.keys?.split(" ").includes(key));
    if (isTaken || event.ctrlKey || event.metaKey || event.altKey || (!button && blank.hidden)) return;
    event.preventDefault();
    if (!event.repeat && key !== "Shift") act(button?.dataset.does);
  }

  function resume() {
    const kept = location.hash.slice(1).split("-").map(Number);
    const [at, step, total, left, ends] = kept;
    open(0);
    if (kept.length === 5 && kept.every(Number.isInteger) && walls[at] && total > 0) {
      Object.assign(now, { at, step, total, left, ends });
    }
  }

  if (!document.fullscreenEnabled) for (const key of all('[data-does="fill"]')) key.remove();
  menu.append(...walls.map((_wall, place) => new Option(String(place + 1))));
  let isLeafing = false;
  menu.onkeydown = ({ key }) => {
    isLeafing = MENU_KEYS.test(key) && key !== "Enter";
  };
  menu.onpointerdown = () => {
    isLeafing = false;
  };
  menu.onchange = () => {
    open(menu.selectedIndex);
    draw();
    if (!isLeafing) menu.blur();
  };
  for (const button of all("[data-does]")) {
    button.onclick = (event) => {
      // After a click, the space bar should go forward rather than press the same key again.
      if (event.detail > 0) button.blur();
      act(button.dataset.does);
    };
  }
  addEventListener("keydown", pressKey);
  setInterval(tick, 200);
  resume();
  draw();
}
