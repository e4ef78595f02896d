// Which question this device is to answer, and what became of its latest answer.

/** @import { AskedQuestion, PlayerState, Verdict } from '../api/types.js' */
/** @import { Session } from '../game/session.js' */
import { CallError, isRefusal, randomId } from '../api/connect.js';
import { advice } from '../api/refusals.js';
import { sleep } from '../ui/dom.js';
import { forget, load, save } from '../ui/storage.js';
import { toast } from '../ui/toast.js';

const KEY = 'answer';
const RETRY_MS = 2000;

/**
 * @typedef {{ playerId: string, question: AskedQuestion }} Asked
 *
 * @typedef {object} Attempt It is stored, so that a reload repeats the call and gets its verdict.
 * @property {string} gameId
 * @property {Asked} asked
 * @property {string} answer
 * @property {string} requestId
 * @property {number} latestRoll The attempt is shown until someone on this device rolls again.
 */

export class Answering {
  /** @type {Attempt | undefined} */
  attempt;
  /** @type {Verdict | undefined} */
  verdict;
  /** @type {Map<number | undefined, AskedQuestion | undefined>} By roll, from when it is sent for. */
  #questions = new Map();
  /** @type {Set<number | undefined>} The page may show these rolls as open for a moment more. */
  #answered = new Set();
  /** @type {Session} */
  #session;
  #signal;

  /**
   * @param {Session} session It is notified of every change here.
   * @param {AbortSignal} signal
   */
  constructor(session, signal) {
    this.#session = session;
    this.#signal = signal;
    /** @type {Attempt | undefined} */
    const stored = load(KEY);
    if (stored?.gameId === session.gameId && this.#isCurrent(stored)) this.#send(stored);
    session.subscribe(() => {
      if (this.attempt && !this.#isCurrent(this.attempt)) this.#drop();
      for (const player of this.#challenged()) this.#fetch(player);
    });
  }

  /**
   * The question that has waited longest.
   * @returns {Asked | undefined}
   */
  get next() {
    return this.#challenged().flatMap(({ player, latestRollNumber }) => {
      const question = this.#questions.get(latestRollNumber);
      return question && !question.judgedByHost ? { playerId: player.playerId, question } : [];
    })[0];
  }

  /**
   * Only the first answer counts.
   * @param {Asked} asked
   * @param {string} answer
   */
  answer(asked, answer) {
    if (this.attempt) return;
    const { gameId } = this.#session;
    const attempt = {
      gameId,
      asked,
      answer,
      requestId: randomId(),
      latestRoll: this.#latestRoll(),
    };
    save(KEY, attempt);
    this.#send(attempt);
    this.#session.notify();
  }

  dismiss() {
    this.#drop();
    this.#session.notify();
  }

  #drop() {
    if (load(KEY)?.requestId === this.attempt?.requestId) forget(KEY);
    this.attempt = this.verdict = undefined;
  }

  /** @param {Attempt} attempt */
  async #send(attempt) {
    const { asked, answer, requestId } = (this.attempt = attempt);
    const { playerId, question } = asked;
    const request = { playerId, rollNumber: question.rollNumber, answer, requestId };
    const token = this.#session.tokenFor(playerId);
    try {
      const verdict = await this.#insist(() =>
        this.#session.write('AnswerQuestion', request, token),
      );
      this.#answered.add(question.rollNumber);
      if (this.attempt === attempt) this.verdict = verdict;
    } catch (error) {
      if (this.#signal.aborted || this.attempt !== attempt) return;
      this.#drop();
      toast(advice(error));
    }
    this.#session.notify();
  }

  /** @param {PlayerState} challenged */
  async #fetch({ player: { playerId }, latestRollNumber }) {
    if (this.#questions.has(latestRollNumber)) return;
    this.#questions.set(latestRollNumber, undefined);
    try {
      const { question } = await this.#insist(() =>
        this.#session.read('GetQuestion', { playerId }),
      );
      this.#questions.set(question.rollNumber, question);
      this.#session.notify();
    } catch (error) {
      const isSettled = isRefusal(error, 'NO_CHALLENGE', 'GAME_FINISHED', 'PLAYER_NOT_FOUND');
      if (!isSettled && !this.#signal.aborted) toast(advice(error));
    }
  }

  /**
   * The player can do nothing else meanwhile, so a call is repeated however long the network is away.
   * @param {() => Promise<any>} call
   */
  async #insist(call) {
    for (;;) {
      try {
        return await call();
      } catch (error) {
        if (!(error instanceof CallError && error.isTransient)) throw error;
        if (error.isLongWait) toast(advice(error));
        await sleep(error.retryAfterMs + RETRY_MS);
        this.#signal.throwIfAborted();
      }
    }
  }

  /** The oldest first. */
  #challenged() {
    const { mine, state } = this.#session;
    return mine
      .filter((it) => state.isRunning && it.challenged && !this.#answered.has(it.latestRollNumber))
      .sort((a, b) => (a.latestRollNumber ?? 0) - (b.latestRollNumber ?? 0));
  }

  #latestRoll() {
    return Math.max(0, ...this.#session.mine.map((player) => player.latestRollNumber ?? 0));
  }

  /** @param {Attempt} attempt */
  #isCurrent({ asked, latestRoll }) {
    const { mine, state } = this.#session;
    const isHere = mine.some(({ player }) => player.playerId === asked.playerId);
    return state.isRunning && isHere && latestRoll === this.#latestRoll();
  }
}
