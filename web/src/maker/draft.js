// The board that is being made. Every change is kept in the browser, and can be undone.

/** @import { Board, Question } from '../api/types.js' */
/** @import { OwnBoard } from '../game/own-boards.js' */
/** @import { Contents, SquareContent } from './contents.js' */
import { randomId } from '../api/connect.js';
import { QUICK } from '../game/boards.js';
import { deleteOwnBoard, ownBoard, ownBoards, saveOwnBoard } from '../game/own-boards.js';
import { t } from '../ui/messages.js';
import { freeName } from '../ui/words.js';
import { contentOf, edited, resized, withAnswer } from './contents.js';
import { History } from './history.js';

export class Draft {
  /** @type {OwnBoard} */
  own;
  /** False if the browser refused to store the latest change. */
  isStored = true;
  #history;
  /** @type {(() => void)[]} */
  #listeners = [];

  /**
   * @param {string} id Default: the board that was changed last.
   * @param {AbortSignal} signal
   */
  constructor(id, signal) {
    this.own = findBoard(id);
    this.#history = new History(this.own.id);
    addEventListener('storage', () => this.#catchUp() && this.#notify(), { signal });
  }

  get board() {
    return this.own.board;
  }

  get canUndo() {
    return !this.#history.isEmpty;
  }

  /** @param {() => void} listener Called now, and after every change. */
  subscribe(listener) {
    this.#listeners.push(listener);
    listener();
  }

  /** @param {string} id */
  open(id) {
    this.#show(findBoard(id));
  }

  /**
   * Goes on to a new board, and leaves this one as it is.
   * @param {Contents} contents
   * @param {string} [name]
   */
  add(contents, name) {
    this.#show(newBoard(contents, name));
    this.store();
  }

  delete() {
    deleteOwnBoard(this.own.id);
    this.open('');
  }

  /** @param {Partial<OwnBoard>} [change] */
  store(change) {
    this.#catchUp();
    this.own = { ...this.own, ...change };
    this.isStored = saveOwnBoard(this.own);
    this.#notify();
  }

  /** @param {Contents} contents */
  replace({ board, deck }) {
    this.#change(() => ({ board: withoutPreset(board), spare: undefined, deck }));
  }

  /**
   * @param {number} square
   * @param {SquareContent} change
   */
  edit(square, change) {
    const typing = change.text === undefined ? undefined : `note ${square}`;
    this.#change((before) => {
      const board = edited(before.board, square, change);
      // An answer goes with its question, or it would be taken for that of the next one.
      const isQuestion = contentOf(board, square).challenge;
      return { board, deck: isQuestion ? before.deck : withAnswer(before.deck, square) };
    }, typing);
  }

  /**
   * @param {number} square
   * @param {Question} [question] With none, the host is the judge.
   */
  setAnswer(square, question) {
    this.#change(({ board, deck }) => ({
      board: question ? edited(board, square, { text: question.text }) : board,
      deck: withAnswer(deck, square, question),
    }));
  }

  /** @param {number} squares */
  resize(squares) {
    this.#change((contents) => resized(contents, squares));
  }

  /**
   * Takes the size and the jumps of a generated board. No older jump may come back among them.
   * @param {Board} generated
   */
  lay({ squares, columns, jumps }) {
    this.#change(({ board, spare }) => ({
      board: { ...board, squares, columns, jumps },
      spare: spare && { ...spare, jumps: [] },
    }));
  }

  undo() {
    this.#catchUp();
    const step = this.#history.pop();
    if (step) this.store({ board: step.board, spare: step.spare, deck: step.deck });
  }

  /**
   * @param {(contents: Contents) => Contents} change
   * @param {string} [typing]
   */
  #change(change, typing) {
    this.#catchUp();
    this.#history.push(this.own, typing);
    this.store(change(this.own));
  }

  /** Takes over what another tab has done to this board, and says whether there was anything. */
  #catchUp() {
    const stored = ownBoard(this.own.id);
    /** @type {(field: keyof OwnBoard) => boolean} */
    const differs = (field) => JSON.stringify(stored?.[field]) !== JSON.stringify(this.own[field]);
    const isEdited = differs('board') || differs('deck');
    if (!stored || !(isEdited || differs('name') || differs('title'))) return false;
    if (isEdited) this.#history.push(this.own);
    this.own = stored;
    return true;
  }

  /** @param {OwnBoard} own */
  #show(own) {
    this.own = own;
    this.#history = new History(own.id);
    this.#notify();
  }

  #notify() {
    for (const listener of this.#listeners) listener();
  }
}

/** @param {string} id */
const findBoard = (id) => ownBoard(id) ?? ownBoards()[0] ?? newBoard({ board: QUICK });

/**
 * @param {Contents} contents
 * @returns {OwnBoard}
 */
const newBoard = ({ board, deck }, name = t('maker-default-name')) => ({
  id: randomId(),
  name: freeName(name, ownBoards()),
  board: withoutPreset(board),
  deck,
});

/**
 * A preset's name would bind the board to that preset's jumps.
 * @param {Board} board
 */
const withoutPreset = (board) => ({ ...board, preset: undefined });
