// node drive.js boardgame|colyseus|valkey|workerd PORT
//
// Does for a peer what `snakeladder bench` does for the service: plays whole games, and times each
// roll until both players have it. A round is three lines of input:
//
//   play GAMES   prints "playing" once every game is under way
//   count        ends the warm-up
//   rest         prints the figures as JSON, once the last rolls are in

const { createInterface } = require('node:readline');
const { BoardgameTable } = require('./boardgame-table');
const { ColyseusTable } = require('./colyseus-table');
const { ValkeyTable } = require('./valkey-table');
const { hangUp } = require('./wire');
const { WorkerdTable } = require('./workerd-table');

const PATIENCE_MS = 60_000;
const KINDS = {
  boardgame: BoardgameTable,
  colyseus: ColyseusTable,
  valkey: ValkeyTable,
  workerd: WorkerdTable,
};
const [peer, port] = process.argv.slice(2);
const Kind = KINDS[/** @type {keyof typeof KINDS} */ (peer)];

/** @typedef {InstanceType<typeof Kind>} Table */

class Round {
  /** @type {number[]} */
  #latencies = [];
  #began = 0;
  #isOn = true;
  #loops;

  /** @param {Table[]} tables */
  constructor(tables) {
    this.#loops = Promise.all(tables.map((table) => this.#play(table)));
  }

  count() {
    this.#latencies = [];
    this.#began = performance.now();
  }

  async end() {
    const seconds = (performance.now() - this.#began) / 1000;
    const sorted = Float64Array.from(this.#latencies).sort();
    this.#isOn = false;
    await patiently(this.#loops);
    hangUp();
    const rolls = sorted.length;
    const [p50_ms, p99_ms] = [0.5, 0.99].map((share) => sorted[Math.floor(rolls * share)]);
    return { rolls, a_second: rolls / seconds, p50_ms, p99_ms };
  }

  /** @param {Table} table */
  async #play(table) {
    while (this.#isOn) {
      await table.beginIfOver();
      const sent = performance.now();
      await table.roll();
      this.#latencies.push(performance.now() - sent);
    }
    table.rest();
  }
}

/**
 * A game that is stuck would lower the peer's figures, so it fails the run.
 * @param {Promise<unknown>} work
 */
async function patiently(work) {
  const timer = setTimeout(() => {
    throw new Error(`a game on ${peer} is stuck`);
  }, PATIENCE_MS);
  await work;
  clearTimeout(timer);
}

async function main() {
  /** @type {Table[]} */
  const tables = [];
  /** @type {Round | undefined} */
  let round;
  for await (const line of createInterface({ input: process.stdin })) {
    const [command, games] = line.split(' ');
    if (command === 'play') {
      while (tables.length < Number(games)) tables.push(new Kind(`http://127.0.0.1:${port}`));
      await patiently(Promise.all(tables.map((table) => table.beginIfOver())));
      round = new Round(tables);
      console.log('playing');
    } else if (round && command === 'count') {
      round.count();
    } else if (round && command === 'rest') {
      console.log(JSON.stringify(await round.end()));
    } else {
      throw new Error(`"${line}" is not a command here`);
    }
  }
  process.exit();
}

main();
