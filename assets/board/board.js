// The board. It knows no rules: it is told the legal moves, and reports any two squares, legal or not.

import { announce } from "../lib/announce.js";
import { iconButton } from "../lib/controls.js";
import { assign, fill, svg } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { Grid } from "./grid.js";
import { PieceLayer } from "./pieces.js";
import { watchPointer } from "./pointer.js";
import { choosePromotion } from "./promotion.js";
import { arrowShape, markShape, regionShape } from "./shapes.js";
import { Sketch } from "./sketch.js";
import { colorOf, opposite, pointOf, readPlacement, squareAt } from "./squares.js";

/** @import { Gesture } from "./pointer.js" */
/** @import { Annotations } from "./shapes.js" */
/** @import { Color, Placement } from "./squares.js" */

/**
 * @typedef {object} BoardState
 * @property {string} fen Only its first field is read.
 * @property {Color} orientation The side at the bottom.
 * @property {Color | "both" | null} movable Whose pieces can be picked up.
 * @property {string[]} legal In UCI: the destinations to show, and the moves that need a promotion.
 * @property {string | null} lastMove In UCI.
 * @property {string | null} check The square of a king in check.
 * @property {boolean} premoves A move is kept for `playPremove` instead of being reported.
 * @property {boolean} free For setting up: a click on a piece of the same colour is a move too.
 */

/**
 * @typedef {object} BoardHooks
 * @property {(move: { from: string, to: string, uci: string }) => unknown} [onMove] The piece waits on its goal until
 *   this has finished (it may be async), and slides back unless a new position was set.
 * @property {(square: string) => boolean} [onSquare] A tap or Enter that ends no move; `true` if it was dealt with.
 * @property {(square: string) => void} [onRemove] A piece was dragged off the board, or Delete was pressed on it.
 * @property {() => void} [onSketch] The user's drawing has changed.
 */

/** How long a refused piece stays on its goal, so that the eye can follow it there and back. */
const SLIDE_BACK_MS = 260;

