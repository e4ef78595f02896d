// The tokens that this browser holds for its games, so that a reload loses no seat.

/** @import { Player } from '../api/types.js' */
import { load, onChange, save } from '../ui/storage.js';

/** How many passes are kept of games that there is no going back to. All the others are kept. */
const MAX_SPENT = 30;

/**
 * @typedef {object} Pass
 * @property {string} gameId
 * @property {[playerId: string, token: string][]} seats The people who play on this device.
 * @property {string} [host]
 * @property {string} [join] The invitation that was followed.
 * @property {string} [watch]
 * @property {{ player: Player, requestId: string }} [joining] A join that has had no answer yet.
 * @property {string} [commitment] The dice's commitment, if it was seen before the game ended.
 * @property {boolean} [hasLeft] This device's player left by choice.
 * @property {boolean} [isLinkKept] The host has their link somewhere else too.
 * @property {'over' | 'refused'} [spent] Why there is no going back to the game.
 */

/**
 * The newest first.
 * @returns {Pass[]}
 */
export const allPasses = () => load('passes') ?? [];

/**
 * @param {string} gameId
 * @returns {Pass}
 */
export const passFor = (gameId) =>
  allPasses().find((pass) => pass.gameId === gameId) ?? { gameId, seats: [] };

/**
 * Reads the pass afresh before it changes it, since another tab may have added a seat.
 * @param {string} gameId
 * @param {(pass: Pass) => void} change
 */
export function updatePass(gameId, change) {
  const passes = allPasses();
  let pass = passes.find((other) => other.gameId === gameId);
  if (!pass) passes.unshift((pass = { gameId, seats: [] }));
  change(pass);
  const dropped = passes.filter(({ spent }) => spent).slice(MAX_SPENT);
  const kept = passes.filter((other) => !dropped.includes(other));
  save('passes', kept);
  return pass;
}

/**
 * Calls `listener` whenever another tab changes a pass.
 * @param {() => void} listener
 * @param {AbortSignal} signal
 */
export const onPassesChange = (listener, signal) => onChange('passes', listener, signal);

/**
 * @param {Pass} pass
 * @param {string} playerId
 * @param {string} token
 */
export function addSeat(pass, playerId, token) {
  pass.seats = [...pass.seats.filter(([id]) => id !== playerId), [playerId, token]];
}
