// What the server found wrong with a board, in the words that are on the maker's screen.

/** @import { Board } from '../api/types.js' */
import { CallError, isRefusal } from '../api/connect.js';
import { advice, sentence } from '../api/refusals.js';
import { contentOf, squareOf } from './contents.js';

const NO_JUMP = 'empty “Snake or ladder to”';
const NOT_SPECIAL = 'set “Is it special?” to No';

/** @param {unknown} error */
export const faultsOf = (error) => (error instanceof CallError ? error.faults : []);

/**
 * A line for each cause of a refusal.
 * @param {unknown} error
 * @param {Board} board The one that was sent.
 */
export function explain(error, board) {
  if (isRefusal(error, 'NO_BOARD_FOUND')) return [sentences(/** @type {Error} */ (error).message)];
  const lines = faultsOf(error).map(({ field, description }) => {
    // A path such as `settings.board.jumps[3].to_square` names an entry, and a person needs its square.
    const [, list, index, part] = field.match(/(jumps|specials|notes)\[(\d+)\](.*)/) ?? [];
    const item = board[/** @type {'jumps' | 'specials' | 'notes'} */ (list)]?.[Number(index)];
    if (!item) return sentences(description);
    const square = squareOf(item);
    return `Square ${square}: ${sentences(reworded(list + part, description, square, board) || description)}`;
  });
  return lines.length ? lines : [advice(error)];
}

/**
 * @param {string} path
 * @param {string} description
 * @param {number} square
 * @param {Board} board
 */
function reworded(path, description, square, board) {
  const isLast = square === board.squares;
  const { to, challenge } = contentOf(board, square);
  switch (path) {
    case 'jumps':
      return 'the snakes and ladders from here go round in a circle; move one of them';
    case 'jumps.from_square':
      return isLast && `nothing can lead on from the last square; ${NO_JUMP}`;
    case 'specials.square':
      if (isLast) return `the last square cannot be special; ${NOT_SPECIAL}`;
      return (
        to !== undefined &&
        `a snake or a ladder cannot start on a special square; ${NO_JUMP}, or ${NOT_SPECIAL}`
      );
    case 'notes.text':
      return `this ${challenge ? 'question' : 'note'} is too long; ${description.split('; ').at(-1)}`;
    default:
      return false;
  }
}

/** @param {string} clauses The server sets its advice off with a semicolon. */
const sentences = (clauses) => clauses.split('; ').map(sentence).join(' ');
