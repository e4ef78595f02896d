// node boardgame-server.js PORT [POSTGRES_URL]

const { PostgresStore } = require('bgio-postgres');
const { Server, SocketIO } = require('boardgame.io/server');
const { LAST_SQUARE, advance } = require('./board');

const [port, url] = process.argv.slice(2);

/** @type {import('boardgame.io').Game<{ squares: number[], face: number }>} */
const game = {
  name: 'game',
  disableUndo: true,
  setup: () => ({ squares: [0, 0], face: 0 }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    roll: {
      client: false,
      move({ G, playerID, random }) {
        const seat = Number(playerID);
        G.face = random.D6();
        G.squares[seat] = advance(G.squares[seat], G.face);
      },
    },
  },
  endIf({ G }) {
    const winner = G.squares.indexOf(LAST_SQUARE);
    return winner < 0 ? undefined : { winner };
  },
};

const db = url ? new PostgresStore(url, { logging: false, pool: { max: 20 } }) : undefined;
const transport = new SocketIO({
  // @ts-expect-error: its types ask for every option, though each has a default.
  socketOpts: { transports: ['websocket'], perMessageDeflate: false },
});
Server({ games: [game], db, transport, origins: [] })
  // @ts-expect-error: the port goes to `listen`, which takes a host too.
  .run({ port: { port: Number(port), host: '127.0.0.1' } });
