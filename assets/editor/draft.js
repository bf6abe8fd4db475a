// The position under the editor's hand, with its past, and what the server last made of it.

import { post } from "../lib/api.js";

/** @import { Examined } from "../wire.js" */
/** @typedef {{ fen: string, chess960: boolean }} Version */

export const USUAL_START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
export const EMPTY_BOARD = "8/8/8/8/8/8/8/8 w - - 0 1";

const FIELDS = /** @type {const} */ (["board", "turn", "castling", "enPassant", "halfmoves", "moveNumber"]);
const MAX_UNDO = 500;

export class Draft {
  fen = EMPTY_BOARD;
  chess960 = false;
  /** @type {Version[]} */
  #past = [];
  #asking = new AbortController();
  #hooks;

  /**
   * @param {object} hooks
   * @param {() => void} hooks.changed The FEN is new, and the server has yet to see it.
   * @param {(examined: Examined) => void} hooks.examined
   * @param {(error: unknown) => void} hooks.failed The text is no FEN, or there was no answer.
   */
  constructor(hooks) {
    this.#hooks = hooks;
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  /**
   * Changes some fields at once, and lets the server drop the rights that no longer fit.
   * @param {Partial<Record<(typeof FIELDS)[number], string>>} changes
   * @param {boolean} [chess960]
   */
  edit(changes, chess960 = this.chess960) {
    const fields = this.fen.split(" ");
    this.#remember();
    this.#adopt({ fen: FIELDS.map((name, index) => changes[name] ?? fields[index]).join(" "), chess960 });
    return this.#ask(this, true);
  }

  /**
   * Takes any text, and changes nothing unless it is a FEN. A board alone has White to move.
   * @param {string} text
   * @param {boolean} chess960
   * @param {boolean} [undoable]
   */
  load(text, chess960, undoable = true) {
    const fen = /^\S+$/.test(text.trim()) && text.includes("/") ? `${text.trim()} w - -` : text;
    return this.#ask({ fen, chess960 }, false, undoable);
  }

  undo() {
    const earlier = this.#past.pop();
    if (!earlier) return;
    this.#adopt(earlier);
    this.#ask(earlier, false);
  }

  #remember() {
    this.#past = [...this.#past.slice(1 - MAX_UNDO), { fen: this.fen, chess960: this.chess960 }];
  }

  /** @param {Version} version */
  #adopt({ fen, chess960 }) {
    [this.fen, this.chess960] = [fen, chess960];
    this.#hooks.changed();
  }

  /**
   * @param {Version} version
   * @param {boolean} edited
   * @param {boolean} [undoable]
   */
  async #ask({ fen, chess960 }, edited, undoable = false) {
    this.#asking.abort();
    this.#asking = new AbortController();
    const { signal } = this.#asking;
    try {
      /** @type {Examined} */
      const examined = await post("/api/position", { fen, chess960, edited }, { signal });
      if (undoable && examined.fen !== this.fen) this.#remember();
      this.#adopt(examined);
      this.#hooks.examined(examined);
    } catch (error) {
      if (!signal.aborted) this.#hooks.failed(error);
    }
  }
}
