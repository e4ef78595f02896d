// One open game: who this browser is in it, and the token that each call takes.

/** @import { CallError } from '../api/connect.js' */
/** @import { Entry, Game, PlayerState } from '../api/types.js' */
/** @import { Link } from './links.js' */
/** @import { Pass } from './passes.js' */
import { call, isRefusal, randomId } from '../api/connect.js';
import { Follower } from '../api/follower.js';
import { Problem } from '../api/refusals.js';
import { t } from '../ui/messages.js';
import { onPassesChange, passFor, updatePass } from './passes.js';
import { GameState } from './state.js';

/** How many past events are read, to fill the log. */
const HISTORY = 200;

export class Session {
  /** @type {GameState} Set by `open`. */
  state = /** @type {any} */ (undefined);
  /** @type {string[]} The game's rules, in the server's words. */
  instructions = [];
  /** @type {Follower | undefined} */
  #follower;
  /** @type {Set<() => void>} */
  #listeners = new Set();
  /** @type {Set<string | undefined>} */
  #void = new Set();
  /** @type {Pass} As it is stored, with the tokens that have been refused. */
  #stored;
  /** @type {Pass} */
  #pass;

  /**
   * @param {Link} link
   * @param {AbortSignal} [signal] Aborted when the person leaves the game's page.
   */
  constructor(link, signal = new AbortController().signal) {
    const { game: gameId, watch } = link;
    this.gameId = gameId;
    this.link = link;
    this.signal = signal;
    // A link to watch shows no controls, even in the host's browser, since it may be on a projector.
    this.#pass = this.#stored = watch ? { gameId, seats: [], watch } : passFor(gameId);
  }

