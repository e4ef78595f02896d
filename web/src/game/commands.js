// The calls that play a game. Each is made ready when its button is drawn, and names the moment that
// was then on the screen. So a double tap, a second tab and a late retry are all one call, and none
// of them can act on a later position.

/** @import { PlayerState } from '../api/types.js' */
/** @import { Aim } from '../ui/controls.js' */
/** @import { Session } from './session.js' */
import { call, CallError, isRefusal } from '../api/connect.js';
import { sleep } from '../ui/dom.js';
import { isPlaying } from './state.js';

/** @typedef {{ reason: string, message: string }} Failure */

/**
 * The ids of the grants that have had no answer. No sequence guards a grant, so the next try must
 * have the same id, however far the game has moved on.
 * @type {Map<string, string>}
 */
const unanswered = new Map();

/**
 * @param {Session} session
 * @param {string} method
 * @param {object} fields
 */
const sendAsHost = async (session, method, fields) =>
  session.shown(await session.write(method, fields, session.pass.host));

/**
 * @param {Session} session
 * @param {PlayerState} roller
 * @returns {Aim}
 */
export function roll(session, { player: { playerId }, latestRollNumber = 0, challenged }) {
  const { isFreePlay, sequence } = session.state;
  const request = isFreePlay
    ? { playerId, requestId: `roll-after-roll-${latestRollNumber}` }
    : { playerId, requestId: `roll-after-${sequence}`, expectedSequence: sequence };
  async function send() {
    try {
      await session.shown(await session.write('RollDice', request, session.tokenFor(playerId)));
    } catch (error) {
      if (!isRefusal(error, 'PAUSED')) throw error;
      // The page knows the server's clock only to within a second.
      await sleep(/** @type {CallError} */ (error).retryAfterMs);
      await send();
    }
  }
  return { meaning: `${playerId} ${latestRollNumber} ${challenged}`, send };
}

/**
 * Bots may roll while the host reaches for Undo, which takes their rolls back too.
 * @param {Session} session
 * @returns {Aim}
 */
export function undo(session) {
  const { state } = session;
  const { sequence, latestByPerson } = state;
  /** @param {number} expectedSequence */
  async function sendAt(expectedSequence) {
    const requestId = `undo-after-${expectedSequence}`;
    try {
      await sendAsHost(session, 'UndoRoll', { requestId, expectedSequence });
    } catch (error) {
      if (!isRefusal(error, 'SEQUENCE_MISMATCH')) throw error;
      await session.shown({ sequence: expectedSequence + 1 });
      if (state.latestByPerson !== latestByPerson) throw error;
      await sendAt(state.sequence);
    }
  }
  return { meaning: `${latestByPerson}`, send: () => sendAt(sequence) };
}

/**
 * @param {Session} session
 * @returns {Aim}
 */
export function skip(session) {
  const { currentId: playerId, sequence } = session.state;
  const request = { playerId, requestId: `skip-after-${sequence}`, expectedSequence: sequence };
  return { meaning: `${sequence}`, send: () => sendAsHost(session, 'SkipTurn', request) };
}

/**
 * @param {Session} session
 * @param {PlayerState} challenged
 * @param {boolean} passed
 * @returns {Aim}
 */
export function judge(session, { player: { playerId }, latestRollNumber: rollNumber }, passed) {
  const request = { playerId, rollNumber, passed, requestId: `verdict-on-${rollNumber}` };
  return { meaning: `${rollNumber}`, send: () => sendAsHost(session, 'ResolveChallenge', request) };
}

/** @param {Session} session */
export const end = (session) => sendAsHost(session, 'EndGame', { requestId: 'end' });

/**
 * @param {Session} session
 * @param {string} playerId
 * @param {number} count
 */
export const grant = (session, playerId, count) =>
  grantOnce(session, `${playerId} ${count}`, async (requestId) => {
    const request = { playerId, count, requestId: `${count}-${requestId}` };
    await sendAsHost(session, 'GrantRolls', request);
  });

/**
 * @param {Session} session
 * @returns {Aim}
 */
export function grantEveryone(session) {
  const people = session.state.players.filter((state) => isPlaying(state) && !state.player.bot);
  /** @param {string} requestId */
  async function sendBatch(requestId) {
    const commands = people.map(({ player: { playerId } }) => ({
      grantRolls: { gameId: session.gameId, playerId, requestId },
    }));
    /** @type {{ results?: { grantRolls?: { sequence: number }, failure?: Failure }[] }} */
    const { results = [] } = await call('GameService/Batch', { commands }, session.pass.host);
    const failures = results.flatMap(({ failure }) => failure ?? []);
    // Whoever has finished or left meanwhile needs no roll.
    const failure = failures.find(({ reason }) => !/NOT_PLAYING|PLAYER_NOT_FOUND/.test(reason));
    if (failure) {
      const { reason, message } = failure;
      throw new CallError({ code: 'unknown', message, details: [{ debug: { reason } }] });
    }
    const sequences = results.map(({ grantRolls }) => grantRolls?.sequence ?? 0);
    await session.shown({ sequence: Math.max(0, ...sequences) });
  }
  return { meaning: 'everyone', send: () => grantOnce(session, 'everyone', sendBatch) };
}

/**
 * @param {Session} session
 * @param {string} gift Who gets what.
 * @param {(requestId: string) => Promise<void>} send
 */
async function grantOnce({ gameId, state }, gift, send) {
  const key = `${gameId} ${gift}`;
  const requestId = unanswered.get(key) ?? `grant-after-${state.sequence}`;
  unanswered.set(key, requestId);
  await send(requestId);
  unanswered.delete(key);
}
