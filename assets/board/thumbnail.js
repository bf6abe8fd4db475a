// A small board to look at, light enough to show dozens on a page.

import { svg } from "../lib/dom.js";
import { endsOf, pieceImage, pointOf, readPlacement } from "./squares.js";

const DARK_SQUARES = Array.from({ length: 32 }, (_, index) => {
  const y = Math.floor(index / 4);
  return `M${2 * (index % 4) + 1 - (y % 2)} ${y}h1v1h-1z`;
}).join("");

/**
 * @param {string} fen
 * @param {string | null} [lastMove] In UCI.
 */
export function thumbnail(fen, lastMove) {
  /** @param {string} square */
  const box = (square) => {
    const [x, y] = pointOf(square, "white");
    return { x, y, width: 1, height: 1 };
  };
  return svg(
    "svg",
    { class: "thumbnail", viewBox: "0 0 8 8", "aria-hidden": "true" },
    svg("path", { d: DARK_SQUARES }),
    lastMove ? Object.values(endsOf(lastMove)).map((square) => svg("rect", box(square))) : [],
    [...readPlacement(fen)].map(([square, piece]) => svg("image", { href: pieceImage(piece), ...box(square) })),
  );
}
