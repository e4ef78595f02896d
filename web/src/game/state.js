// A game as the page shows it: the server's snapshot, with each later event copied into it.
// Nothing here decides a move. The events say where every piece went.

/** @import { Game, GameEvent, PlayerState, Step, Turn } from '../api/types.js' */

export class GameState {
  /** @type {Map<string, number>} */
  #seats = new Map();
  /** @type {Map<string, { sequence: number, rollNumber: number }>} Each player's latest roll. */
  latestRolls = new Map();
  /** @type {Set<string>} The players who have thrown in this turn, and throw again. */
  rollingAgain = new Set();

  /** @param {Game} game */
  constructor(game) {
    this.settings = game.settings;
    this.createTime = game.createTime;
    this.commitment = game.diceCommitment;
    this.isImported = game.imported ?? false;
    this.sequence = game.sequence;
    this.stage = game.state;
    this.result = game.result;
    this.currentId = game.currentPlayerId;
    /** When the current player's time runs out, if turns have a clock. */
    this.deadline = Date.parse(game.deadline ?? '');
    this.players = game.players ?? [];
    this.#index();
  }

  get isLobby() {
    return this.stage === 'GAME_STATE_WAITING';
  }

  get isRunning() {
    return this.stage === 'GAME_STATE_RUNNING';
  }

  get isFreePlay() {
    return this.settings.rules.freePlay ?? false;
  }

  get isJoinable() {
    const isOpen = this.isLobby || (this.isRunning && this.isFreePlay);
    return isOpen && this.players.length < this.settings.seats;
  }

  get current() {
    return this.player(this.currentId);
  }

  /** @param {string} id */
  seatOf(id) {
    return this.#seats.get(id) ?? -1;
  }

  /**
   * @param {string | undefined} id
   * @returns {PlayerState | undefined}
   */
  player(id) {
    return this.players[this.seatOf(id ?? '')];
  }

  /** @param {number | undefined} square */
  noteOn(square) {
    return this.settings.board.notes?.find((note) => note.square === square);
  }

  /** The players, with the leader first. */
  standings() {
    const rank = (/** @type {PlayerState} */ state) =>
      state.place ?? this.players.length + (state.left ? 1e6 : 1e5 - (state.square ?? 0));
    return [...this.players].sort((a, b) => rank(a) - rank(b));
  }

  /**
   * Takes in the next event. One that the snapshot already includes changes no position.
   * @param {GameEvent} event
   */
  apply(event) {
    if (event.sequence > this.sequence) {
      this.#change(event);
      this.sequence = event.sequence;
    }
    const { sequence, diceRolled: roll, challengeResolved, turnSkipped } = event;
    if (roll) this.latestRolls.set(roll.playerId, { sequence, rollNumber: roll.rollNumber });
    const turn = roll ?? challengeResolved ?? turnSkipped;
    if (turn) this.rollingAgain[turn.rollsAgain ? 'add' : 'delete'](turn.playerId);
    if (event.rollUndone) this.rollingAgain.clear();
  }

  /** @param {GameEvent} event */
  #change(event) {
    const turn = turnOf(event);
    const actor = this.player(turn?.playerId ?? event.rollsGranted?.playerId);
    if (event.playerJoined) {
      const { player } = event.playerJoined;
      this.#seats.set(player.playerId, this.players.length);
      this.players.push({ player, square: this.settings.rules.startSquare });
    } else if (event.playerLeft && this.isLobby) {
      this.players = this.players.filter((state) => state !== actor);
      this.#index();
    } else if (event.gameStarted) {
      this.stage = 'GAME_STATE_RUNNING';
      if (!this.isFreePlay) this.#passTurn(event.gameStarted.turnOrder?.[0], event);
    } else if (event.rollUndone) {
      this.players = event.rollUndone.players;
      this.#passTurn(event.rollUndone.nextPlayerId, event);
    } else if (event.rollsGranted && actor) {
      actor.rollsInHand = (actor.rollsInHand ?? 0) + event.rollsGranted.count;
    } else if (event.gameFinished) {
      this.stage = 'GAME_STATE_FINISHED';
      this.currentId = undefined;
      this.result = event.gameFinished.result;
      const places = new Map(this.result.ranking?.map((id, index) => [id, index + 1]));
      for (const state of this.players) state.place = places.get(state.player.playerId);
    } else if (turn && actor) {
      const isNewTurn = event.diceRolled && !this.rollingAgain.has(turn.playerId);
      if (isNewTurn && actor.rollsInHand) actor.rollsInHand--;
      actor.challenged = false;
      actor.left = Boolean(event.playerLeft);
      turn.steps?.forEach((step) => this.#take(step));
      const isSameTurn = event.playerLeft && turn.nextPlayerId === this.currentId;
      if (!isSameTurn) this.#passTurn(turn.nextPlayerId, event);
    }
  }

  /** @param {Step} step */
  #take({ kind, playerId, toSquare }) {
    const state = this.player(playerId);
    if (!state) return;
    state.square = toSquare;
    if (kind === 'STEP_KIND_SHIELD_GAINED') state.shield = true;
    if (kind === 'STEP_KIND_SHIELD_USED') state.shield = false;
    if (kind === 'STEP_KIND_MISS_TURN') state.missesTurn = true;
    if (kind === 'STEP_KIND_TURN_MISSED') state.missesTurn = false;
    if (kind === 'STEP_KIND_CHALLENGE') state.challenged = true;
    if (kind === 'STEP_KIND_FINISH') state.place = this.players.filter((s) => s.place).length + 1;
  }

  /**
   * @param {string | undefined} id
   * @param {GameEvent} event
   */
  #passTurn(id, event) {
    this.currentId = id;
    const seconds = parseFloat(this.settings.clock?.turnTimeout ?? '');
    this.deadline = Date.parse(event.time) + seconds * 1000;
  }

  #index() {
    this.#seats = new Map(this.players.map((state, seat) => [state.player.playerId, seat]));
  }
}

/**
 * @param {GameEvent} event
 * @returns {Turn | undefined}
 */
export const turnOf = (event) =>
  event.diceRolled ?? event.challengeResolved ?? event.turnSkipped ?? event.playerLeft;

/** @param {PlayerState} state */
export const isPlaying = (state) => !state.left && !state.place;
