// From the server's account of a position to the board's.

/** @import { Choices, Step } from "../wire.js" */

/** @param {Step} step */
export function positionOf({ fen, check, move }) {
  return { fen, check, lastMove: move && move.from + move.to };
}

/**
 * The board's `legal`.
 * @param {Choices} choices
 */
export function movesOf({ goals, promotions }) {
  const moves = Object.entries(goals).flatMap(([from, squares]) => squares.map((to) => from + to));
  return moves.map((move) => (promotions.includes(move) ? `${move}q` : move));
}

/**
 * The number of the move that is played from a position.
 * @param {Step} before
 */
export function moveNumber({ fen }) {
  return Number(fen.split(" ")[5]);
}

/**
 * A move of a line with its number, as `12. Nf3` or `12… Nf6`.
 * @param {Step[]} steps
 * @param {number} index
 */
export function numberedMove(steps, index) {
  const before = steps[index - 1];
  return `${moveNumber(before)}${before.fen.includes(" w ") ? "." : "…"} ${steps[index].move?.text}`;
}
