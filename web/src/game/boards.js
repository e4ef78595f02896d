// The boards that the page offers beside the server's presets.

/** @import { Board } from '../api/types.js' */

/** @param {number[][]} pairs */
const jumps = (pairs) => pairs.map(([fromSquare, toSquare]) => ({ fromSquare, toSquare }));

/**
 * @param {string} kind
 * @param {number[]} squares
 */
const specials = (kind, squares) =>
  squares.map((square) => ({ square, kind: `SPECIAL_KIND_${kind}` }));

/** @type {Board} */
// prettier-ignore
export const QUICK = {
  squares: 30,
  columns: 6,
  jumps: jumps([[3, 16], [7, 19], [14, 26], [17, 5], [24, 12], [28, 20]]),
};

/** @type {Board} */
// prettier-ignore
export const ADVENTURE = {
  squares: 64,
  columns: 8,
  jumps: jumps([
    [3, 18], [9, 25], [21, 37], [32, 47], [42, 57],
    [20, 5], [35, 17], [39, 10], [52, 29], [59, 43], [62, 48],
  ]),
  specials: [
    ...specials('BOOSTER', [7, 27, 45]),
    ...specials('SHIELD', [16, 41]),
    ...specials('MISS_TURN', [33, 54]),
  ],
};