export class Board {
  /** @type {BoardState} */
  #state = {
    fen: "",
    orientation: "white",
    movable: null,
    legal: [],
    lastMove: null,
    check: null,
    premoves: false,
    free: false,
  };
  /** @type {Placement} */
  #placement = new Map();
  /** @type {Annotations} */
  #annotations = {};
  /** @type {string | null} */
  #selected = null;
  /** @type {string | null} */
  #hovered = null;
  /** @type {{ from: string, to: string } | null} */
  #premove = null;
  /** The move that awaits its promotion or its answer. @type {AbortController | null} */
  #pending = null;
  #penIsDown = false;
  #hooks;
  #pieces = new PieceLayer();
  #under = svg("svg", { class: "board-shapes", viewBox: "0 0 8 8", "aria-hidden": "true" });
  #over = svg("svg", { class: "board-shapes", viewBox: "0 0 8 8", "aria-hidden": "true" });
  #grid = new Grid(
    (square) => this.#activate(square),
    () => this.#cancel(),
  );
  /** What the user has drawn. A new position wipes it, except on a `free` board. */
  sketch = new Sketch(() => {
    this.#drawShapes();
    this.#hooks.onSketch?.();
  });

  /**
   * @param {HTMLElement} element Becomes the board; it is as tall as it is wide.
   * @param {BoardHooks} [hooks]
   */
  constructor(element, hooks = {}) {
    this.element = element;
    this.#hooks = hooks;
    element.classList.add("board");
    fill(element, this.#grid.element, this.#under, this.#pieces.element, this.#over);
    watchPointer(this.#grid.element, {
      locate: (event) => this.locate(event),
      press: (square) => (this.#penIsDown ? this.sketch.begin(square) : this.#press(square)),
      draw: (square) => this.#draw(square),
      rest: (square) => this.#rest(square),
      activate: (square) => this.#activate(square),
    });
    this.#grid.element.addEventListener("keydown", ({ key, target }) => {
      const square = target instanceof HTMLElement && target.dataset.square;
      if (square && (key === "Delete" || key === "Backspace")) hooks.onRemove?.(square);
    });
    this.#drawSquares();
  }

  get orientation() {
    return this.#state.orientation;
  }

  /** A copy of the pieces shown. */
  get placement() {
    return new Map(this.#placement);
  }

  /** @param {Partial<BoardState>} changes */
  set(changes) {
    const before = this.#state;
    const selectedPiece = this.#selected && this.#placement.get(this.#selected);
    this.#state = { ...before, ...changes };
    const { fen, orientation, movable, free } = this.#state;
    if (fen !== before.fen || orientation !== before.orientation) {
      this.#pending?.abort();
      this.#pending = null;
      this.#placement = readPlacement(fen);
      this.#pieces.show(this.#placement, orientation);
      if (fen !== before.fen && !free) this.sketch.shapes = {};
      this.#drawShapes();
    }
    if (this.#selected && (!this.#canGrab(this.#selected) || this.#placement.get(this.#selected) !== selectedPiece)) {
      this.#selected = null;
      this.#pieces.release();
    }
    if (!movable) {
      this.#premove = null;
      this.#pending?.abort();
    }
    this.#drawSquares();
  }

  /**
   * Replaces the caller's marks, arrows and regions; with no argument, removes them.
   * @param {Annotations} [annotations]
   */
  annotate(annotations = {}) {
    this.#annotations = annotations;
    this.#drawShapes();
    this.#drawSquares();
  }

  flip() {
    this.set({ orientation: opposite(this.orientation) });
  }

  focus() {
    this.#grid.focus();
  }

  /** Reports the move that was kept, if its piece is still there. */
  playPremove() {
    const premove = this.#premove;
    this.cancelPremove();
    if (premove && this.#canGrab(premove.from)) this.#move(premove.from, premove.to);
  }

  cancelPremove() {
    this.#premove = null;
    this.#drawSquares();
  }

  /** A switch that makes every touch draw instead of move. */
  penButton() {
    const toggle = () => {
      this.#penIsDown = !this.#penIsDown;
      this.#cancel();
      this.element.classList.toggle("drawing", this.#penIsDown);
      assign(pen, { "aria-pressed": String(this.#penIsDown) });
    };
    const pen = iconButton("pen", t("ui-pen"), toggle, { "aria-pressed": "false" });
    return pen;
  }

  /**
   * Where on the board a pointer is.
   * @param {{ clientX: number, clientY: number }} event
   */
  locate({ clientX, clientY }) {
    const { left, top, width, height } = this.element.getBoundingClientRect();
    const [x, y] = [(8 * (clientX - left)) / width, (8 * (clientY - top)) / height];
    return { x, y, square: squareAt(x, y, this.orientation) };
  }

  /** @param {string} square */
  #canGrab(square) {
    const piece = this.#placement.get(square);
    return piece !== undefined && [colorOf(piece), "both"].includes(this.#state.movable ?? "");
  }

  /** @type {(from: string | null, to: string) => boolean} */
  #isLegal = (from, to) => from !== null && this.#state.legal.some((uci) => uci.startsWith(from + to));

  /**
   * The selected square, if a click on `square` is a move from it and not a change of mind.
   * @param {string} square
   */
  #originFor(square) {
    const from = this.#selected;
    if (!from || from === square) return null;
    const [mover, target] = [this.#placement.get(from), this.#placement.get(square)];
    if (!mover || !target || colorOf(mover) !== colorOf(target) || this.#state.free) return from;
    // The king onto its rook is how many players ask to castle; the server rules on it.
    return mover.endsWith("king") && target.endsWith("rook") && from[1] === square[1] ? from : null;
  }

  /**
   * @param {string} square
   * @returns {Gesture | null}
   */
  #press(square) {
    if (this.#pending) return null;
    const origin = this.#originFor(square);
    if (origin) {
      this.#move(origin, square);
      return null;
    }
    if (this.#canGrab(square)) return this.#grab(square);
    return {
      passive: true,
      end: (_, travelled) => {
        if (travelled || this.#hooks.onSquare?.(square)) return;
        this.#cancel();
        this.sketch.shapes = {};
      },
    };
  }

  /** @param {string} square */
  #draw(square) {
    this.#cancel();
    return this.sketch.begin(square);
  }

  /**
   * A resting finger draws, but where a tap is wanted a slow one counts too, since small children press for long.
   * @param {string} square
   * @returns {Gesture}
   */
  #rest(square) {
    const stroke = this.#draw(square);
    return {
      ...stroke,
      end: (spot, travelled) => {
        if (!travelled && this.#hooks.onSquare?.(square)) stroke.cancel?.();
        else stroke.end(spot, travelled);
      },
    };
  }

  /**
   * @param {string} from
   * @returns {Gesture}
   */
  #grab(from) {
    const wasSelected = this.#selected === from;
    this.#select(from);
    const release = () => {
      this.#hovered = null;
      this.#pieces.release();
      this.#drawSquares();
    };
    return {
      move: ({ x, y, square }) => {
        if (this.#selected !== from) return;
        this.#pieces.drag(from, x, y);
        if (square === this.#hovered) return;
        this.#hovered = square;
        this.#drawSquares();
      },
      end: ({ square }, travelled) => {
        release();
        if (this.#selected !== from) return;
        if (!square) {
          this.#select(null);
          this.#hooks.onRemove?.(from);
        } else if (square !== from) this.#move(from, square);
        else if ((!travelled && this.#hooks.onSquare?.(from)) || wasSelected) this.#select(null);
      },
      cancel: release,
    };
  }

  /** @param {string} square */
  #activate(square) {
    if (this.#pending) return;
    const origin = this.#originFor(square);
    if (this.#penIsDown) this.sketch.touch(square);
    else if (origin) this.#move(origin, square);
    else if (this.#hooks.onSquare?.(square) || square === this.#selected || !this.#canGrab(square)) this.#cancel();
    else {
      this.#select(square);
      const goals = new Set(this.#state.legal.filter((uci) => uci.startsWith(square)).map((uci) => uci.slice(2, 4)));
      const values = { piece: t(`ui-${this.#placement.get(square)}`), square, goals: [...goals].join(", ") };
      announce(t(goals.size ? "ui-selected-with-goals" : "ui-selected", values));
    }
  }

  /** @param {string | null} square */
  #select(square) {
    this.#selected = square;
    this.#drawSquares();
  }

  #cancel() {
    this.#premove = null;
    this.#select(null);
  }

  /**
   * @param {string} from
   * @param {string} to
   */
  async #move(from, to) {
    if (this.#state.premoves) {
      this.#premove = { from, to };
      this.#select(null);
      announce(t("ui-premove-set", { from, to }));
      return;
    }
    const pending = new AbortController();
    const color = colorOf(this.#placement.get(from) ?? "white-pawn");
    const legal = this.#isLegal(from, to);
    this.#pending = pending;
    this.#select(null);
    this.#pieces.settle();
    this.#pieces.hold(from, to, legal && this.#placement.get(to)?.startsWith(color) === false);
    try {
      const promotes = this.#state.legal.includes(`${from}${to}q`);
      const point = pointOf(to, this.orientation);
      const letter = promotes ? await choosePromotion(this.element, color, point, pending.signal) : "";
      if (letter !== null) await this.#hooks.onMove?.({ from, to, uci: from + to + letter });
    } finally {
      if (this.#pending === pending) {
        this.#pending = null;
        this.#drawSquares();
        setTimeout(() => this.#pending || this.#pieces.settle(), legal ? 0 : SLIDE_BACK_MS);
      }
    }
  }

  #drawSquares() {
    const { lastMove, check, orientation } = this.#state;
    const marked = new Map(this.#annotations.marks?.map(({ square, kind }) => [square, kind]));
    assign(this.#grid.element, { "aria-busy": this.#pending !== null && "true" });
    this.#grid.draw(orientation, (square) => {
      const piece = this.#placement.get(square);
      const states = {
        last: lastMove?.slice(0, 2) === square || lastMove?.slice(2, 4) === square,
        check: square === check,
        destination: this.#isLegal(this.#selected, square),
        premove: square === this.#premove?.from || square === this.#premove?.to,
        hovered: square === this.#hovered,
        grabbable: this.#canGrab(square),
      };
      const words = [
        square,
        piece && t(`ui-${piece}`),
        states.check && t("ui-square-check"),
        states.destination && t("ui-square-destination"),
        marked.has(square) && t(marked.get(square) === "goal" ? "ui-square-goal" : "ui-square-marked"),
      ];
      const classes = Object.entries(states).flatMap(([name, holds]) => (holds ? [name] : []));
      return {
        class: classes.join(" "),
        "data-holds": piece,
        "aria-label": words.filter(Boolean).join(", "),
        "aria-selected": square === this.#selected && "true",
      };
    });
  }

  #drawShapes() {
    const { marks = [], arrows = [], regions = [] } = this.#annotations;
    const { orientation } = this;
    const drawn = this.sketch.shapes;
    fill(
      this.#under,
      regions.map((region) => regionShape(region, orientation)),
      [...marks, ...drawn.marks].map((mark) => markShape(mark, orientation)),
    );
    fill(
      this.#over,
      [...arrows, ...drawn.arrows].map((arrow) => arrowShape(arrow, orientation)),
    );
  }
}
