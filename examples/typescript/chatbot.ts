// A chat bot that runs a game in any number of channels, with one cursor and `fetch` alone.
//
// The terminal stands in for the chat. Each line of input is a message, such as `#red ann: !play`,
// and the bot prints what it would post. The commands are !play, !join, !start and !roll. A game
// is told in the language that follows !play, such as `!play es`.
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';

const SERVER = `http://${process.env.SNAKELADDER_SERVER ?? '127.0.0.1:50051'}`;
const KEY = process.env.SNAKELADDER_KEY;
const TURN_TIME = process.env.TURN_TIME ?? '30s';
/** The cursor is all that the bot must keep through a restart. */
const CURSOR_FILE = 'chatbot.cursor';
const OURS = { app: 'chatbot' };
const WORTH_A_PICTURE = ['STEP_KIND_LADDER', 'STEP_KIND_SNAKE', 'STEP_KIND_FINISH'];

/** Protobuf's JSON leaves out a field that is empty. */
interface Entry {
  uid: string;
  labels: { channel: string };
  text?: string;
  displayNames: Record<string, string>;
  event: {
    sequence: number;
    gameStarted?: { turnOrder: string[] };
    diceRolled?: { nextPlayerId?: string; steps: { kind: string }[] };
  };
}

interface Page {
  entries?: Entry[];
  cursor: string;
}

class Refusal extends Error {
  reason: string | null;

  constructor(message: string, reason: string | null) {
    super(message);
    this.reason = reason;
  }
}

/** Repeats a call until it is answered. Each write has a request id, so it is carried out once. */
async function call<Reply>(method: string, request: object): Promise<Reply> {
  for (;;) {
    try {
      const reply = await fetch(`${SERVER}/snakeladder.v1.${method}`, {
        method: 'POST',
        headers: { 'content-type': 'application/json', ...(KEY && { authorization: `Bearer ${KEY}` }) },
        body: JSON.stringify(request),
        signal: AbortSignal.timeout(40_000),
      });
      if (reply.ok) return (await reply.json()) as Reply;
      if (reply.status < 500 && reply.status !== 429) {
        const { message } = (await reply.json()) as { message: string };
        throw new Refusal(message, reply.headers.get('error-reason'));
      }
      console.error(`${method}: ${reply.status}; trying again`);
    } catch (error) {
      if (error instanceof Refusal) throw error;
      console.error(`${method}: ${String(error)}; trying again`);
    }
    await sleep(500);
  }
}

function post(channel: string, text: string): void {
  writeFileSync(process.stdout.fd, `${channel} ${text}\n`);
}

async function announce({ uid, labels, text = '', displayNames, event }: Entry): Promise<void> {
  const { sequence, gameStarted, diceRolled } = event;
  const next = gameStarted?.turnOrder[0] ?? diceRolled?.nextPlayerId;
  post(labels.channel, `[${sequence}] ${text}${next ? ` 🎲 ${displayNames[next]}` : ''}`);
  if (diceRolled?.steps.some(({ kind }) => WORTH_A_PICTURE.includes(kind))) {
    // With the sequence, it shows this move however far the bot is behind. A real chat takes a PNG.
    const request = { gameId: uid, sequence, format: 'RENDER_FORMAT_TEXT' };
    const { lines } = await call<{ lines: string[] }>('BoardService/RenderBoard', request);
    post(labels.channel, ['', ...lines].join('\n'));
  }
}

async function endOfFeed(): Promise<string> {
  return (await call<Page>('FeedService/ReadFeed', { fromNow: true })).cursor;
}

/** The cursor is saved after the posts, so a crash between the two repeats a line and loses none. */
async function follow(cursor: string): Promise<never> {
  for (;;) {
    writeFileSync(`${CURSOR_FILE}.new`, cursor);
    renameSync(`${CURSOR_FILE}.new`, CURSOR_FILE);
    try {
      const page = await call<Page>('FeedService/ReadFeed', { cursor, labels: OURS, wait: '30s' });
      for (const entry of page.entries ?? []) await announce(entry);
      cursor = page.cursor;
    } catch (error) {
      if (!(error instanceof Refusal && error.reason === 'ERROR_REASON_CURSOR_OUT_OF_RANGE')) throw error;
      console.error('The feed no longer has our place; going on from now.');
      cursor = await endOfFeed();
    }
  }
}

/** It posts nothing when a command works, since the feed tells the channel what came of it. */
async function obey(channel: string, user: string, command: string, language?: string): Promise<void> {
  const [labels, requestId] = [{ ...OURS, channel }, crypto.randomUUID()];
  if (command === 'play') {
    const players = [{ playerId: user }, { playerId: 'house', displayName: 'Robo', bot: true }];
    const [rules, clock] = [{ maxRolls: 60 }, { turnTimeout: TURN_TIME }];
    const settings = { seats: 8, language, randomOrder: true, rules, clock };
    await call('GameService/CreateGame', { requestId, labels, players, settings });
    return;
  }
  const latest = await call<{ games?: { uid: string }[] }>('GameService/ListGames', { labels, pageSize: 1 });
  const gameId = latest.games?.[0].uid;
  if (gameId === undefined) {
    post(channel, 'There is no game here; say !play.');
  } else if (command === 'join') {
    await call('GameService/JoinGame', { gameId, requestId, player: { playerId: user } });
  } else if (command === 'start') {
    await call('GameService/StartGame', { gameId, requestId });
  } else {
    await call('GameService/RollDice', { gameId, requestId, playerId: user });
  }
}

async function listen(): Promise<void> {
  for await (const line of createInterface({ input: process.stdin })) {
    const message = /^(#\S+) (\S+): !(play|join|start|roll)(?: (\S+))?$/.exec(line.trim());
    if (message === null) continue;
    const [, channel, user, command, language] = message;
    try {
      await obey(channel, user, command, language);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      post(channel, `${user}: ${error.message}`);
    }
  }
}

const cursor = existsSync(CURSOR_FILE) ? readFileSync(CURSOR_FILE, 'utf8') : await endOfFeed();
await Promise.all([follow(cursor), listen()]);
