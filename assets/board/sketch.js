// The arrows and circles that the user draws.

/** @import { Gesture } from "./pointer.js" */
/** @import { Arrow, Mark } from "./shapes.js" */

export class Sketch {
  /** Two squares each, as `e2e4`; a circle names its square twice. @type {Set<string>} */
  #strokes = new Set();
  /** The stroke under the pointer, or begun on the keyboard. @type {string | null} */
  #draft = null;
  #changed;

  /** @param {() => void} changed */
  constructor(changed) {
    this.#changed = changed;
  }

  /** @returns {{ marks: Mark[], arrows: Arrow[] }} */
  get shapes() {
    const strokes = [...new Set(this.#draft ? [...this.#strokes, this.#draft] : this.#strokes)];
    const ends = strokes.map((stroke) => ({ from: stroke.slice(0, 2), to: stroke.slice(2) }));
    return {
      marks: ends.filter(({ from, to }) => from === to).map(({ to }) => ({ square: to, kind: "drawn" })),
      arrows: ends.filter(({ from, to }) => from !== to).map((arrow) => ({ ...arrow, kind: "drawn" })),
    };
  }

  /** @param {{ marks?: { square: string }[], arrows?: { from: string, to: string }[] }} shapes */
  set shapes({ marks = [], arrows = [] }) {
    const strokes = [...marks.map(({ square }) => square + square), ...arrows.map(({ from, to }) => from + to)];
    if (!strokes.length && !this.#strokes.size && !this.#draft) return;
    this.#strokes = new Set(strokes);
    this.#propose(null);
  }

  /**
   * @param {string} from
   * @returns {Gesture}
   */
  begin(from) {
    this.#propose(from + from);
    return {
      move: ({ square }) => this.#propose(square && from + square),
      end: ({ square }) => (square ? this.#toggle(from + square) : this.#propose(null)),
      cancel: () => this.#propose(null),
    };
  }

  /**
   * Drawing by keyboard: the first square begins a stroke and the second ends it.
   * @param {string} square
   */
  touch(square) {
    if (this.#draft) this.#toggle(this.#draft.slice(0, 2) + square);
    else this.#propose(square + square);
  }

  /** @param {string} stroke */
  #toggle(stroke) {
    if (!this.#strokes.delete(stroke)) this.#strokes.add(stroke);
    this.#propose(null);
  }

  /** @param {string | null} draft */
  #propose(draft) {
    this.#draft = draft;
    this.#changed();
  }
}
