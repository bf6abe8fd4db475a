// The editor's state as an address, and handing that address to a class.

import { get } from "../lib/api.js";
import { copy } from "../lib/clipboard.js";
import { button } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";

/** @import { Board } from "../board/board.js" */
/** @import { Info } from "../wire.js" */
/** @import { Draft } from "./draft.js" */

/**
 * What both /editor and /api/diagram.svg take.
 * @param {Draft} draft
 * @param {Board} board
 */
export function queryOf(draft, board) {
  const { arrows, marks } = board.sketch.shapes;
  const parts = {
    fen: draft.fen,
    chess960: draft.chess960 ? "true" : "",
    flip: board.orientation === "black" ? "true" : "",
    arrows: arrows.map(({ from, to }) => from + to).join(),
    marks: marks.map(({ square }) => square).join(),
  };
  const query = new URLSearchParams(Object.entries(parts).filter(([, value]) => value));
  // Both are allowed in a query, and a link is easier to read with them.
  return query.toString().replaceAll("%2F", "/").replaceAll("%2C", ",");
}

/**
 * The drawing of an address. Anything that names no square is left out.
 * @param {URLSearchParams} query
 */
export function sketchOf(query) {
  /** @type {(name: string, form: RegExp) => string[]} */
  const listed = (name, form) => (query.get(name) ?? "").split(",").filter((item) => form.test(item));
  return {
    arrows: listed("arrows", /^([a-h][1-8]){2}$/).map((both) => ({ from: both.slice(0, 2), to: both.slice(2) })),
    marks: listed("marks", /^[a-h][1-8]$/).map((square) => ({ square })),
  };
}

/**
 * Shows the link as other devices can open it, which on the host is not the address in the browser.
 * @param {string} query
 */
export async function shareLink(query) {
  /** @type {Info} */
  const { host, addresses } = await get("/api/info");
  const link = `${(host && addresses[0]) || location.origin}/editor?${query}`;
  const isLocal = host && addresses.length === 0;
  const code = { class: "qr", src: `/api/qr?text=${encodeURIComponent(link)}`, alt: t("ui-editor-qr") };
  // A link with very many arrows is too long for a code.
  const image = h("img", { ...code, onerror: ({ target }) => target.remove() });
  openDialog(
    t("ui-editor-share-title"),
    h("p", { class: isLocal && "notice warn" }, t(isLocal ? "ui-editor-share-local" : "ui-editor-share-class")),
    !isLocal && image,
    h("input", { readonly: true, value: link, class: "mono", "aria-label": t("ui-editor-share-title") }),
    button(t("ui-copy-link"), () => copy(link), { class: "button primary", icon: "copy", autofocus: true }),
  );
}
