// The board as it is edited: tap a square to choose it, or drag from one to another for a jump.

/** @import { Board } from '../api/types.js' */
import { Grid, MARGIN, translate } from '../board/grid.js';
import { ladder, route, snake } from '../board/jumps.js';
import { drawBoard } from '../board/picture.js';
import { Viewport } from '../board/viewport.js';
import { fill, html, set, svg } from '../ui/dom.js';

/**
 * The start is drawn only if a snake leads there.
 * @param {Board} board
 */
export const gridOf = (board) =>
  new Grid(board, board.jumps?.some((jump) => !jump.toSquare) ?? false);

export class Canvas {
  element = html('div', { class: 'stage' });
  #picture = svg('svg');
  #preview = svg('g', { class: 'picture', opacity: 0.7 });
  #cursor = svg('rect', { class: 'cursor', x: -50, y: -50, width: 100, height: 100, rx: 16 });
  #overlay = svg('svg', { class: 'pieces', 'aria-hidden': 'true' }, this.#preview, this.#cursor);
  #grid = new Grid({ squares: 2 }, false);
  /** @type {Viewport | undefined} */
  #viewport;

  /**
   * @param {(square: number) => void} onTap
   * @param {(from: number, to: number) => void} onDrag
   */
  constructor(onTap, onDrag) {
    /** @type {number | undefined} */
    let from;
    const endDrag = () => {
      from = undefined;
      fill(this.#preview);
    };
    set(this.#overlay, {
      onpointerdown: (event) => (from = this.#squareUnder(event)),
      onpointermove: (event) => from && this.#showJump(from, this.#squareUnder(event)),
      onpointerup: (event) => {
        const to = this.#squareUnder(event);
        if (from && to === from) onTap(from);
        else if (from && to) onDrag(from, to);
        endDrag();
      },
      // A finger that drags is scrolling the page, and the browser takes it over.
      onpointercancel: endDrag,
      onpointerleave: endDrag,
    });
  }

  /** @param {Board} board */
  draw(board) {
    const grid = gridOf(board);
    const picture = drawBoard(grid);
    if (this.#viewport && grid.viewBox === this.#grid.viewBox) {
      this.#picture.replaceWith(picture);
    } else {
      this.#viewport = new Viewport(grid, picture, set(this.#overlay, { viewBox: grid.viewBox }));
      fill(this.element, this.#viewport.element);
    }
    this.#picture = picture;
    this.#grid = grid;
    return grid;
  }

  /** @param {number} square */
  select(square) {
    set(this.#cursor, { transform: translate(this.#grid.centre(square)) });
    this.#viewport?.show(square);
  }

  /**
   * @param {number} from
   * @param {number | undefined} to
   */
  #showJump(from, to) {
    if (!to || to === from) return fill(this.#preview);
    const points = route(this.#grid, from, to);
    return fill(this.#preview, to > from ? ladder(points) : snake(points, from));
  }

  /** @param {PointerEvent} event */
  #squareUnder({ clientX, clientY }) {
    const { left, top, width } = this.#overlay.getBoundingClientRect();
    const scale = this.#grid.width / width;
    const [x, y] = [(clientX - left) * scale - MARGIN, (clientY - top) * scale - MARGIN];
    return this.#grid.squareAt({ x, y });
  }
}
