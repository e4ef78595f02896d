/** @import { Deck } from '../api/types.js' */
import { call } from '../api/connect.js';
import { base64 } from '../ui/dom.js';

/**
 * Has the server read a deck as it would a file. Other calls name a deck's faults in English, and
 * this one in the page's language.
 * @param {Deck} deck
 * @param {{ withCsv?: boolean }} [options]
 * @returns {Promise<{ csv: string }>}
 */
export async function readBack(deck, options) {
  const file = await base64(new Blob([JSON.stringify(deck)]));
  return call('BoardService/ReadDeck', { file, ...options });
}
