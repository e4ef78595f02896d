/** @import { Analysis } from '../api/types.js' */

/** The pace that `snakeladder board generate` assumes too. */
export const SECONDS_PER_TURN = 10;

/**
 * How long a game takes, in whole minutes. Without turns, everyone's rolls overlap.
 * @param {Analysis} analysis
 */
export const minutesOf = ({ expectedGameTurns, expectedTurns }) =>
  Math.max(1, Math.round(((expectedGameTurns ?? expectedTurns) * SECONDS_PER_TURN) / 60));
