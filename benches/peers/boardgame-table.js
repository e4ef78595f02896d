const { once } = require('node:events');
const { dial, onAll, post } = require('./wire');

// How socket.io's packets begin.
const [OPEN, PING, PONG, CONNECT, EVENT] = ['0', '2', '3', '40/game,', '42/game,'];
const [SYNC, UPDATE] = [`${EVENT}["sync"`, `${EVENT}["update"`];
const SEATS = ['0', '1'];

/** Two players on boardgame.io. They keep their sockets from game to game, to spare the server. */
class BoardgameTable {
  /** @type {import('ws').WebSocket[]} */
  #sockets = [];
  /** @type {string[]} */
  #credentials = [];
  #matchID = '';
  #rolls = 0;
  #isOver = true;
  #origin;

  /** @param {string} origin */
  constructor(origin) {
    this.#origin = origin;
  }

  async beginIfOver() {
    if (!this.#isOver) return;
    while (this.#sockets.length < SEATS.length) this.#sockets.push(await this.#connect());
    const lobby = `${this.#origin}/games/game`;
    const { matchID } = await post(`${lobby}/create`, { numPlayers: SEATS.length });
    for (const [seat, playerID] of SEATS.entries()) {
      const joined = await post(`${lobby}/${matchID}/join`, { playerID, playerName: playerID });
      this.#credentials[seat] = joined.playerCredentials;
    }
    for (const [seat, playerID] of SEATS.entries()) {
      this.#send(seat, ['sync', matchID, playerID, this.#credentials[seat], SEATS.length]);
    }
    await onAll(this.#sockets, 'synced');
    this.#matchID = matchID;
    this.#rolls = 0;
    this.#isOver = false;
  }

  async roll() {
    const seat = this.#rolls % 2;
    const [playerID, credentials] = [SEATS[seat], this.#credentials[seat]];
    const move = { type: 'MAKE_MOVE', payload: { type: 'roll', args: [], playerID, credentials } };
    this.#send(seat, ['update', move, this.#rolls++, this.#matchID, playerID]);
    const [update] = await onAll(this.#sockets, 'rolled');
    this.#isOver = String(update).includes('"winner"');
  }

  /** A game that waits costs the server nothing, so it goes on in the next round. */
  rest() {}

  /**
   * @param {number} seat
   * @param {unknown[]} event
   */
  #send(seat, event) {
    this.#sockets[seat].send(EVENT + JSON.stringify(event));
  }

  async #connect() {
    const socket = dial(`${this.#origin}/socket.io/?EIO=4&transport=websocket`);
    socket.on('message', (message) => {
      const packet = message.toString();
      if (packet.startsWith(UPDATE)) socket.emit('rolled', packet);
      else if (packet.startsWith(SYNC)) socket.emit('synced');
      else if (packet.startsWith(CONNECT)) socket.emit('connected');
      else if (packet.startsWith(OPEN)) socket.send(CONNECT);
      else if (packet === PING) socket.send(PONG);
    });
    await once(socket, 'connected');
    return socket;
  }
}

module.exports = { BoardgameTable };
