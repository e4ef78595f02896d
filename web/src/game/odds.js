// Each player's chance of winning, kept up to date with one call at a time.

/** @import { Session } from './session.js' */
import { isRefusal } from '../api/connect.js';
import { sleep } from '../ui/dom.js';

/** Working out odds is heavy, so in a larger game they are shown only to those who ask. */
const MAX_PLAYERS_UNASKED = 4;
const INTERVAL_MS = 1000;

export class Odds {
  /** @type {Map<string, number>} */
  chances = new Map();
  isTooComplex = false;
  /** @type {boolean | undefined} */
  #choice;
  #sequence = 0;
  #isAsking = false;
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    session.subscribe(() => this.#refresh());
  }

  /** A quiz has none, since it turns on what each player knows. */
  get isAvailable() {
    const { isRunning, isFreePlay, questionCount, present } = this.#session.state;
    const hasWinner = present.some(({ place }) => place);
    return isRunning && !isFreePlay && !questionCount && !hasWinner && present.length > 1;
  }

  get isShown() {
    const isSmall = this.#session.state.present.length <= MAX_PLAYERS_UNASKED;
    return this.isAvailable && (this.#choice ?? isSmall);
  }

  toggle() {
    this.#choice = !this.isShown;
    this.#session.notify();
  }

  async #refresh() {
    const { state } = this.#session;
    const isFresh = this.#sequence === state.sequence;
    if (this.#isAsking || isFresh || !this.isShown || this.isTooComplex) return;
    this.#isAsking = true;
    this.#sequence = state.sequence;
    try {
      const { winProbabilities = {}, sequence } = await this.#session.read('GetOdds');
      // Odds from further on would give away a roll that is still being shown.
      if (sequence <= state.sequence) this.chances = new Map(Object.entries(winProbabilities));
    } catch (error) {
      this.chances = new Map();
      this.isTooComplex = isRefusal(error, 'TOO_COMPLEX');
    }
    this.#session.notify();
    await sleep(INTERVAL_MS);
    this.#isAsking = false;
    this.#refresh();
  }
}
