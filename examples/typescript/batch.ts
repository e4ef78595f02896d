// Plays many games at once in batches: gathers what is waiting, sends it, and retries what failed.

import type { MessageInitShape } from '@bufbuild/protobuf';
import { durationMs } from '@bufbuild/protobuf/wkt';

import { BETWEEN_TRIES_MS, MAY_PASS, games, retry, sleep, unary } from './client.js';
import type { BatchCommandSchema, BatchResult } from './gen/snakeladder/v1/game_service_pb.js';

type Command = MessageInitShape<typeof BatchCommandSchema>['command'];
type Result = BatchResult['result'];

const GAMES = 200;
const MAX_COMMANDS = 1000;

const waiting: { command: Command; answer: (result: Result) => void }[] = [];
let isSending = false;

/** It needs no timer: the next batch gathers while this one is under way. */
async function sendWhatWaits(): Promise<void> {
  isSending = true;
  while (waiting.length > 0) {
    const gathered = waiting.splice(0, MAX_COMMANDS);
    const commands = gathered.map(({ command }) => ({ command }));
    const { results } = await retry('Batch', () => games.batch({ commands }, unary));
    gathered.forEach(({ answer }, place) => answer(results[place].result));
    // This lets those who were answered queue their next commands.
    await sleep(0);
  }
  isSending = false;
}

/** The command needs a `requestId`, since it may be sent more than once. */
async function run(command: Command): Promise<Result> {
  for (;;) {
    const result = await new Promise<Result>((answer) => {
      waiting.push({ command, answer });
      if (!isSending) void sendWhatWaits();
    });
    if (result.case === 'failure') {
      const { code, message, retryDelay } = result.value;
      if (!MAY_PASS.includes(code)) throw new Error(message);
      await sleep(retryDelay ? durationMs(retryDelay) : BETWEEN_TRIES_MS);
    } else if (result.case !== 'omitted') {
      return result;
    }
  }
}

async function play(): Promise<void> {
  const players = [{ playerId: 'ann' }, { playerId: 'bob' }];
  const create = { players, requestId: crypto.randomUUID() };
  const created = await run({ case: 'createGame', value: create });
  if (created.case !== 'createGame' || !created.value.game) throw new Error('No game was made.');
  const gameId = created.value.game.uid;
  let { currentPlayerId: playerId, sequence } = created.value.game;
  while (playerId) {
    const request = { gameId, playerId, requestId: `after-${sequence}` };
    const rolled = await run({ case: 'rollDice', value: request });
    if (rolled.case !== 'rollDice') throw new Error('No roll was made.');
    const { roll, result } = rolled.value;
    [playerId, sequence] = [roll?.nextPlayerId ?? '', rolled.value.sequence];
    if (result) console.log(`${gameId}: ${result.winnerId} wins with roll ${roll?.rollNumber}`);
  }
}

await Promise.all(Array.from({ length: GAMES }, play));
