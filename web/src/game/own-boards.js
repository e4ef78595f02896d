// The boards that were made in this browser. Each has a key of its own, so no tab can overwrite a
// board that it does not show.

/** @import { Board } from '../api/types.js' */
import { randomId } from '../api/connect.js';
import { forget, keys, load, save } from '../ui/storage.js';

const PREFIX = 'board:';

/**
 * @typedef {object} OwnBoard
 * @property {string} id
 * @property {string} name
 * @property {Board} board
 * @property {Board} [spare] What was set aside when the board was made smaller.
 * @property {string} [title] The heading of its printed sheet.
 * @property {number} [savedAt]
 */

/**
 * The latest first.
 * @returns {OwnBoard[]}
 */
export const ownBoards = () =>
  keys()
    .filter((key) => key.startsWith(PREFIX))
    .flatMap((key) => load(key) ?? [])
    .sort((a, b) => b.savedAt - a.savedAt);

/**
 * @param {string} id
 * @returns {OwnBoard | undefined}
 */
export const ownBoard = (id) => load(PREFIX + id);

/**
 * @param {OwnBoard} own
 * @returns {boolean} Whether it will outlast a reload.
 */
export const saveOwnBoard = (own) => save(PREFIX + own.id, { ...own, savedAt: Date.now() });

/** @param {string} id */
export const deleteOwnBoard = (id) => forget(PREFIX + id);

/** The first format held one board, under the key `board`, and the choices called it `own`. */
function migrate() {
  /** @type {Board | undefined} */
  const board = load('board');
  if (!board) return;
  // It keeps the shape in which it was drawn.
  board.columns ||= Math.ceil(Math.sqrt(board.squares));
  const id = ownBoard('own') ? randomId() : 'own';
  if (saveOwnBoard({ id, name: 'Your own', board })) forget('board');
}

migrate();
