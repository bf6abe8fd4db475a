// What the rules say of the position, and the ways to play from it.

import { readPlacement, turnOf } from "../board/squares.js";
import { assign, fill, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";

/** @import { Board } from "../board/board.js" */
/** @import { Examined } from "../wire.js" */

export class Verdict {
  #notice = h("p", { class: "notice" });
  #friend = h("a", { class: "button primary" }, icon("people"), t("ui-editor-play-friend"));
  #computer = h("a", { class: "button primary" }, icon("computer"), t("ui-editor-play-computer"));
  #play = h("div", { class: "pair", hidden: true }, this.#friend, this.#computer);
  element = h("div", { class: "stack verdict" }, h("div", { role: "status" }, this.#notice), this.#play);
  #board;

  /** @param {Board} board */
  constructor(board) {
    this.#board = board;
  }

  /** The board has changed, so what is shown holds no longer. It stays in place, so that nothing jumps. */
  suspend() {
    assign(this.element, { "aria-busy": "true" });
    this.#play.inert = true;
  }

  /** @param {Examined} examined */
  show({ fen, chess960, refused, message, ending, check, marks }) {
    const isEmpty = readPlacement(fen).size === 0;
    const lesson = ending && h("a", { href: `/learn?rule=${ending}` }, t("ui-editor-why"));
    assign(this.#notice, { class: refused && !isEmpty ? "notice warn" : "notice" });
    fill(this.#notice, isEmpty ? t("ui-editor-empty") : (refused?.message ?? message), lesson && [" ", lesson]);
    this.#board.set({ check });
    this.#board.annotate({
      marks: refused?.squares.map((square) => ({ square, kind: "bad" })),
      arrows: marks?.arrows.map((arrow) => ({ ...arrow, kind: "bad" })),
    });
    const start = new URLSearchParams(chess960 ? { fen, chess960: "true" } : { fen });
    this.#friend.href = `/?${start}&opponent=friend`;
    this.#computer.href = `/?${start}&opponent=computer&side=${turnOf(fen)}`;
    Object.assign(this.#play, { hidden: refused !== null || ending !== null, inert: false });
    assign(this.element, { "aria-busy": false });
  }
}
