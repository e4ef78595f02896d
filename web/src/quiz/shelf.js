// The decks that this browser keeps, and the one that is open. Each has a key of its own, so no tab
// can overwrite a deck that it does not show.

/** @import { Deck, Question } from '../api/types.js' */
import { randomId } from '../api/connect.js';
import { forget, keys, load, save } from '../ui/storage.js';
import { freeName } from '../ui/words.js';

const PREFIX = 'deck:';

/** @typedef {{ id: string, name: string, deck: Deck, savedAt?: number }} OwnDeck */

export class Shelf {
  /** @type {OwnDeck | undefined} */
  own;
  /** False if the browser refused to store the latest change. */
  isStored = true;
  /** @type {(() => void)[]} */
  #listeners = [];

  /**
   * @param {string} id Default: the deck that was changed last.
   * @param {AbortSignal} signal
   */
  constructor(id, signal) {
    this.open(id);
    const catchUp = (/** @type {StorageEvent} */ { key }) =>
      key?.includes(PREFIX) && this.open(this.own?.id ?? '');
    addEventListener('storage', catchUp, { signal });
  }

  /**
   * The latest first.
   * @returns {OwnDeck[]}
   */
  get all() {
    const decks = keys().flatMap((key) => (key.startsWith(PREFIX) && load(key)) || []);
    return decks.sort((a, b) => b.savedAt - a.savedAt);
  }

  /** @returns {Deck} */
  get deck() {
    return this.own?.deck ?? { questions: [] };
  }

  /** @param {() => void} listener Called now, and after every change. */
  subscribe(listener) {
    this.#listeners.push(listener);
    listener();
  }

  /** @param {string} id */
  open(id) {
    this.own = load(PREFIX + id) ?? this.all[0];
    this.#notify();
  }

  /**
   * Goes on to a new deck, and leaves this one as it is.
   * @param {Deck} deck
   * @param {string} name
   */
  add(deck, name) {
    this.own = { id: randomId(), name: freeName(name, this.all), deck };
    this.store({});
  }

  /** @param {Partial<OwnDeck>} change */
  store(change) {
    if (!this.own) return;
    this.own = { ...this.own, ...change, savedAt: Date.now() };
    this.isStored = save(PREFIX + this.own.id, this.own);
    this.#notify();
  }

  /**
   * Puts questions in the place of one, or at the end. That one is found by what it says, since
   * another tab may have moved it.
   * @param {Question | undefined} old
   * @param {...Question} replacements
   */
  replace(old, ...replacements) {
    const { questions } = this.deck;
    const isOld = (/** @type {Question} */ it) => JSON.stringify(it) === JSON.stringify(old);
    const index = questions.findIndex(isOld);
    const changed = questions.toSpliced(index < 0 ? questions.length : index, 1, ...replacements);
    this.store({ deck: { ...this.deck, questions: changed } });
  }

  delete() {
    forget(PREFIX + this.own?.id);
    this.open('');
  }

  #notify() {
    for (const listener of this.#listeners) listener();
  }
}
