// Where each square lies. Lengths are in the picture's units.

/** @import { Board } from '../api/types.js' */

/** @typedef {{ x: number, y: number }} Point */

export const CELL = 100;
export const MARGIN = 14;
/** The height of the strip under the board, where pieces wait before their first move. */
export const START_HEIGHT = 92;

export class Grid {
  /**
   * @param {Board} board
   * @param {boolean} hasStart
   */
  constructor(board, hasStart) {
    this.board = board;
    this.hasStart = hasStart;
    this.columns = board.columns || usualColumns(board.squares);
    this.rows = Math.ceil(board.squares / this.columns);
    this.width = this.columns * CELL + 2 * MARGIN;
    this.height = this.rows * CELL + (hasStart ? START_HEIGHT : 0) + 2 * MARGIN;
    this.viewBox = `${-MARGIN} ${-MARGIN} ${this.width} ${this.height}`;
  }

  /**
   * The middle of a square. The track winds from the bottom left, and square 0 lies below it.
   * @param {number} square
   * @returns {Point}
   */
  centre(square) {
    if (square === 0) return { x: CELL / 2, y: this.rows * CELL + START_HEIGHT / 2 + 4 };
    const row = Math.floor((square - 1) / this.columns);
    const along = (square - 1) % this.columns;
    const column = row % 2 ? this.columns - 1 - along : along;
    return { x: (column + 0.5) * CELL, y: (this.rows - row - 0.5) * CELL };
  }

  /**
   * @param {Point} point
   * @returns {number | undefined}
   */
  squareAt({ x, y }) {
    const [column, row] = [Math.floor(x / CELL), this.rows - 1 - Math.floor(y / CELL)];
    if (column < 0 || column >= this.columns || row < 0) return undefined;
    const square = row * this.columns + (row % 2 ? this.columns - column : column + 1);
    return square <= this.board.squares ? square : undefined;
  }
}

/**
 * The default of `Board.columns`, for a board that the server has not filled in.
 * @param {number} squares
 */
function usualColumns(squares) {
  const squareRoot = Math.ceil(Math.sqrt(squares));
  for (let columns = squareRoot; columns ** 2 <= 2 * squares; columns++) {
    if (squares % columns === 0) return columns;
  }
  return squareRoot;
}

/** @param {Point} point */
export const translate = ({ x, y }) => `translate(${x.toFixed(1)} ${y.toFixed(1)})`;
