// What the server found wrong with a board, in the words that are on the maker's screen. The
// service's errors are in English, so those that the maker can lead to are put in the page's words.

/** @import { Board } from '../api/types.js' */
import { CallError } from '../api/connect.js';
import { advice, sentence } from '../api/refusals.js';
import { t } from '../ui/messages.js';
import { contentOf, squareOf } from './contents.js';

/** The contract's limits, in characters. */
const [MAX_NOTE, MAX_ALL_NOTES] = [500, 100_000];

/** @param {unknown} error */
export const faultsOf = (error) => (error instanceof CallError ? error.faults : []);

/**
 * A line for each cause of a refusal.
 * @param {unknown} error
 * @param {Board} board The one that was sent.
 */
export function explain(error, board) {
  if (!(error instanceof CallError && error.faults.length)) return [advice(error)];
  return error.faults.map(({ field, description }) => {
    // A path such as `settings.board.jumps[3].to_square` names an entry, and a person needs its square.
    const [, list, index, part] = field.match(/(jumps|specials|notes)\[(\d+)\](.*)/) ?? [];
    const item = board[/** @type {'jumps' | 'specials' | 'notes'} */ (list)]?.[Number(index)];
    if (!item) return ofWholeBoard(field, error.metadata, board) || sentences(description);
    const square = squareOf(item);
    const reworded = ofSquare(list + part, square, board);
    return reworded || t('maker-fault', { square, fault: sentences(description) });
  });
}

/**
 * @param {string} field
 * @param {Record<string, string>} metadata
 * @param {Board} board
 */
function ofWholeBoard(field, metadata, { notes = [] }) {
  if (field.endsWith('board.notes')) {
    const excess = excessOf(notes.map(({ text }) => text).join(''), MAX_ALL_NOTES);
    return t('maker-fault-long-notes', { excess });
  }
  const { trap_square: square, first_snake: first, last_snake: last } = metadata;
  if (!first || !field.endsWith('board')) return false;
  return square
    ? t('maker-fault-trap', { square, first, last })
    : t('maker-fault-wall', { first, last });
}

/**
 * @param {string} path
 * @param {number} square
 * @param {Board} board
 */
function ofSquare(path, square, board) {
  const isLast = square === board.squares;
  const { to, challenge, text = '' } = contentOf(board, square);
  const excess = excessOf(text, MAX_NOTE);
  switch (path) {
    case 'jumps':
      return t('maker-fault-circle', { square });
    case 'jumps.from_square':
      return isLast && t('maker-fault-last-jump', { square });
    case 'specials.square':
      if (isLast) return t('maker-fault-last-special', { square });
      return to !== undefined && t('maker-fault-special-jump', { square });
    case 'notes.text':
      return challenge
        ? t('maker-fault-long-question', { square, excess })
        : t('maker-fault-long-note', { square, excess });
    default:
      return false;
  }
}

/** @type {(text: string, max: number) => number} */
const excessOf = (text, max) => [...text].length - max;

/** @param {string} clauses The server sets its advice off with a semicolon. */
const sentences = (clauses) => clauses.split('; ').map(sentence).join(' ');
