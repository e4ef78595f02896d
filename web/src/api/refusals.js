// Turns each refusal into a sentence that says what to do.

import { formatUnit, t } from '../ui/messages.js';
import { CallError } from './connect.js';

/** A failure whose message is already in words for the person. */
export class Problem extends Error {}

/** @type {Record<string, string>} */
const ADVICE = {
  BAD_CREDENTIALS: t('errors-bad-credentials'),
  CHALLENGE_PENDING: t('errors-challenge-pending'),
  CURSOR_OUT_OF_RANGE: t('errors-cursor-out-of-range'),
  GAME_FINISHED: t('errors-game-finished'),
  GAME_FULL: t('errors-game-full'),
  GAME_NOT_FOUND: t('errors-game-not-found'),
  GAME_NOT_STARTED: t('errors-game-not-started'),
  GAME_STARTED: t('errors-game-started'),
  INTERNAL: t('errors-internal'),
  NAME_TAKEN: t('errors-name-taken'),
  NO_CHALLENGE: t('errors-no-challenge'),
  NO_PLAYERS: t('errors-no-players'),
  NO_ROLLS_LEFT: t('errors-no-rolls-left'),
  NOT_ALLOWED: t('errors-not-allowed'),
  NOT_PLAYING: t('errors-not-playing'),
  NOT_YOUR_TURN: t('errors-not-your-turn'),
  NOTHING_TO_UNDO: t('errors-nothing-to-undo'),
  OVERLOADED: t('errors-overloaded'),
  PAUSED: t('errors-paused'),
  PLAYER_NOT_FOUND: t('errors-player-not-found'),
  RATE_LIMITED: t('errors-rate-limited'),
  REQUEST_ID_REUSED: t('errors-request-id-reused'),
  RULES_FORBID: t('errors-rules-forbid'),
  SEQUENCE_MISMATCH: t('errors-sequence-mismatch'),
  TOO_COMPLEX: t('errors-too-complex'),
  UNDO_NOT_ALLOWED: t('errors-undo-not-allowed'),
};

/**
 * @param {unknown} error
 * @returns {string}
 */
export function advice(error) {
  if (error instanceof Problem) return error.message;
  if (!(error instanceof CallError)) {
    console.error(error);
    return t('errors-page');
  }
  if (error.isLongWait) {
    const wait = inWords(error.retryAfterMs);
    if (error.reason === 'RATE_LIMITED') return t('errors-share-used', { wait });
    if (error.reason === 'OVERLOADED') return t('errors-no-room', { wait });
  }
  if (error.reason in ADVICE) return ADVICE[error.reason];
  if (error.isUnanswered) return t('errors-no-answer');
  const causes = error.faults.length ? error.faults.map((f) => f.description) : [error.message];
  return t('errors-refused', { causes: causes.map(sentence).join(' ') });
}

/** @param {number} ms */
function inWords(ms) {
  const minutes = Math.ceil(ms / 60_000);
  return minutes < 120
    ? formatUnit(minutes, 'minute')
    : formatUnit(Math.ceil(minutes / 60), 'hour');
}

/** @param {string} text */
export const sentence = (text) =>
  text.charAt(0).toUpperCase() + text.slice(1) + (/\p{Sentence_Terminal}$/u.test(text) ? '' : '.');
