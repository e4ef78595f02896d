// Changes to what is on a board. Each gives a new value, and leaves the old one for Undo.

/** @import { Board, Deck, Jump, Note, Question, Special } from '../api/types.js' */

/**
 * @typedef {object} Contents
 * @property {Board} board
 * @property {Board} [spare] What the board is too small for.
 * @property {Deck} [deck]
 *
 * @typedef {object} SquareContent
 * @property {number} [to] Where a snake or a ladder leads from here.
 * @property {string} [special]
 * @property {string} [text]
 * @property {boolean} [challenge]
 */

/** @param {Jump | Special | Note} item */
export const squareOf = (item) => ('square' in item ? item.square : item.fromSquare);

/**
 * @param {Board} board
 * @param {number} square
 * @returns {SquareContent}
 */
export function contentOf({ jumps, specials, notes }, square) {
  const isHere = (/** @type {Jump | Special | Note} */ item) => squareOf(item) === square;
  const [jump, note] = [jumps?.find(isHere), notes?.find(isHere)];
  return {
    to: jump && (jump.toSquare ?? 0),
    special: specials?.find(isHere)?.kind,
    text: note?.text,
    challenge: note?.challenge,
  };
}

/**
 * @param {Board} board
 * @param {number} square
 * @param {SquareContent} change A field that is set to `undefined` is removed.
 * @returns {Board}
 */
export function edited(board, square, change) {
  const { to, special, text, challenge } = { ...contentOf(board, square), ...change };
  const earlier = board.jumps?.find(({ fromSquare }) => fromSquare === square);
  /** @type {<T extends Jump | Special | Note>(items: T[] | undefined, item: T | false) => T[]} */
  const put = (items = [], item) =>
    merged(item ? [item] : [], items).filter((other) => item || squareOf(other) !== square);
  const jump = to !== undefined && { ...earlier, fromSquare: square, toSquare: to };
  return {
    ...board,
    jumps: put(board.jumps, jump),
    specials: put(board.specials, !!special && { square, kind: special }),
    notes: put(board.notes, !!(text || challenge) && { square, text, challenge }),
  };
}

/**
 * The deck with another question on a square, or with none.
 * @param {Deck | undefined} deck
 * @param {number} square
 * @param {Question} [question]
 * @returns {Deck}
 */
export function withAnswer(deck, square, question) {
  const others = deck?.questions.filter((other) => other.square !== square) ?? [];
  return { ...deck, questions: question ? [...others, { ...question, square }] : others };
}

/**
 * The board at another size. What no longer fits is set aside, and what fits again comes back.
 * @param {Contents} contents
 * @param {number} squares
 * @returns {Contents}
 */
export function resized({ board, spare }, squares) {
  const [jumps, spareJumps] = split(
    merged(board.jumps, spare?.jumps),
    ({ fromSquare, toSquare = 0 }) => fromSquare < squares && toSquare <= squares,
  );
  const [specials, spareSpecials] = split(
    merged(board.specials, spare?.specials),
    ({ square }) => square < squares,
  );
  const [notes, spareNotes] = split(
    merged(board.notes, spare?.notes),
    ({ square }) => square <= squares,
  );
  // A number of columns suits only the size that it was chosen for.
  const shape = board.columns ? board : (spare ?? board);
  const columns = shape.squares === squares ? shape.columns : undefined;
  return {
    board: { squares, columns, jumps, specials, notes },
    spare: { ...shape, jumps: spareJumps, specials: spareSpecials, notes: spareNotes },
  };
}

/**
 * Both lists in the order of their squares. On a square that is in both, the newer wins.
 * @template {Jump | Special | Note} T
 * @param {T[]} newer
 * @param {T[]} older
 */
function merged(newer = [], older = []) {
  const taken = new Set(newer.map(squareOf));
  const others = older.filter((item) => !taken.has(squareOf(item)));
  return [...newer, ...others].sort((a, b) => squareOf(a) - squareOf(b));
}

/**
 * @template T
 * @param {T[]} items
 * @param {(item: T) => boolean} fits
 */
const split = (items, fits) => [items.filter(fits), items.filter((item) => !fits(item))];
