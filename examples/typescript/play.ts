// Plays a game of Ann against Bob, and carries on if the server is restarted.

import { games, headers, retry, sleep, unary } from './client.js';
import type { Event } from './gen/snakeladder/v1/events_pb.js';

// Between rolls, so that there is time to watch.
const PAUSE_MS = 50;

/** Tells of an event, and rolls for whoever is next. */
async function takeTurn(gameId: string, { kind, sequence }: Event): Promise<void> {
  let playerId = '';
  if (kind.case === 'gameStarted') {
    playerId = kind.value.turnOrder[0];
  } else if (kind.case === 'diceRolled') {
    const roll = kind.value;
    const move = `throws [${roll.faces.join(', ')}] and is on ${roll.toSquare}`;
    console.log(`roll ${roll.rollNumber}: ${roll.playerId} ${move}`);
    playerId = roll.nextPlayerId;
  } else if (kind.case === 'gameFinished') {
    console.log(`winner: ${kind.value.result?.winnerId}`);
  }
  if (playerId) {
    await sleep(PAUSE_MS);
    // One id for each turn, so a roll whose reply was lost is not made twice.
    const roll = { gameId, playerId, requestId: `after-${sequence}` };
    await retry('RollDice', () => games.rollDice(roll, unary));
  }
}

const create = {
  players: [{ playerId: 'ann' }, { playerId: 'bob' }],
  requestId: crypto.randomUUID(),
};
const { game } = await retry('CreateGame', () => games.createGame(create, unary));
const gameId = game?.uid ?? '';
console.log(`game ${gameId}`);

// A stream that breaks is opened again after the last event that was dealt with.
let last: Event | undefined;
await retry('StreamEvents', async () => {
  const follow = { gameId, afterSequence: last?.sequence, afterTime: last?.time };
  for await (const { event } of games.streamEvents(follow, { headers })) {
    if (!event) continue;
    await takeTurn(gameId, event);
    last = event;
  }
});
