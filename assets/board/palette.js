// Dragging a new piece onto the board from outside it.

import { h } from "../lib/dom.js";

/**
 * Lets `source` be dragged to a square. A plain click on it stays a click.
 * @param {HTMLElement} source
 * @param {import("./squares.js").Piece} piece
 * @param {import("./board.js").Board} board
 * @param {(square: string) => void} onDrop
 */
export function dragOntoBoard(source, piece, board, onDrop) {
  const sprite = h("div", { class: "piece carried", "data-piece": piece });
  source.style.touchAction = "none";
  source.addEventListener("dragstart", (event) => event.preventDefault());
  source.addEventListener("pointerdown", (event) => source.setPointerCapture(event.pointerId));
  source.addEventListener("pointermove", (event) => {
    if (!source.hasPointerCapture(event.pointerId)) return;
    const size = board.element.clientWidth / 8;
    sprite.style.width = sprite.style.height = `${size}px`;
    sprite.style.transform = `translate(${event.clientX - size / 2}px, ${event.clientY - size / 2}px)`;
    if (!sprite.isConnected) document.body.append(sprite);
  });
  source.addEventListener("pointercancel", () => sprite.remove());
  source.addEventListener("pointerup", (event) => {
    const { square } = board.locate(event);
    if (square && sprite.isConnected) onDrop(square);
    sprite.remove();
  });
}
