// The boards that were made in this browser. Each has a key of its own, so no tab can overwrite a
// board that it does not show.

/** @import { Board, Deck } from '../api/types.js' */
import { randomId } from '../api/connect.js';
import { t } from '../ui/messages.js';
import { forget, keys, load, save } from '../ui/storage.js';

const PREFIX = 'board:';

/**
 * @typedef {object} OwnBoard
 * @property {string} id
 * @property {string} name
 * @property {Board} board
 * @property {Board} [spare] What was set aside when the board was made smaller.
 * @property {Deck} [deck] The answers, by square. The questions' words are those of the notes.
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

/**
 * The deck to play a board with, if any of its questions has an answer.
 * @param {Pick<OwnBoard, 'board' | 'deck'>} own
 * @returns {Deck | undefined}
 */
export function deckOf({ board, deck }) {
  const questions = deck?.questions.flatMap((question) => {
    if (!question.square) return question;
    const note = board.notes?.find(({ square }) => square === question.square);
    return note?.challenge ? { ...question, text: note.text?.trim() || question.text } : [];
  });
  return questions?.length ? { ...deck, questions } : undefined;
}

/** The first format held one board, under the key `board`, and the choices called it `own`. */
function migrate() {
  /** @type {Board | undefined} */
  const board = load('board');
  if (!board) return;
  // It keeps the shape in which it was drawn.
  board.columns ||= Math.ceil(Math.sqrt(board.squares));
  const id = ownBoard('own') ? randomId() : 'own';
  if (saveOwnBoard({ id, name: t('maker-default-name'), board })) forget('board');
}

migrate();
