// What the server found wrong with a board, in the words that are on the maker's screen. The
// service's errors are in English, so those that the maker can lead to are put in the page's words.

/** @import { Board } from '../api/types.js' */
import { CallError, isRefusal } from '../api/connect.js';
import { advice, sentence } from '../api/refusals.js';
import { t } from '../ui/messages.js';
import { contentOf, squareOf } from './contents.js';

/** @param {unknown} error */
export const faultsOf = (error) => (error instanceof CallError ? error.faults : []);

/**
 * A line for each cause of a refusal.
 * @param {unknown} error
 * @param {Board} board The one that was sent.
 */
export function explain(error, board) {
  if (isRefusal(error, 'NO_BOARD_FOUND')) return [noBoard(/** @type {Error} */ (error).message)];
  const lines = faultsOf(error).map(({ field, description }) => {
    // A path such as `settings.board.jumps[3].to_square` names an entry, and a person needs its square.
    const [, list, index, part] = field.match(/(jumps|specials|notes)\[(\d+)\](.*)/) ?? [];
    const item = board[/** @type {'jumps' | 'specials' | 'notes'} */ (list)]?.[Number(index)];
    if (!item) return ofWholeBoard(description);
    const square = squareOf(item);
    const reworded = ofSquare(list + part, description, square, board);
    return reworded || t('maker-fault', { square, fault: sentences(description) });
  });
  return lines.length ? lines : [advice(error)];
}

/** @param {string} message */
function noBoard(message) {
  const [, wanted, nearest] = message.match(/([\d.]+)-minute.* about ([\d.]+)/)?.map(Number) ?? [];
  if (!nearest) return t('maker-no-board');
  return nearest < wanted
    ? t('maker-no-long-board', { nearest })
    : t('maker-no-short-board', { nearest });
}

/** @param {string} description */
function ofWholeBoard(description) {
  const [, first, last] = description.match(/past the snakes on (\d+) to (\d+)/) ?? [];
  const [, from] = description.match(/whoever comes to (\d+)/) ?? [];
  const [, square] = description.match(/for ever: a piece can reach square (\d+)/) ?? [];
  const excess = Number(description.match(/shorten them by (\d+)/)?.[1]);
  if (excess) return t('maker-fault-long-notes', { excess });
  if (from) return t('maker-fault-trap', { square: from, first, last });
  if (first) return t('maker-fault-wall', { first, last });
  return square ? t('maker-fault-endless', { square }) : sentences(description);
}

/**
 * @param {string} path
 * @param {string} description
 * @param {number} square
 * @param {Board} board
 */
function ofSquare(path, description, square, board) {
  const isLast = square === board.squares;
  const { to, challenge } = contentOf(board, square);
  const excess = Number(description.match(/shorten it by (\d+)/)?.[1]);
  switch (path) {
    case 'jumps':
      return t('maker-fault-circle', { square });
    case 'jumps.from_square':
      return isLast && t('maker-fault-last-jump', { square });
    case 'specials.square':
      if (isLast) return t('maker-fault-last-special', { square });
      return to !== undefined && t('maker-fault-special-jump', { square });
    case 'notes.text':
      if (!excess) return false;
      return challenge
        ? t('maker-fault-long-question', { square, excess })
        : t('maker-fault-long-note', { square, excess });
    default:
      return false;
  }
}

/** @param {string} clauses The server sets its advice off with a semicolon. */
const sentences = (clauses) => clauses.split('; ').map(sentence).join(' ');
