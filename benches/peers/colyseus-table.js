const { once } = require('node:events');
const { dial, onAll, post } = require('./wire');

// The first byte of a message.
const [JOIN, DATA, STATE, PATCH] = [10, 13, 14, 15];
const ROLL = Buffer.from([DATA, 0xa4, ...Buffer.from('roll')]);
const LEFT_ON_PURPOSE = 4000;

/** Two players on Colyseus. It ties a socket to a room, so each game opens two. */
class ColyseusTable {
  /** @type {import('ws').WebSocket[]} */
  #sockets = [];
  #rolls = 0;
  #isOver = true;
  #origin;

  /** @param {string} origin */
  constructor(origin) {
    this.#origin = origin;
  }

  async beginIfOver() {
    if (!this.#isOver) return;
    this.rest();
    this.#rolls = 0;
    this.#isOver = false;
    const roomId = await this.#seat('create/game');
    await this.#seat(`joinById/${roomId}`);
  }

  roll() {
    this.#sockets[this.#rolls++ % 2].send(ROLL);
    return onAll(this.#sockets, 'rolled');
  }

  /** Leaves the room, whose clock would tick through the other contenders' rounds. */
  rest() {
    for (const socket of this.#sockets.splice(0)) socket.close(LEFT_ON_PURPOSE);
    this.#isOver = true;
  }

  /** @param {string} how */
  async #seat(how) {
    const { roomId, processId, sessionId } = await post(`${this.#origin}/matchmake/${how}`, {});
    const socket = dial(`${this.#origin}/${processId}/${roomId}?sessionId=${sessionId}`);
    socket.on('message', (/** @type {Buffer} */ message) => {
      const kind = message[0];
      if (kind === PATCH) socket.emit('rolled');
      else if (kind === JOIN) socket.send(Buffer.from([JOIN]));
      else if (kind === STATE) socket.emit('seated');
      else if (kind === DATA) this.#isOver = true;
    });
    await once(socket, 'seated');
    this.#sockets.push(socket);
    return roomId;
  }
}

module.exports = { ColyseusTable };
