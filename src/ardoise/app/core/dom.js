/**
 * Screens are functions from their data to a tree of `h(…)`. `render` changes only what differs, so focus, scrolling
 * and animations survive. Text is always set as text, never parsed as HTML. A shape that is given again, the very same
 * object, is passed over.
 *
 * @typedef {Record<string, any>} Props
 * @typedef {{selector: string, props: Props, children: Shape[], node?: any, source?: Shape}} Shape
 * @typedef {Shape | string | number | boolean | null | undefined | Children} Child
 * @typedef {Child[]} Children
 */

import { edition } from "./edition.js";

const SVG = "http://www.w3.org/2000/svg";
const TEXT = "#text";
const LIVE_PROPERTIES = new Set(["value", "checked", "selected"]);

/** @type {(handler: () => unknown) => unknown} */
let runHandler = (handler) => handler();

/** @param {typeof runHandler} runner Wraps every `on…` handler. */
export function handleEventsWith(runner) {
  runHandler = runner;
}

/** Marks a handler that changes nothing on screen, or that calls `act` when it does. A tap is three or four events,
 * and drawing after each would delay the one that counts. @template {Function} T @param {T} handler */
export const quietly = (handler) => Object.assign(handler, { isQuiet: true });

/**
 * @param {string} selector A tag and its fixed classes: `button.key.go`.
 * @param {Props | null} [props] Attributes and `on…` handlers. `key` identifies an element among its siblings, `class`
 *   and `style` take objects, `.name` sets a property, and `created` is called with a new element once it is in place.
 * @param {Children} children
 * @returns {Shape}
 */
export function h(selector, props, ...children) {
  return { selector, props: props ?? {}, children: flatten(children) };
}

/** @param {Children} children @param {Shape[]} [shapes] @returns {Shape[]} */
function flatten(children, shapes = []) {
  for (const child of children) {
    if (child === null || child === undefined || child === "" || typeof child === "boolean") continue;
    if (Array.isArray(child)) flatten(child, shapes);
    else if (typeof child === "object") shapes.push(child);
    else shapes.push({ selector: TEXT, props: { text: String(child) }, children: [] });
  }
  return shapes;
}

/** @type {WeakMap<Element, Shape[]>} */
const drawn = new WeakMap();
/** @type {WeakMap<EventTarget, Props>} */
const currentProps = new WeakMap();
/** @type {(() => void)[]} */
const afterRender = [];

/** @param {Element} root @param {Child} content */
export function render(root, content) {
  drawn.set(root, patchChildren(root, drawn.get(root) ?? [], flatten([content])));
  for (const callback of afterRender.splice(0)) callback();
}

/** @param {Shape} shape */
const identity = (shape) => `${shape.selector} ${shape.props.key ?? ""}`;

/** @param {Shape} one @param {Shape} other */
const isSame = (one, other) => one.selector === other.selector && one.props.key === other.props.key;

/** @param {Element} parent @param {Shape[]} before @param {Shape[]} after @returns {Shape[]} */
function patchChildren(parent, before, after) {
  const staysInPlace = before.length === after.length && after.every((shape, at) => isSame(shape, before[at]));
  return staysInPlace ? after.map((shape, at) => patch(parent, before[at], shape)) : rearrange(parent, before, after);
}

/** @param {Element} parent @param {Shape[]} before @param {Shape[]} after @returns {Shape[]} */
function rearrange(parent, before, after) {
  /** @type {Map<string, Shape[]>} */
  const spare = new Map();
  for (const shape of before) spare.set(identity(shape), [...(spare.get(identity(shape)) ?? []), shape]);
  const patched = after.map((shape) => patch(parent, spare.get(identity(shape))?.shift(), shape));
  for (const shape of [...spare.values()].flat()) shape.node.remove();
  let cursor = parent.firstChild;
  for (const { node } of patched) {
    if (node === cursor) cursor = node.nextSibling;
    else parent.insertBefore(node, cursor);
  }
  return patched;
}

