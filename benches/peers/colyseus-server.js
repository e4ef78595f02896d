// node colyseus-server.js PORT

const { Room, Server } = require('@colyseus/core');
const { schema, t } = require('@colyseus/schema');
const { WebSocketTransport } = require('@colyseus/ws-transport');
const { LAST_SQUARE, advance } = require('./board');

const SQUARES = /** @type {const} */ (['square0', 'square1']);
const State = schema({ square0: t.uint8(), square1: t.uint8(), face: t.uint8(), rolls: t.uint16() });

class Game extends Room {
  maxClients = 2;

  onCreate() {
    // Each roll goes out at once, and does not wait for the usual tick of 50 ms.
    this.patchRate = null;
    const state = new State({ square0: 0, square1: 0, face: 0, rolls: 0 });
    this.state = state;
    let isOver = false;
    this.onMessage('roll', (client) => {
      const seat = state.rolls % 2;
      if (isOver || client !== this.clients[seat]) return;
      const square = SQUARES[seat];
      state.face = 1 + Math.floor(Math.random() * 6);
      state[square] = advance(state[square], state.face);
      state.rolls++;
      isOver = state[square] === LAST_SQUARE;
      if (isOver) this.broadcast('winner', seat);
      this.broadcastPatch();
    });
  }
}

const server = new Server({ transport: new WebSocketTransport(), greet: false });
server.define('game', Game);
server.listen(Number(process.argv[2]), '127.0.0.1');