  /**
   * @param {Link} link
   * @param {AbortSignal} [signal]
   */
  static async open(link, signal) {
    const session = new Session(link, signal);
    /** @type {{ game: Game, instructions: string[] }} */
    const { game, instructions } = await session
      .read('GetGame', { withInstructions: true })
      .catch((error) => Promise.reject(session.#explain(error)));
    session.state = new GameState(game);
    session.instructions = instructions;
    if (!game.result) session.remember((pass) => (pass.commitment ??= game.diceCommitment));
    const adopt = () => {
      session.#adopt(passFor(link.game));
      session.notify();
    };
    if (!link.watch) onPassesChange(adopt, session.signal);
    return session;
  }

  get pass() {
    return this.#pass;
  }

  get isHost() {
    return Boolean(this.#pass.host);
  }

  get mayJoin() {
    return this.state.isJoinable && Boolean(this.#pass.host ?? this.#pass.join);
  }

  /** The people who play on this device. Those who have left are not among them. */
  get mine() {
    return this.#pass.seats.flatMap(([id]) => this.state.player(id) ?? []).filter((p) => !p.left);
  }

  /** @param {PlayerState} state */
  isMine({ player, left }) {
    return !left && this.tokenFor(player.playerId) !== undefined;
  }

  /** Why whoever played on this device no longer does. */
  get absence() {
    const [playerId, token] = this.#stored.seats.at(-1) ?? [];
    const player = this.state.player(playerId);
    if (this.mine.length || !(player?.left || this.#void.has(token))) return undefined;
    if (player && !player.left) return 'moved';
    return this.#pass.hasLeft ? 'left' : 'removed';
  }

  /**
   * The token of a player who is on this device.
   * @param {string} playerId
   */
  tokenFor(playerId) {
    return this.#pass.seats.find(([id]) => id === playerId)?.[1];
  }

  /** @param {(pass: Pass) => void} change */
  remember(change) {
    if (this.link.watch) change(this.#pass);
    else this.#adopt(updatePass(this.gameId, change));
  }

  /**
   * Calls `listener` now, and whenever the game or this browser's part in it changes.
   * @param {() => void} listener
   */
  subscribe(listener) {
    this.#listeners.add(listener);
    listener();
  }

  notify() {
    for (const listener of this.#listeners) listener();
  }

  /**
   * @param {object} handlers
   * @param {(entry: Entry) => void} handlers.onEntry
   * @param {(isOnline: boolean) => void} handlers.onConnection
   * @param {(error: unknown) => void} handlers.onLost The game can no longer be followed.
   * @param {AbortSignal} signal
   */
  follow({ onEntry, onConnection, onLost }, signal) {
    const onRefusal = (/** @type {CallError} */ error, /** @type {string=} */ token) => {
      const hasAnother = this.#dropIfVoid(error, token);
      // Only the events that were missed tell a removal from a move, so they are shown first.
      if (hasAnother) this.#catchUp();
      else onLost(this.#explain(error));
      return hasAnother;
    };
    const reader = { token: () => this.#readToken(), onEntry, onConnection, onRefusal };
    const after = Math.max(0, this.state.sequence - HISTORY);
    this.#follower = new Follower(this.gameId, after, reader, signal);
  }

  /** Follows the game with the best token that this browser now has. */
  reconnect() {
    this.#follower?.reconnect();
  }

  /**
   * Brings the state up to an event. One that was written by a replica of an earlier release comes
   * with no update, and then the whole game is read again.
   * @param {Entry} entry
   */
  async take(entry) {
    this.state.apply(entry);
    if (this.state.sequence >= entry.event.sequence) return;
    await this.read('GetGame').then(
      ({ game }) => this.state.adopt(game),
      () => location.reload(),
    );
  }

  /**
   * Makes a call that any of the game's tokens may make.
   * @param {string} method
   * @param {object} [fields]
   * @returns {Promise<any>}
   */
  async read(method, fields) {
    for (;;) {
      const token = this.#readToken();
      try {
        return await call(`GameService/${method}`, { gameId: this.gameId, ...fields }, token);
      } catch (error) {
        if (!this.#dropIfVoid(error, token)) throw error;
        this.notify();
      }
    }
  }

  /** @param {string} playerId */
  async leave(playerId) {
    const token = this.#pass.host ?? this.tokenFor(playerId);
    if (this.tokenFor(playerId)) this.remember((pass) => (pass.hasLeft = true));
    await this.shown(await this.write('LeaveGame', { playerId, requestId: randomId() }, token));
  }

  /**
   * Makes a call on this game with one of this browser's tokens.
   * @param {string} method
   * @param {object} fields
   * @param {string | undefined} token
   * @returns {Promise<any>}
   */
  async write(method, fields, token) {
    try {
      const reply = await call(`GameService/${method}`, { gameId: this.gameId, ...fields }, token);
      if (reply.sequence) this.#follower?.expect(reply.sequence);
      return reply;
    } catch (error) {
      const isSeat = this.#pass.seats.some(([, held]) => held === token);
      if (this.#dropIfVoid(error, token)) this.notify();
      if (isSeat && this.#void.has(token)) throw new Problem(t('seats-gone'));
      if (isRefusal(error, 'SEQUENCE_MISMATCH')) this.#follower?.expect(this.state.sequence + 1);
      throw error;
    }
  }

  /**
   * Makes a call that a host's token allows only in a guest's game.
   * @param {'PlayAgain' | 'DeleteGame'} method
   */
  writeAsOwner(method) {
    return this.write(method, {}, this.#pass.host).catch((error) => {
      if (!isRefusal(error, 'NOT_ALLOWED')) throw error;
      // On a server with no keys, a call with no credential has a key's rights.
      return this.write(method, {}, '').catch((second) =>
        Promise.reject(isRefusal(second, 'BAD_CREDENTIALS') ? error : second),
      );
    });
  }

  /**
   * Waits until the page shows what a call did, so that its button cannot act on the old position.
   * @param {{ sequence?: number, game?: Game }} reply
   */
  shown(reply) {
    const sequence = reply.sequence ?? reply.game?.sequence ?? 0;
    this.#follower?.expect(sequence);
    return new Promise((resolve) => {
      const check = () => this.state.sequence >= sequence && resolve(this.#listeners.delete(check));
      this.subscribe(check);
    });
  }

  async #catchUp() {
    await this.shown(await this.read('GetGame').catch(() => ({})));
    this.notify();
  }

  /** @param {unknown} error */
  #explain(error) {
    const hadSeat = this.#stored.seats.length > 0 && !this.#stored.host;
    return hadSeat && isRefusal(error, 'BAD_CREDENTIALS') ? new Problem(t('seats-lost')) : error;
  }

  /** @param {Pass} pass */
  #adopt(pass) {
    this.#stored = pass;
    this.#pass = { ...pass, seats: pass.seats.filter(([, token]) => !this.#void.has(token)) };
    for (const kind of /** @type {const} */ (['host', 'join', 'watch'])) {
      if (this.#void.has(pass[kind])) delete this.#pass[kind];
    }
  }

  #readToken() {
    const { host, seats, join, watch } = this.#pass;
    return host ?? seats[0]?.[1] ?? join ?? watch;
  }

  /**
   * Sets aside a token that the server has refused, and says whether there is another to try. It
   * stays in storage, since the server may only have been started on the wrong store.
   * @param {unknown} error
   * @param {string | undefined} token
   */
  #dropIfVoid(error, token) {
    if (!token || !isRefusal(error, 'BAD_CREDENTIALS')) return false;
    this.#void.add(token);
    this.#adopt(this.#stored);
    return this.#readToken() !== undefined;
  }
}