/** @param {Element} parent @param {Shape | undefined} before @param {Shape} after @returns {Shape} */
function patch(parent, before, after) {
  if (before?.source === after) return before;
  if (after.selector === TEXT) {
    const node = before?.node ?? document.createTextNode("");
    if (before?.props.text !== after.props.text) node.data = after.props.text;
    return { selector: TEXT, props: after.props, children: after.children, node };
  }
  const node = before?.node ?? create(parent, after.selector.split(".")[0]);
  const children = patchChildren(node, before?.children ?? [], after.children);
  const props = { ...after.props, class: classNames(after.selector, after.props.class) };
  patchProps(node, before?.props ?? {}, props);
  if (!before && after.props.created) afterRender.push(() => after.props.created(node));
  return { selector: after.selector, props, children, node, source: after };
}

/** @param {Element} parent @param {string} tag */
function create(parent, tag) {
  if (tag === "svg" || parent.namespaceURI === SVG) return document.createElementNS(SVG, tag);
  const element = document.createElement(tag);
  if (tag === "button") element.setAttribute("type", "button");
  return element;
}

/** @type {Map<string, string>} */
const fixedClasses = new Map();

/** @param {string} selector @param {string | Record<string, unknown> | undefined} extra */
function classNames(selector, extra) {
  if (!fixedClasses.has(selector)) fixedClasses.set(selector, selector.split(".").slice(1).join(" "));
  let names = `${fixedClasses.get(selector)}`;
  if (typeof extra === "string") names += ` ${extra}`;
  else for (const name in extra) if (extra[name]) names += ` ${name}`;
  return names.trim() || null;
}

/** @param {any} element @param {Props} before @param {Props} after */
function patchProps(element, before, after) {
  currentProps.set(element, after);
  for (const name in before) if (!(name in after)) patchProp(element, name, before[name], undefined);
  for (const name in after) patchProp(element, name, before[name], after[name]);
}

/** @param {any} element @param {string} name @param {any} before @param {any} value */
function patchProp(element, name, before, value) {
  if (LIVE_PROPERTIES.has(name)) {
    if (value !== undefined && String(element[name]) !== String(value)) element[name] = value;
  } else if (value !== before && name !== "key" && name !== "created") {
    setProp(element, name, before, value);
  }
}

/** @param {any} element @param {string} name @param {any} before @param {any} value */
function setProp(element, name, before, value) {
  if (name.startsWith("on")) before || element.addEventListener(name.slice(2), dispatch);
  else if (name.startsWith(".")) element[name.slice(1)] = value;
  else if (name === "style") patchStyle(element.style, before ?? {}, value ?? {});
  else if (value === null || value === undefined) element.removeAttribute(name);
  else if (typeof value === "boolean" && !name.startsWith("aria-")) element.toggleAttribute(name, value);
  else element.setAttribute(name, name === "href" && value.startsWith("/") ? edition.href(value) : value);
}

/** Styles go through the CSSOM, which a strict Content-Security-Policy allows.
 * @param {CSSStyleDeclaration} style @param {Props} before @param {Props} after */
function patchStyle(style, before, after) {
  for (const name of Object.keys({ ...before, ...after })) {
    if (after[name] !== before[name]) style.setProperty(name, after[name] ?? "");
  }
}

/** @param {Event} event */
function dispatch(event) {
  const handler = event.currentTarget && currentProps.get(event.currentTarget)?.[`on${event.type}`];
  if (handler?.isQuiet) handler(event);
  else if (handler) runHandler(() => handler(event));
}

/** @type {Map<string, Promise<unknown>>} */
const styles = new Map();

/** Loads a module's own style sheets, in order and once each. Await it, so that nothing shows unstyled.
 * @param {string} moduleUrl `import.meta.url` @param {string[]} paths */
export const useStyle = (moduleUrl, ...paths) => Promise.all(paths.map((path) => loadStyle(new URL(path, moduleUrl))));

/** @param {URL} file */
function loadStyle(file) {
  if (styles.has(file.href)) return styles.get(file.href);
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href: edition.style(file) });
  const loading = new Promise((resolve) => Object.assign(link, { onload: resolve, onerror: resolve }));
  styles.set(file.href, loading);
  document.head.append(link);
  return loading;
}
