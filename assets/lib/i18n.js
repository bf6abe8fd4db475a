// The words of the page: the `ui-` messages of locales/, in the chosen language or else the browser's.

import { recall, remember } from "./storage.js";

const chosen = recall("lang", "");
const response = await fetch(chosen ? `/api/messages?lang=${chosen}` : "/api/messages");
/** @type {Record<string, string>} */
const messages = await response.json();

/** `en` or `uk`. */
export const lang = messages["ui-lang"];

/**
 * A message: `t("ui-hint-given", { move: "e4" })`.
 * @param {string} id
 * @param {Record<string, string | number>} [values]
 */
export function t(id, values = {}) {
  if (!(id in messages)) console.error(`no message ${id}`);
  return (messages[id] ?? id).replace(/\{\s*\$?([\w-]+)\s*\}/g, (whole, name) => String(values[name] ?? whole));
}

/**
 * Fills in the messages that the markup names: `data-t` gives the text, `data-t-label` the accessible name.
 * @param {ParentNode} root
 */
export function translate(root) {
  for (const element of root.querySelectorAll("[data-t]")) {
    element.textContent = t(element.getAttribute("data-t") ?? "");
  }
  for (const element of root.querySelectorAll("[data-t-label]")) {
    element.setAttribute("aria-label", t(element.getAttribute("data-t-label") ?? ""));
  }
}

/**
 * Reloads the page in another language. Pages keep their state in the address or on the server, so none is lost.
 * @param {string} code
 */
export function switchLanguage(code) {
  remember("lang", code);
  location.reload();
}
