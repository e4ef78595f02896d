// One open game: who this browser is in it, and every call that it makes.

/** @import { CallError } from '../api/connect.js' */
/** @import { Entry, Game, Player, PlayerState } from '../api/types.js' */
/** @import { Link } from './links.js' */
/** @import { Pass } from './passes.js' */
import { call, isRefusal, randomId } from '../api/connect.js';
import { Follower } from '../api/follower.js';
import { addSeat, passFor, updatePass } from './passes.js';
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
  #pass;
  #isSpectator;

  /** @param {Link} link */
  constructor({ game: gameId, join, watch }) {
    this.gameId = gameId;
    // A link to watch shows no controls, even in the host's browser, since it may be on a projector.
    this.#isSpectator = Boolean(watch);
    /** @type {Pass} */
    this.#pass = watch ? { gameId, seats: [], watch } : passFor(gameId);
    if (join) this.remember((pass) => (pass.join = join));
  }

  /** @param {Link} link */
  static async open(link) {
    const session = new Session(link);
    /** @type {{ game: Game, instructions: string[] }} */
    const { game, instructions } = await session
      .read('GetGame', { withInstructions: true })
      .catch((error) => {
        if (!error.isTransient && session.pass.summary) session.remember((p) => delete p.summary);
        throw error;
      });
    session.state = new GameState(game);
    session.instructions = instructions;
    if (!game.result) session.remember((pass) => (pass.commitment ??= game.diceCommitment));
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

  /** The people who play on this device. */
  get mine() {
    return this.#pass.seats.flatMap(([id]) => this.state.player(id) ?? []);
  }

  /** @param {PlayerState} state */
  isMine(state) {
    return this.tokenFor(state.player.playerId) !== undefined;
  }

  /** @param {(pass: Pass) => void} change */
  remember(change) {
    if (this.#isSpectator) change(this.#pass);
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
   * @param {(error: CallError) => void} handlers.onLost The game can no longer be followed.
   * @param {AbortSignal} signal
   */
  follow({ onEntry, onConnection, onLost }, signal) {
    const onRefusal = (/** @type {CallError} */ error, /** @type {string=} */ token) => {
      const hasAnother = this.#dropIfVoid(error, token);
      if (!hasAnother) onLost(error);
      return hasAnother;
    };
    const reader = { token: () => this.#readToken(), onEntry, onConnection, onRefusal };
    const after = Math.max(0, this.state.sequence - HISTORY);
    this.#follower = new Follower(this.gameId, after, reader, signal);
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
      }
    }
  }

  /**
   * Changes the game as its host.
   * @param {string} method
   * @param {object} [fields]
   */
  async host(method, fields) {
    const request = { requestId: randomId(), ...fields };
    await this.shown(await this.write(method, request, this.#pass.host));
  }

  /**
   * The request's id names the moment in the game, not the tap. So a double tap, a second tab and
   * a retry after a reload are all one roll.
   * @param {string} playerId
   */
  async roll(playerId) {
    const { isFreePlay, sequence } = this.state;
    const latestRoll = this.state.player(playerId)?.latestRollNumber ?? 0;
    const request = isFreePlay
      ? { playerId, requestId: `roll-after-roll-${latestRoll}` }
      : { playerId, requestId: `roll-after-${sequence}`, expectedSequence: sequence };
    await this.shown(await this.write('RollDice', request, this.tokenFor(playerId)));
  }

  /**
   * The request is stored first, so that a reload can repeat it and get the same seat.
   * @param {Player} player
   * @param {string} requestId
   */
  async join(player, requestId = randomId()) {
    this.remember((pass) => (pass.joining = { player, requestId }));
    try {
      const token = this.#pass.host ?? this.#pass.join;
      const reply = await this.write('JoinGame', { player, requestId }, token);
      this.remember((pass) => {
        if (reply.seatToken) addSeat(pass, player.playerId, reply.seatToken);
        delete pass.joining;
      });
      await this.shown(reply);
    } catch (error) {
      const mayBeSeated = /** @type {CallError} */ (error).isTransient;
      if (!mayBeSeated) this.remember((pass) => delete pass.joining);
      throw error;
    } finally {
      this.notify();
    }
  }

  /**
   * @param {string} playerId
   * @param {number} count
   */
  async grantRolls(playerId, count) {
    const request = { playerId, count, requestId: randomId() };
    const { sequence } = await this.write('GrantRolls', request, this.#pass.host);
    this.#follower?.expect(sequence);
  }

  /** @param {string} playerId */
  async leave(playerId) {
    const token = this.#pass.host ?? this.tokenFor(playerId);
    await this.shown(await this.write('LeaveGame', { playerId, requestId: randomId() }, token));
  }

  /**
   * @param {'JOIN' | 'WATCH' | 'ROLL' | 'HOST'} access
   * @param {string} [playerId]
   * @returns {Promise<string>}
   */
  async issueToken(access, playerId) {
    const request = { access: `ACCESS_${access}`, playerId };
    return (await this.write('IssueGameToken', request, this.#pass.host)).token;
  }

  /** @param {'JOIN' | 'WATCH'} access */
  revokeTokens(access) {
    return this.write('RevokeGameTokens', { access: `ACCESS_${access}` }, this.#pass.host);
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
      return await call(`GameService/${method}`, { gameId: this.gameId, ...fields }, token);
    } catch (error) {
      this.#dropIfVoid(error, token);
      if (isRefusal(error, 'SEQUENCE_MISMATCH')) this.#follower?.expect(this.state.sequence + 1);
      throw error;
    }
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

  /** @param {Pass} pass */
  #adopt(pass) {
    this.#pass = { ...pass, seats: pass.seats.filter(([, token]) => !this.#void.has(token)) };
    for (const kind of /** @type {const} */ (['host', 'join', 'watch'])) {
      if (this.#void.has(pass[kind])) delete this.#pass[kind];
    }
  }

  /**
   * The token of a player who is on this device.
   * @param {string} playerId
   */
  tokenFor(playerId) {
    return this.#pass.seats.find(([id]) => id === playerId)?.[1];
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
    this.#adopt(this.#pass);
    this.notify();
    return this.#readToken() !== undefined;
  }
}
