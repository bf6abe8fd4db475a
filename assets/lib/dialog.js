// Modal dialogs. The browser's <dialog> holds the focus and closes on Escape.

import { button, iconButton } from "./controls.js";
import { h } from "./dom.js";
import { t } from "./i18n.js";

/**
 * Opens a dialog, which leaves the page once it is closed.
 * @param {string} title
 * @param {...(import("./dom.js").Child | import("./dom.js").Child[])} content
 */
export function openDialog(title, ...content) {
  const dialog = h("dialog", { "aria-label": title });
  const close = () => dialog.close();
  const heading = h("div", { class: "dialog-heading" }, h("h2", {}, title), iconButton("close", t("ui-close"), close));
  dialog.append(h("div", { class: "dialog-body stack" }, heading, ...content));
  dialog.addEventListener("close", () => dialog.remove());
  dialog.addEventListener("mousedown", (event) => event.target === dialog && close());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * Asks before something that cannot be undone.
 * @param {string} question
 * @param {string} yes The label of the button that does it.
 * @param {string} [detail]
 * @returns {Promise<boolean>}
 */
export function confirmed(question, yes, detail) {
  const buttons = [
    button(t("ui-cancel"), () => dialog.close()),
    button(yes, () => dialog.close("yes"), { class: "button danger" }),
  ];
  const dialog = openDialog(question, detail && h("p", {}, detail), h("div", { class: "row end" }, buttons));
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes")));
}
