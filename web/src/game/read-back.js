/** @import { Deck } from '../api/types.js' */
import { call, isRefusal } from '../api/connect.js';
import { base64 } from '../ui/dom.js';

/**
 * Has the server read a deck as it would a file.
 * @param {Deck} deck
 * @param {{ withCsv?: boolean }} [options]
 * @returns {Promise<{ csv: string }>}
 */
export async function readBack(deck, options) {
  const file = await base64(new Blob([JSON.stringify(deck)]));
  return call('BoardService/ReadDeck', { file, ...options });
}

/**
 * Throws the error of a call that carried `deck`. That call names a deck's faults in English, so
 * they are taken from a reading of it, which is in the page's language.
 * @param {unknown} error
 * @param {Deck | undefined} deck
 * @returns {Promise<never>}
 */
export async function throwDeckFaults(error, deck) {
  if (deck && isRefusal(error, 'INVALID_FIELD')) await readBack(deck);
  throw error;
}
