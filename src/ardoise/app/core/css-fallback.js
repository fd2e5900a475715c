/**
 * What our style sheets use and the oldest supported browsers lack: container queries and units, `:has()`, `dvh`, and
 * `translate`, `scale` and `rotate`. Each sheet is read again with those rewritten, and what they stood for is kept up
 * to date by script. A classic script that imports nothing, since the exported series page holds it too.
 */
(() => {
  const lacksContainers = !CSS.supports("container-type: size");
  const lacksHas = !CSS.supports("selector(:has(a))");
  if (!lacksContainers && !lacksHas) return;

  /** The selectors of containers, of what each `:has()` looks for, and the conditions of `@container stage`. */
  const [containers, sought, conditions] = /** @type {string[][]} */ ([[], [], []]);
  /** @type {[CSSMediaRule, string][]} */
  const queries = [];
  const rewritten = new WeakSet();
  /** @type {CSSMediaRule | undefined} */
  let sizeRules;

  /** @param {string} css */
  function rewrite(css) {
    let text = css.replace(/\/\*[\s\S]*?\*\//g, "");
    if (lacksHas)
      text = text.replace(/:has\(((?:[^()]|\([^()]*\))*)\)/g, (_, what) => `[data-has-${placeIn(sought, what)}]`);
    if (lacksContainers) text = withoutContainers(text);
    if (!CSS.supports("height: 1dvh")) text = text.replace(/(\d)dvh/g, "$1vh");
    if (CSS.supports("scale: 1")) return text;
    return text.replace(/([\s{;])(translate|scale|rotate): ([^;]+);/g, (_, before, name, value) =>
      value === "none"
        ? `${before}transform: none;`
        : `${before}transform: ${name}(${value.replace(/([\w%)]) (?=[\d-]\S|\d)/, "$1, ")});`,
    );
  }

  /** A custom property is used inside the container that declares it; any other is measured from outside. @param {string} css */
  function withoutContainers(css) {
    for (const [, selector] of css.matchAll(/([^{}]+)\{[^{}]*\bcontainer(-type)?:/g))
      placeIn(containers, selector.trim());
    return css
      .replace(
        /\bcontainer(?:-type)?: (?:\w+ \/ )?([\w-]+)/g,
        (_, type) => `contain: layout ${type === "size" ? type : ""}`,
      )
      .replace(/@container stage ([^{]+)/g, (_, condition) => `@media (width: ${placeIn(conditions, condition)}px) `)
      .replace(/([\w-]+):[^;{}]*cq[wh][^;{}]*/g, (declaration, name) =>
        declaration.replace(/(-?[\d.]+)cq([wh])/g, `calc($1 * var(--${name.startsWith("--") ? "own" : "cq"}$2, 1v$2))`),
      );
  }

  /** @param {string[]} list @param {string} item */
  const placeIn = (list, item) => (list.includes(item) ? list.indexOf(item) : list.push(item) - 1);

  /** Rules go through the CSSOM, which a strict Content-Security-Policy allows. @param {CSSStyleSheet} sheet */
  async function readAgain(sheet) {
    rewritten.add(sheet);
    const css = sheet.href ? await (await fetch(sheet.href)).text() : (sheet.ownerNode?.textContent ?? "");
    while (sheet.cssRules.length) sheet.deleteRule(0);
    sheet.insertRule(`@media all { ${rewrite(css)} }`);
    for (const rule of /** @type {CSSMediaRule} */ (sheet.cssRules[0]).cssRules) {
      const place = rule instanceof CSSMediaRule && /^\(width: (\d+)px\)$/.exec(rule.media.mediaText);
      if (place) queries.push([/** @type {CSSMediaRule} */ (rule), conditions[Number(place[1])]]);
    }
    sizeRules ??= /** @type {CSSMediaRule} */ (sheet.cssRules[sheet.insertRule("@media all {}", 1)]);
    update();
  }

  function markWhatHas() {
    sought.forEach((what, place) => {
      const name = `data-has-${place}`;
      const having = new Set();
      for (const found of document.querySelectorAll(what.replace(/^>/, ""))) {
        for (let above = found.parentElement; above; above = what[0] === ">" ? null : above.parentElement)
          having.add(above);
      }
      for (const element of [...document.querySelectorAll(`[${name}]`), ...having])
        element.toggleAttribute(name, having.has(element));
    });
  }

  /** The outermost first, since its size sets that of the others. */
  function measureContainers() {
    if (!sizeRules || !containers.length) return;
    document.querySelectorAll(containers.join()).forEach((container, place) => {
      const { width, height } = contentBox(container);
      const units = (/** @type {string} */ name) => `--${name}w: ${width / 100}px; --${name}h: ${height / 100}px;`;
      const selector = `[data-container="${place}"]`;
      if (container.getAttribute("data-container") !== String(place))
        container.setAttribute("data-container", String(place));
      setSizeRule(place, `@media all { ${selector} { ${units("own")} } ${selector} > * { ${units("cq")} } }`);
      if (!container.matches("main")) return;
      for (const [rule, condition] of queries) {
        const media = holds(condition, width, height) ? "all" : "not all";
        if (rule.media.mediaText !== media) rule.media.mediaText = media;
      }
    });
  }

  /** @type {string[]} */
  const sizes = [];

  /** @param {number} place @param {string} rule */
  function setSizeRule(place, rule) {
    if (sizes[place] === rule) return;
    if (place < sizes.length) sizeRules?.deleteRule(place);
    sizes[place] = rule;
    sizeRules?.insertRule(rule, place);
  }

  const resizing = new ResizeObserver(() => requestAnimationFrame(update));
  const observed = new WeakSet();

  /** @param {Element} element */
  function contentBox(element) {
    if (!observed.has(element)) resizing.observe(element);
    observed.add(element);
    const { paddingLeft, paddingRight, paddingTop, paddingBottom } = getComputedStyle(element);
    const [left, right, top, bottom] = [paddingLeft, paddingRight, paddingTop, paddingBottom].map(parseFloat);
    return { width: element.clientWidth - left - right, height: element.clientHeight - top - bottom };
  }

  /** @param {string} condition @param {number} width @param {number} height */
  function holds(condition, width, height) {
    const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
    /** @type {Record<string, number>} */
    const measures = { width, height, "aspect-ratio": width / height };
    return [...condition.matchAll(/(min|max)-([\w-]+): ([\d.]+)(rem)?(?: \/ ([\d.]+))?/g)].every(
      ([, end, name, number, inRem, over]) => {
        const bound = (Number(number) * (inRem ? rem : 1)) / Number(over ?? 1);
        return end === "min" ? measures[name] >= bound : measures[name] <= bound;
      },
    );
  }

  function update() {
    for (const sheet of document.styleSheets) if (!rewritten.has(sheet)) readAgain(sheet);
    markWhatHas();
    measureContainers();
  }

  new MutationObserver(update).observe(document, {
    subtree: true,
    childList: true,
    attributeFilter: ["class", "hidden"],
  });
  for (const event of ["load", "focusin", "focusout", "change"]) document.addEventListener(event, update, true);
  update();
})();
