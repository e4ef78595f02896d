// Follows a game's events through sleep, lost networks and restarts of the server.

/** @import { Entry } from './types.js' */
import { backoffMs, CallError, stream } from './connect.js';
import { streamSlot } from './stream-slots.js';

const HEARTBEAT_S = 5;
/** A connection that died while a phone slept gives no error. It is only silent. */
const SILENCE_MS = 2.5 * HEARTBEAT_S * 1000;
const POLL_MS = { visible: 1000, hidden: 4000 };

/**
 * @typedef {object} Reader
 * @property {() => string | undefined} token
 * @property {(entry: Entry) => void} onEntry Gets each event once, in order.
 * @property {(isOnline: boolean) => void} onConnection
 * @property {(error: CallError, token?: string) => boolean} onRefusal Says whether to try again.
 */

export class Follower {
  #gameId;
  #reader;
  #sequence;
  /** @type {string | undefined} That event's time, by which the server notices a restored backup. */
  #time;
  #hasSlot;
  #attempt = new AbortController();

  /**
   * @param {string} gameId
   * @param {number} afterSequence
   * @param {Reader} reader
   * @param {AbortSignal} signal Stops it.
   */
  constructor(gameId, afterSequence, reader, signal) {
    this.#gameId = gameId;
    this.#sequence = afterSequence;
    this.#reader = reader;
    const reconnect = () => this.reconnect();
    this.#hasSlot = streamSlot(reconnect, signal);
    window.addEventListener('online', reconnect, { signal });
    signal.addEventListener('abort', reconnect);
    this.#run(signal);
  }

  /** Opens the stream again, with the reader's token as it now is. */
  reconnect() {
    this.#attempt.abort();
  }

  /**
   * Says that the game has reached `sequence`. If that event is slow to come, it is fetched.
   * @param {number} sequence
   */
  expect(sequence) {
    const fetchIfMissing = () => this.#sequence < sequence && this.reconnect();
    setTimeout(fetchIfMissing, this.#hasSlot() ? 1000 : 0);
  }

  /** @param {AbortSignal} signal */
  async #run(signal) {
    for (let failures = 0; !signal.aborted;) {
      const attempt = (this.#attempt = new AbortController());
      const token = this.#reader.token();
      const isLive = this.#hasSlot();
      const onAnswer = () => {
        failures = 0;
        this.#reader.onConnection(true);
      };
      let pauseMs = document.hidden ? POLL_MS.hidden : POLL_MS.visible;
      try {
        const isOver = await this.#read(token, isLive, attempt, onAnswer);
        if (isOver) return;
      } catch (error) {
        if (!(error instanceof CallError)) throw error;
        if (!error.isUnanswered && !this.#reader.onRefusal(error, token)) return;
        // One break is usual, as when a replica stops, and is not worth a warning.
        if (!attempt.signal.aborted && ++failures > 1) this.#reader.onConnection(false);
        pauseMs = backoffMs(failures, error);
      }
      await pause(pauseMs, attempt.signal);
    }
  }

  /**
   * Reads one stream to its end, and says whether the game is over.
   * @param {string | undefined} token
   * @param {boolean} isLive
   * @param {AbortController} attempt
   * @param {() => void} onAnswer
   */
  async #read(token, isLive, attempt, onAnswer) {
    const request = {
      gameId: this.#gameId,
      afterSequence: this.#sequence,
      afterTime: this.#time,
      heartbeat: `${HEARTBEAT_S}s`,
      untilLatest: !isLive,
      withText: true,
      withUpdate: true,
    };
    const onSilence = () => {
      this.#reader.onConnection(false);
      attempt.abort();
    };
    let watchdog = setTimeout(onSilence, SILENCE_MS);
    let isOver = isLive;
    try {
      const replies = stream('GameService/StreamEvents', request, token, attempt.signal);
      for await (const reply of replies) {
        clearTimeout(watchdog);
        watchdog = setTimeout(onSilence, SILENCE_MS);
        onAnswer();
        if (!reply.event) continue;
        this.#sequence = reply.event.sequence;
        this.#time = reply.event.time;
        isOver ||= 'gameFinished' in reply.event;
        this.#reader.onEntry(reply);
      }
      onAnswer();
      return isOver;
    } finally {
      clearTimeout(watchdog);
    }
  }
}

/**
 * @param {number} ms
 * @param {AbortSignal} signal Cuts it short.
 */
const pause = (ms, signal) =>
  new Promise((resume) => {
    setTimeout(resume, signal.aborted ? 0 : ms);
    signal.addEventListener('abort', resume);
  });
