// A game as the page shows it: the server's snapshot, with each later event's update copied into it.
// Nothing here knows a rule.

/** @import { Entry, Game, GameEvent, PlayerState, Turn } from '../api/types.js' */

const LONGEST_SITTING_MS = 6 * 3_600_000;

export class GameState {
  /** @type {Map<string, number>} */
  #seats = new Map();
  #latestByPerson;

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
    /** When the server will act by itself, if it ever will. */
    this.deadline = Date.parse(game.deadline ?? '');
    /** When the bell will ring, if it ever will. */
    this.endTime = Date.parse(game.endTime ?? '');
    this.questionCount = game.questionCount ?? 0;
    this.players = game.players ?? [];
    this.#latestByPerson = game.sequence;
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
    return isOpen && this.present.length < this.settings.seats;
  }

  /** Whether it is a race that each player runs in their own time, as for homework. */
  get isSelfPaced() {
    return this.isFreePlay && this.endTime - Date.parse(this.createTime) > LONGEST_SITTING_MS;
  }

  /** The players who have not left. No others are ever shown. */
  get present() {
    return this.players.filter(({ left }) => !left);
  }

  /** A race goes on even then, since a latecomer may yet join it. */
  get hasEveryoneFinished() {
    return this.present.length > 0 && !this.players.some(isPlaying);
  }

  /** The sequence of the latest event that is not known to be a bot's roll. */
  get latestByPerson() {
    return this.#latestByPerson;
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

  /**
   * Which piece a player has, from 0. A replica of an earlier release does not say.
   * @param {PlayerState} state
   */
  lookOf({ piece, player }) {
    return piece ? piece - 1 : this.seatOf(player.playerId);
  }

  /** @param {number | undefined} square */
  noteOn(square) {
    return this.settings.board.notes?.find((note) => note.square === square);
  }

  /** The players who have not left, with the leader first. */
  standings() {
    const rank = (/** @type {PlayerState} */ state) =>
      state.place ?? this.players.length + 1e5 - (state.rankingSquare ?? 0);
    return this.present.sort((a, b) => rank(a) - rank(b));
  }

  /**
   * Takes in the next event, unless the snapshot includes it.
   * @param {Entry} entry
   */
  apply({ event, update }) {
    if (event.sequence <= this.sequence || !update) return;
    const { playerJoined, gameStarted, diceRolled, gameFinished } = event;
    if (update.removedSeat) this.players.splice(update.removedSeat - 1, 1);
    if (playerJoined) this.players.push({ player: playerJoined.player });
    if (gameStarted)
      this.players = gameStarted.turnOrder?.flatMap((id) => this.player(id) ?? []) ?? [];
    if (update.removedSeat || playerJoined || gameStarted) this.#index();
    if (gameFinished) this.result = { ...gameFinished.result, tied: update.tied };
    for (const [seat, state] of Object.entries(update.players ?? {})) {
      const index = Number(seat) - 1;
      this.players[index] = { ...state, player: this.players[index].player };
    }
    this.sequence = event.sequence;
    this.stage = update.state;
    this.currentId = this.players[(update.currentSeat ?? 0) - 1]?.player.playerId;
    this.deadline = Date.parse(update.deadline ?? '');
    if (update.endTime) this.endTime = Date.parse(update.endTime);
    if (!this.player(diceRolled?.playerId)?.player.bot) this.#latestByPerson = event.sequence;
  }

  /** @param {Game} game A later snapshot. */
  adopt(game) {
    Object.assign(this, new GameState(game));
    this.#latestByPerson = game.sequence;
    this.#index();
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

/**
 * The ids of the players whom an event is about. Whoever acted comes first.
 * @param {GameEvent} event
 */
export function playersIn(event) {
  const turn = turnOf(event);
  const ids = [
    turn?.playerId,
    event.playerJoined?.player.playerId,
    event.rollsGranted?.playerId,
    event.rollUndone?.nextPlayerId,
    ...(turn?.steps ?? []).map(({ playerId }) => playerId),
  ];
  return ids.filter((id) => id !== undefined);
}

/** @param {PlayerState} state */
export const isPlaying = (state) => !state.left && !state.place;
