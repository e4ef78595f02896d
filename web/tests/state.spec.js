// The page's copy of a game, against the server's. This needs no browser.

import { GameState } from '../src/game/state.js';
import { expect, test } from './fixtures.js';
import { picker } from './picker.js';

const GAMES = 40;
const CALLS = 60;
const NAMES = ['ann', 'bob', 'cy', 'di'];

function randomSettings(pick, seed) {
  const flip = () => pick(true, false);
  const [freePlay, earnedRolls] = [flip(), flip()];
  const rollAgain = pick('ROLL_AGAIN_NEVER', 'ROLL_AGAIN_ON_MAX', 'ROLL_AGAIN_ON_MAX');
  const kinds = ['BOOSTER', 'SHIELD', freePlay ? 'BOOSTER' : 'MISS_TURN'];
  const jumps = { 2: 8, 8: 10, 9: 1, 11: 4 };
  return {
    seats: pick(2, 3, 4),
    randomOrder: !freePlay && flip(),
    dice: { sides: 3, seed },
    board: {
      squares: 12,
      jumps: Object.entries(jumps).map(([fromSquare, toSquare]) => ({ fromSquare, toSquare })),
      specials: [3, 5, 6].map((square) => ({ square, kind: `SPECIAL_KIND_${pick(...kinds)}` })),
      notes: [2, 3, 7, 9, 12].filter(flip).map((square) => ({ square, challenge: true })),
    },
    rules: {
      freePlay,
      earnedRolls,
      rollAgain,
      forfeitAfter: rollAgain === 'ROLL_AGAIN_NEVER' ? 0 : pick(0, 2),
      allowUndo: !freePlay && !earnedRolls,
      finish: pick('FINISH_EXACT', 'FINISH_BOUNCE', 'FINISH_PASS'),
      capture: flip(),
      chainJumps: flip(),
      playForPlaces: flip(),
      maxRolls: pick(15, 1000),
    },
    clock: pick({}, { duration: '7200s' }, freePlay ? {} : { turnTimeout: '3600s' }),
  };
}

/** Mostly the call that the page would offer, and sometimes one that may well be refused. */
function randomCall(pick, state) {
  const playerId = pick(...NAMES);
  const join = ['JoinGame', { player: { playerId } }];
  const leave = ['LeaveGame', { playerId }];
  if (state.isLobby) return pick(join, join, join, join, leave, ['StartGame']);

  const mover = state.current ?? state.player(playerId);
  if (!mover) return pick(join, ['LeaveGame', { playerId: pick(...NAMES) }]);
  const own = { playerId: mover.player.playerId };
  const usual = mover.challenged
    ? [
        'ResolveChallenge',
        { ...own, passed: pick(true, false), rollNumber: mover.latestRollNumber },
      ]
    : mover.outOfRolls
      ? ['GrantRolls', { ...own, count: pick(1, 2) }]
      : ['RollDice', own];
  const other = pick(['UndoRoll'], ['UndoRoll'], ['SkipTurn', own], pick(join, leave));
  return pick(usual, usual, usual, other);
}

const shown = (state) => ({ ...state, standings: state.standings() });

test('after each call, the page’s state is the server’s', async ({ serve }) => {
  const server = await serve();
  const seen = new Set();
  for (let number = 0; number < GAMES; number++) {
    const [seed, pick] = [`game ${number}`, picker(number)];
    const game = await server.game(randomSettings(pick, seed), []);
    const snapshot = async () => new GameState((await game.call('GetGame')).game);
    const state = await snapshot();

    for (let calls = 0; !state.result; calls++) {
      const ending = state.isLobby ? 'CancelGame' : 'EndGame';
      const [method, fields] = calls < CALLS ? randomCall(pick, state) : [ending];
      const standings = state.standings();
      const reply = await game.call(method, fields).catch(() => undefined);
      for (const entry of await game.entries(state.sequence)) {
        state.apply(entry);
        if (entry.event.playerJoined && entry.update.removedSeat) seen.add('retaken');
      }
      expect(shown(state), `${seed}, after ${method}`).toEqual(shown(await snapshot()));

      if (method === 'EndGame') {
        const ranking = (state.result.ranking ?? []).slice(0, standings.length);
        expect(
          standings.map(({ player }) => player.playerId),
          seed,
        ).toEqual(ranking);
      }
      if (reply) seen.add(method);
      for (const player of state.players) Object.keys(player).forEach((field) => seen.add(field));
    }
  }
  const wanted =
    'UndoRoll SkipTurn EndGame left shield missesTurn challenged rollsAgain outOfRolls retaken';
  expect([...seen]).toEqual(expect.arrayContaining(wanted.split(' ')));
});
