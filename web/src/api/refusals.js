// Turns each refusal into a sentence that says what to do.

import { CallError } from './connect.js';

/** @type {Record<string, string>} */
const ADVICE = {
  BAD_CREDENTIALS: 'This link is incomplete, or no longer works. Ask the host for a new link.',
  CHALLENGE_PENDING: 'A question is still open. Answer it, and wait for the host to decide.',
  CURSOR_OUT_OF_RANGE: 'The server has lost the latest moves. Reload the page to carry on.',
  GAME_FINISHED: 'This game is over. Start a new one, or ask for a new link.',
  GAME_FULL: 'Every seat is taken. You can watch, or ask the host for the next game.',
  GAME_NOT_FOUND: 'This game is no longer on the server. Start a new one, or ask for a new link.',
  GAME_NOT_STARTED: 'The game has not started yet. Wait for the host to start it.',
  GAME_STARTED: 'The game has already started. You can watch, and join the next one.',
  INTERNAL: 'Something went wrong on the server. Try again, or tell whoever runs it.',
  NO_CHALLENGE: 'That question has been decided already. Look at the board, and play on.',
  NO_PLAYERS: 'Nobody has joined yet. Invite someone, or add a player, and then start.',
  NO_ROLLS_LEFT: 'You have no rolls left. Ask the host for more.',
  NOT_ALLOWED: 'Your link does not allow that. Ask the host to do it.',
  NOT_PLAYING: 'That player has finished or left. Choose someone who is still playing.',
  NOT_YOUR_TURN: 'It is someone else’s turn. Wait for yours.',
  NOTHING_TO_UNDO: 'There is no roll to take back. Play on.',
  OVERLOADED: 'The server is too busy. Wait a minute, and try again.',
  PLAYER_EXISTS: 'Someone here has that name already. Add a letter, or pick another.',
  PLAYER_NOT_FOUND: 'That player is not in the game any more. Join again, or choose another.',
  RATE_LIMITED: 'That was too much at once. Wait a minute, and try again.',
  REQUEST_ID_REUSED: 'That was done already. Look at the board, and play on.',
  RULES_FORBID: 'The rules of this game do not allow that. Start a new game to change them.',
  SEQUENCE_MISMATCH: 'The game moved on just then. Look at the board, and try again.',
  TOO_COMPLEX: 'That is too much to work out. Try a smaller board, or fewer players.',
  UNDO_NOT_ALLOWED: 'Rolls cannot be taken back in this game. Turn that on for the next one.',
};

/**
 * @param {unknown} error
 * @returns {string}
 */
export function advice(error) {
  if (!(error instanceof CallError)) {
    console.error(error);
    return 'Something went wrong on this page. Reload it to carry on.';
  }
  if (error.isLongWait) return sentence(error.message);
  if (error.reason in ADVICE) return ADVICE[error.reason];
  if (error.isTransient) return 'The server does not answer. Check the network, and try again.';
  const causes = error.faults.length ? error.faults.map((f) => f.description) : [error.message];
  return `${causes.map(sentence).join(' ')} Change that, and try again.`;
}

/** @param {string} text */
export const sentence = (text) =>
  text.charAt(0).toUpperCase() + text.slice(1) + (/[.?!]$/.test(text) ? '' : '.');
