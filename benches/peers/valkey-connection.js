// A pipelined connection that carries both calls and published messages, as RESP3 allows. It is
// this bare so that the driver needs less CPU time than the server. No reply may hold a line break.

const { connect } = require('node:net');

/** @typedef {(text: string) => void} Listener */

const END = '\r\n';

class ValkeyConnection {
  #socket;
  #unsent = '';
  /** @type {Listener[]} Replies come in the order of their calls. */
  #callers = [];
  /** @type {Map<string, Listener>} */
  #subscribers = new Map();

  #partOfLine = '';
  #isTextNext = false;
  /** How many values the reply that is being read still lacks. */
  #missing = 0;
  #isPush = false;
  /** @type {string[]} */
  #values = [];

  /** @param {string} origin */
  constructor(origin) {
    const { hostname: host, port } = new URL(origin);
    this.#socket = connect({ host, port: Number(port), noDelay: true });
    this.#socket.on('data', (bytes) => {
      const lines = (this.#partOfLine + bytes.toString('latin1')).split(END);
      this.#partOfLine = lines.pop() ?? '';
      for (const line of lines) this.#read(line);
    });
    this.send(['HELLO', '3'], () => {});
  }

  /**
   * All the commands that one read from the server leads to go out in one write.
   * @param {string[]} words
   * @param {Listener} onReply
   */
  send(words, onReply) {
    if (this.#unsent === '') process.nextTick(() => this.#flush());
    let command = `*${words.length}${END}`;
    for (const word of words) command += `$${word.length}${END}${word}${END}`;
    this.#unsent += command;
    this.#callers.push(onReply);
  }

  /**
   * @param {string[]} words
   * @returns {Promise<string>}
   */
  call(words) {
    return new Promise((replied) => this.send(words, replied));
  }

  /**
   * @param {string} channel
   * @param {Listener} onMessage
   */
  subscribe(channel, onMessage) {
    this.#subscribers.set(channel, onMessage);
    return this.call(['SUBSCRIBE', channel]);
  }

  #flush() {
    this.#socket.write(this.#unsent, 'latin1');
    this.#unsent = '';
  }

  /**
   * Nested values are flattened, since the driver needs none of their structure.
   * @param {string} line
   */
  #read(line) {
    if (this.#missing === 0) {
      this.#missing = 1;
      this.#isPush = line[0] === '>';
      this.#values = [];
    }
    if (this.#isTextNext) {
      this.#isTextNext = false;
      this.#values.push(line);
    } else if (line[0] === '$') {
      this.#isTextNext = true;
      return;
    } else if (line[0] === '>' || line[0] === '*') {
      this.#missing += Number(line.slice(1));
    } else if (line[0] === '%') {
      this.#missing += 2 * Number(line.slice(1));
    } else if (line[0] === '-') {
      throw new Error(`Valkey refused a call: ${line.slice(1)}`);
    } else {
      this.#values.push(line.slice(1));
    }
    if (--this.#missing === 0) this.#deliver(this.#values);
  }

  /** @param {string[]} values */
  #deliver([first, channel, message]) {
    if (this.#isPush && first === 'message') this.#subscribers.get(channel)?.(message);
    else this.#callers.shift()?.(first);
  }
}

module.exports = { ValkeyConnection };
