// A Durable Object for each game. A player opens a WebSocket to /GAME/SEAT/TOKEN, and rolls by
// sending a request id. workerd holds back what an object sends until its writes are synced.

import board from './board.js';

export default {
  /**
   * @param {Request} request
   * @param {{ GAMES: DurableObjectNamespace }} env
   */
  fetch(request, env) {
    const [, game] = new URL(request.url).pathname.split('/');
    return env.GAMES.getByName(game).fetch(request);
  },
};

/** @typedef {{ request: string, face: number }} Roll */

export class Game {
  #sql;
  /** @type {WebSocket[]} */
  #sockets = [];
  #squares = [0, 0];
  /** @type {Map<string, string>} The event of each roll, by its seat and request id. */
  #events = new Map();

  /** @param {DurableObjectState} state */
  constructor(state) {
    this.#sql = state.storage.sql;
    const stored = this.#sql.exec(`
      CREATE TABLE IF NOT EXISTS seats (seat INTEGER PRIMARY KEY, token TEXT);
      CREATE TABLE IF NOT EXISTS rolls (number INTEGER PRIMARY KEY, request TEXT, face INTEGER);
      SELECT request, face FROM rolls ORDER BY number`);
    for (const roll of stored) this.#apply(/** @type {Roll} */ (roll));
  }

  /** @param {Request} request */
  fetch(request) {
    const [, , place, token] = new URL(request.url).pathname.split('/');
    const seat = Number(place);
    const holder = this.#sql.exec(
      'INSERT INTO seats VALUES (?, ?) ON CONFLICT DO UPDATE SET token = token RETURNING token',
      seat,
      token,
    );
    if (holder.one().token !== token) return new Response('the seat is taken', { status: 403 });

    const { 0: theirs, 1: ours } = new WebSocketPair();
    ours.accept();
    ours.addEventListener('message', ({ data }) => this.#roll(seat, `${seat}:${data}`));
    this.#sockets[seat] = ours;
    return new Response(null, { status: 101, webSocket: theirs });
  }

  /**
   * @param {number} seat
   * @param {string} request
   */
  #roll(seat, request) {
    const repeated = this.#events.get(request);
    if (repeated) return this.#sockets[seat].send(repeated);
    if (seat !== this.#events.size % 2 || this.#squares.includes(board.LAST_SQUARE)) {
      return this.#sockets[seat].send('it is not the turn of that seat');
    }
    const face = 1 + Math.floor(Math.random() * 6);
    this.#sql.exec('INSERT INTO rolls (request, face) VALUES (?, ?)', request, face);
    const event = this.#apply({ request, face });
    this.#sockets.forEach((socket) => socket.send(event));
  }

  /**
   * @param {Roll} roll
   * @returns {string} the event, which is "NUMBER FACE SQUARE"
   */
  #apply({ request, face }) {
    const seat = this.#events.size % 2;
    this.#squares[seat] = board.advance(this.#squares[seat], face);
    const event = `${this.#events.size + 1} ${face} ${this.#squares[seat]}`;
    this.#events.set(request, event);
    return event;
  }
}
