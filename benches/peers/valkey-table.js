const { randomUUID } = require('node:crypto');
const { readFileSync } = require('node:fs');
const { isWin } = require('./board');
const { ValkeyConnection } = require('./valkey-connection');

/** @typedef {InstanceType<typeof ValkeyConnection>} Connection */

const CONNECTIONS = 4;
const LIBRARY = readFileSync(`${__dirname}/valkey-server.lua`, 'utf8');
const SEATS = ['0', '1'];

/** @type {Connection[]} */
const connections = [];
/** @type {Promise<unknown> | undefined} */
let loading;
let [players, games, requests] = [0, 0, 0];

/** Two players on Valkey. Like those of `snakeladder bench`, they take the connections in turn. */
class ValkeyTable {
  /** @type {{ connection: Connection, token: string }[]} */
  #players = [];
  #ready;
  #game = '';
  #rolls = 0;
  #isOver = true;
  /** A roll is done once its reply and both players' messages have come. */
  #awaited = 0;
  /** @type {(value?: unknown) => void} */
  #onDone = () => {};

  /** @param {string} origin */
  constructor(origin) {
    while (connections.length < CONNECTIONS) connections.push(new ValkeyConnection(origin));
    loading ??= connections[0].call(['FUNCTION', 'LOAD', LIBRARY]);
    this.#players = SEATS.map(() => {
      const number = players++;
      return { connection: connections[number % CONNECTIONS], token: `player-${number}` };
    });
    const subscribing = this.#players.map((it) => it.connection.subscribe(it.token, this.#hear));
    this.#ready = Promise.all([loading, ...subscribing]);
  }

  async beginIfOver() {
    if (!this.#isOver) return;
    await this.#ready;
    this.#game = `game-${games++}`;
    this.#rolls = 0;
    this.#isOver = false;
    const [{ connection }, tokens] = [this.#players[0], this.#players.map(({ token }) => token)];
    await connection.call(['FCALL', 'create', '1', this.#game, randomUUID(), ...tokens]);
  }

  roll() {
    const [game, seat] = [this.#game, this.#rolls++ % 2];
    const { connection, token } = this.#players[seat];
    const words = ['FCALL', 'roll', '2', game, `${game}:log`, SEATS[seat], token, `${requests++}`];
    connection.send(words, this.#hear);
    this.#awaited = 1 + SEATS.length;
    return new Promise((done) => (this.#onDone = done));
  }

  /** The next round begins with new games, as the service's does. */
  rest() {
    this.#isOver = true;
  }

  /** @param {string} event */
  #hear = (event) => {
    if (--this.#awaited > 0) return;
    this.#isOver = isWin(event);
    this.#onDone();
  };
}

module.exports = { ValkeyTable };
