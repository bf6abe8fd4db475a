// Handing text to the user. Over plain HTTP the browser withholds `navigator.clipboard`.

import { toast } from "./announce.js";
import { openDialog } from "./dialog.js";
import { h } from "./dom.js";
import { t } from "./i18n.js";

/**
 * Copies the text and says so; if the browser will not, shows it ready to be copied by hand.
 * @param {string} text
 */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    if (!copyBySelection(text)) {
      const field = h("textarea", { readonly: true, rows: 3, "aria-label": t("ui-copy-by-hand") }, text);
      openDialog(t("ui-copy-by-hand"), field);
      field.select();
      return;
    }
  }
  toast(t("ui-copied"));
}

/** @param {string} text */
function copyBySelection(text) {
  const focused = document.activeElement;
  const field = h("textarea", { class: "visually-hidden", readonly: true }, text);
  (document.querySelector("dialog[open]") ?? document.body).append(field);
  field.select();
  const copied = document.execCommand("copy");
  field.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return copied;
}
