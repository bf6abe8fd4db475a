// Buttons and choices, styled by base.css.

import { h } from "./dom.js";
import { icon } from "./icons.js";

/** @typedef {import("./dom.js").Attributes} Attributes */
/** @typedef {import("./dom.js").Child} Child */
/** @typedef {import("./icons.js").IconName} IconName */

/**
 * @param {string} label
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {Attributes & { icon?: IconName }} [attributes]
 */
export function button(label, onclick, { icon: name, ...attributes } = {}) {
  return h("button", { type: "button", class: "button", onclick, ...attributes }, name && icon(name), label);
}

/**
 * @param {IconName} name
 * @param {string} label
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {Attributes} [attributes]
 */
export function iconButton(name, label, onclick, attributes = {}) {
  const named = { title: label, "aria-label": label };
  return h("button", { type: "button", class: "icon-button", onclick, ...named, ...attributes }, icon(name));
}

/**
 * A row of radio buttons that looks like one control.
 * @param {string} name The form field.
 * @param {string} legend
 * @param {[value: string, label: Child | Child[]][]} options
 * @param {string} chosen
 * @param {string} [style] The class of the row.
 */
export function choice(name, legend, options, chosen, style = "segments") {
  const radios = options.map(([value, label]) =>
    h("label", {}, h("input", { type: "radio", name, value, checked: value === chosen }), h("span", {}, label)),
  );
  return h("fieldset", {}, h("legend", {}, legend), h("div", { class: style }, radios));
}

/**
 * A form control under its label.
 * @param {string} label
 * @param {HTMLElement} control
 */
export function field(label, control) {
  return h("label", { class: "field" }, h("span", {}, label), control);
}
