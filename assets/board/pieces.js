// The layer of pieces. Each keeps its element from one position to the next, so CSS animates the move.

import { h } from "../lib/dom.js";
import { pointOf } from "./squares.js";

/** @import { Color, Piece, Placement } from "./squares.js" */

const FADE_MS = 200;

export class PieceLayer {
  element = h("div", { class: "board-pieces", "aria-hidden": "true" });
  /** @type {Map<string, HTMLElement>} */
  #sprites = new Map();
  /** @type {Color} */
  #orientation = "white";

  /**
   * @param {Placement} placement
   * @param {Color} orientation
   */
  show(placement, orientation) {
    this.#orientation = orientation;
    const spare = new Map([...this.#sprites].filter(([at, sprite]) => sprite.dataset.piece !== placement.get(at)));
    for (const square of spare.keys()) this.#sprites.delete(square);
    for (const [square, piece] of placement) {
      if (!this.#sprites.has(square)) this.#sprites.set(square, takeNearest(spare, piece, square) ?? this.#add(piece));
    }
    for (const sprite of spare.values()) {
      sprite.classList.add("gone");
      setTimeout(() => sprite.remove(), FADE_MS);
    }
    this.settle();
  }

  /** Sends every piece to its own square. */
  settle() {
    for (const [square, sprite] of this.#sprites) {
      sprite.classList.remove("held", "gone");
      this.#put(sprite, square);
    }
  }

  /**
   * Shows a piece on another square until `settle` or the next position.
   * @param {string} from
   * @param {string} to
   * @param {boolean} covers Whether to hide the piece that stands there.
   */
  hold(from, to, covers) {
    const sprite = this.#sprites.get(from);
    if (!sprite) return;
    sprite.classList.add("held");
    this.#put(sprite, to);
    if (covers) this.#sprites.get(to)?.classList.add("gone");
  }

  /**
   * Centres a piece on the pointer, until `release`.
   * @param {string} square
   * @param {number} x
   * @param {number} y
   */
  drag(square, x, y) {
    const sprite = this.#sprites.get(square);
    sprite?.classList.add("dragged");
    sprite?.style.setProperty("--drag-x", String(Math.min(Math.max(x, 0), 8) - 0.5));
    sprite?.style.setProperty("--drag-y", String(Math.min(Math.max(y, -1), 9) - 0.5));
  }

  release() {
    this.element.querySelector(".dragged")?.classList.remove("dragged");
  }

  /** @param {Piece} piece */
  #add(piece) {
    return this.element.appendChild(h("div", { class: "piece", "data-piece": piece }));
  }

  /**
   * @param {HTMLElement} sprite
   * @param {string} square
   */
  #put(sprite, square) {
    const [x, y] = pointOf(square, this.#orientation);
    sprite.style.setProperty("--x", String(x));
    sprite.style.setProperty("--y", String(y));
  }
}

/**
 * @param {Map<string, HTMLElement>} spare
 * @param {Piece} piece
 * @param {string} goal
 */
function takeNearest(spare, piece, goal) {
  const [x, y] = pointOf(goal, "white");
  /** @param {string} square */
  const distance = (square) => Math.hypot(pointOf(square, "white")[0] - x, pointOf(square, "white")[1] - y);
  const alike = [...spare].filter(([, sprite]) => sprite.dataset.piece === piece);
  const [nearest] = alike.sort(([a], [b]) => distance(a) - distance(b));
  if (!nearest) return null;
  spare.delete(nearest[0]);
  return nearest[1];
}
