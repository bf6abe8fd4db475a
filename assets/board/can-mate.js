// "Can this side still mate?": the answer for each side, with the mating line played through or the proof drawn.

import { announce } from "../lib/announce.js";
import { messageOf, post } from "../lib/api.js";
import { button, iconButton } from "../lib/controls.js";
import { h, refresh, reveal } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { playSound } from "../lib/sound.js";
import { explanation } from "./shapes.js";
import { COLORS, pieceImage } from "./squares.js";
import { numberedMove, positionOf } from "./steps.js";

/** @import { Both, Marks, Mating, Side } from "../wire.js" */

const STEP_MS = 750;

/** A key to the colours of a drawn blockade. @param {Marks | null} marks */
export function legend(marks) {
  if (!marks?.wall.length) return null;
  const entries = ["wall", "white", "black"].map((kind) => h("li", { class: kind }, t(`ui-legend-${kind}`)));
  return h("ul", { class: "legend small" }, entries);
}

export class MatePanel {
  element = h("div", { class: "mate-panel stack" });
  /** @type {Both<Mating> | null} */
  #answer = null;
  /** Whose line or proof is on the board. @type {Side | null} */
  #side = null;
  #index = 0;
  #timer = 0;
  #request = new AbortController();
  #board;
  #restore;

  /**
   * @param {import("./board.js").Board} board Borrowed while `showing`.
   * @param {() => void} restore Puts the owner's position, and its annotations, back on the board.
   */
  constructor(board, restore) {
    this.#board = board;
    this.#restore = restore;
  }

  get answered() {
    return this.#answer !== null;
  }

  get showing() {
    return this.#side !== null;
  }

  /**
   * @param {string} fen
   * @param {boolean} [chess960]
   */
  async ask(fen, chess960 = false) {
    this.clear();
    const { signal } = this.#request;
    refresh(this.element, h("p", { class: "muted" }, t("ui-mate-thinking")));
    try {
      /** @type {Both<Mating>} */
      const answer = await post("/api/can-mate", { fen, chess960 }, { signal });
      this.#answer = answer;
      this.#draw();
      announce(`${answer.white.message} ${answer.black.message}`);
    } catch (error) {
      if (!signal.aborted) refresh(this.element, h("p", { class: "notice bad", role: "alert" }, messageOf(error)));
    }
  }

  /** Forgets the question, and gives the board back without calling `restore`. */
  clear() {
    this.#request.abort();
    this.#request = new AbortController();
    clearTimeout(this.#timer);
    this.#answer = this.#side = null;
    refresh(this.element);
  }

  /**
   * @param {Side} side
   * @param {number} index
   * @param {boolean} [playing] Whether to go on by itself.
   */
  #show(side, index, playing = false) {
    if (!this.#answer) return;
    const { steps, marks } = this.#answer[side];
    clearTimeout(this.#timer);
    if (!steps.length && this.showing) this.#stop();
    this.#side = side;
    this.#index = Math.max(0, Math.min(index, steps.length - 1));
    const step = steps[this.#index];
    this.#board.set({ ...(step && positionOf(step)), movable: null });
    this.#board.annotate(explanation(marks));
    if (step?.move) {
      playSound("move");
      announce(step.move.spoken);
    }
    if (playing && index + 1 < steps.length) this.#timer = setTimeout(() => this.#show(side, index + 1, true), STEP_MS);
    this.#draw();
  }

  #stop() {
    clearTimeout(this.#timer);
    this.#side = null;
    this.#restore();
    this.#draw();
  }

  #draw() {
    const answer = this.#answer;
    if (!answer) return;
    const verdicts = COLORS.map((side) => {
      const king = h("img", { src: pieceImage(`${side}-king`), alt: "" });
      const words = h("div", {}, h("p", {}, answer[side].message), this.#controls(side, answer[side]));
      return h("div", { class: "verdict", "data-side": side, "data-can-mate": answer[side].can_mate }, king, words);
    });
    refresh(this.element, verdicts);
  }

  /**
   * @param {Side} side
   * @param {Mating} mating
   */
  #controls(side, { steps, marks }) {
    const stop = iconButton("close", t("ui-mate-back"), () => this.#stop());
    if (steps.length < 2 && !marks?.wall.length) return null;
    if (side !== this.#side) {
      const label = t(steps.length ? "ui-mate-play" : "ui-mate-proof");
      const show = () => {
        this.#show(side, 0, true);
        // On a phone this button is reached by scrolling the board away.
        reveal(this.#board.element);
      };
      return button(label, show, { icon: steps.length ? "play" : "grid" });
    }
    if (!steps.length) return h("div", { class: "row spread" }, legend(marks), stop);
    return h(
      "div",
      { class: "line-player" },
      iconButton("previous", t("ui-previous-move"), () => this.#show(side, this.#index - 1)),
      h("strong", {}, this.#index ? numberedMove(steps, this.#index) : "…"),
      iconButton("next", t("ui-next-move"), () => this.#show(side, this.#index + 1)),
      iconButton("last", t("ui-last-move"), () => this.#show(side, steps.length)),
      stop,
    );
  }
}
