// The steps that Undo goes back through. They belong to one tab, and the latest outlast a reload.

/** @import { Contents } from './contents.js' */

const MAX_STEPS = 100;
const MAX_STORED_STEPS = 20;

export class History {
  #key;
  /** @type {Contents[]} */
  #steps = [];
  /** @type {string | undefined} */
  #typing;

  /** @param {string} boardId */
  constructor(boardId) {
    this.#key = `snakeladder:undo:${boardId}`;
    try {
      this.#steps = JSON.parse(sessionStorage.getItem(this.#key) ?? '[]');
    } catch {
      // This browser stores nothing.
    }
  }

  get isEmpty() {
    return this.#steps.length === 0;
  }

  /**
   * @param {Contents} contents As they were before a change.
   * @param {string} [typing] Changes in a row that are typed in one place are undone together.
   */
  push({ board, spare, deck }, typing) {
    if (typing && typing === this.#typing) return;
    this.#typing = typing;
    this.#steps = [...this.#steps, { board, spare, deck }].slice(-MAX_STEPS);
    this.#store();
  }

  pop() {
    const step = this.#steps.pop();
    this.#typing = undefined;
    this.#store();
    return step;
  }

  #store() {
    try {
      // If the steps do not fit, older ones must not be left in their place.
      sessionStorage.removeItem(this.#key);
      sessionStorage.setItem(this.#key, JSON.stringify(this.#steps.slice(-MAX_STORED_STEPS)));
    } catch {
      // Undo then lasts until a reload.
    }
  }
}
