const { randomUUID } = require('node:crypto');
const { once } = require('node:events');
const { isWin } = require('./board');
const { dial, onAll } = require('./wire');

const NORMAL_CLOSURE = 1000;

let requests = 0;

/** Two players on workerd. A socket leads to one Durable Object, so each game opens two. */
class WorkerdTable {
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
    const game = randomUUID();
    this.#sockets = [0, 1].map((seat) => dial(`${this.#origin}/${game}/${seat}/${randomUUID()}`));
    await Promise.all(this.#sockets.map((socket) => once(socket, 'open')));
  }

  async roll() {
    this.#sockets[this.#rolls++ % 2].send(`${requests++}`);
    const [event] = await onAll(this.#sockets, 'message');
    this.#isOver = isWin(String(event));
  }

  rest() {
    for (const socket of this.#sockets.splice(0)) socket.close(NORMAL_CLOSURE);
    this.#isOver = true;
  }
}

module.exports = { WorkerdTable };
