/** The controls of a form. Each is given its value and reports a change; none keeps a state. */

import { h } from "../core/dom.js";
import { once } from "../core/stray-taps.js";

/** @typedef {import("../core/dom.js").Child} Child */

/** Options that show as their own values. @template {string | number} T @param {T[]} values @returns {[T, string][]} */
export const asOptions = (values) => values.map((value) => [value, String(value)]);

/** Several controls under one label. @param {string} label @param {Child} controls */
export const fieldset = (label, controls) => h("fieldset.field", null, h("legend", null, label), controls);

/** One choice among a few, as a row of keys.
 * @template T @param {string} label @param {[T, Child][]} options @param {T} chosen
 * @param {(value: T) => unknown} choose */
export function choices(label, options, chosen, choose) {
  const option = (/** @type {[T, Child]} */ [value, text]) =>
    h(
      "label.key",
      { class: { on: value === chosen } },
      h("input", { type: "radio", name: label, checked: value === chosen, onchange: () => choose(value) }),
      text,
    );
  return fieldset(label, h("div.choices", null, options.map(option)));
}

/** One choice among many.
 * @template T @param {string} label @param {[T, string][]} options @param {T} chosen
 * @param {(value: T) => unknown} choose */
export function menu(label, options, chosen, choose) {
  return h("label.field", null, h("span", null, label), select({}, options, chosen, choose));
}

/** A menu with no label in sight: give it an `aria-label`.
 * @template T @param {import("../core/dom.js").Props} props @param {[T, string][]} options @param {T} chosen
 * @param {(value: T) => unknown} choose */
export function select(props, options, chosen, choose) {
  const onchange = (/** @type {any} */ event) => choose(options[event.target.selectedIndex][0]);
  const items = options.map(([value, text]) => h("option", { selected: value === chosen }, text));
  return h("select", { ...props, onchange }, items);
}

/** @param {string} label @param {boolean} isOn @param {(isOn: boolean) => unknown} set @param {string | null} [help] */
export function toggle(label, isOn, set, help) {
  const input = h("input", { type: "checkbox", role: "switch", checked: isOn, onchange: () => set(!isOn) });
  return h("label.line", null, h("span", null, label, help && h("small", null, help)), input);
}

/** @param {string} label @param {number} value @param {(value: number) => unknown} set
 * @param {{low?: number, high?: number, help?: string | null}} [limits] */
export function numberField(label, value, set, { low = 0, high = 999, help } = {}) {
  const onchange = (/** @type {any} */ { target }) => {
    target.value = Math.min(high, Math.max(low, Math.round(Number(target.value) || 0)));
    return set(Number(target.value));
  };
  // `.value` is set only when it changes, so a redraw leaves a half-typed number alone.
  const input = h("input", { type: "number", inputmode: "numeric", min: low, max: high, ".value": value, onchange });
  return h("label.line", null, h("span", null, label, help && h("small", null, help)), input);
}

/** @param {string} label @param {string} value @param {(value: string) => unknown} set
 * @param {import("../core/dom.js").Props} [props] With `rows`, it takes several lines. */
export function textField(label, value, set, props = {}) {
  const oninput = (/** @type {any} */ event) => set(event.target.value);
  const plain = { autocomplete: "off", autocorrect: "off", spellcheck: "false" };
  const input = h(props.rows ? "textarea" : "input", { ...plain, ...props, value, oninput });
  return h("label.field.grow", null, h("span", null, label), input);
}

/** For a room's, a card's or a key's code.
 * @param {string} label @param {string} value @param {(value: string) => unknown} set */
export const codeField = (label, value, set) =>
  textField(label, value, set, { class: "code", required: true, autocapitalize: "characters" });

/** A key that opens a file, or with `multiple` several.
 * @param {Child} label @param {string} accept @param {(...files: File[]) => unknown} read */
export function fileKey(label, accept, read, { multiple = false } = {}) {
  const onclick = (/** @type {any} */ event) => event.currentTarget.nextElementSibling.click();
  const onchange = (/** @type {any} */ { target }) => {
    const files = [...target.files];
    target.value = "";
    return files.length > 0 && read(...files);
  };
  return [h("button.key", { onclick }, label), h("input", { type: "file", accept, multiple, hidden: true, onchange })];
}

/** @param {string} selector @param {() => unknown} submit @param {Child[]} content */
export function form(selector, submit, ...content) {
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    return once(submit());
  };
  return h(selector, { onsubmit }, content);
}
