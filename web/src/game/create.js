// Makes new games, and the players who sit in them.

/** @import { Player, PlayerState, Settings } from '../api/types.js' */
/** @import { Session } from './session.js' */
import { call, randomId, serverNow } from '../api/connect.js';
import { fragment } from './links.js';
import { updatePass } from './passes.js';

const BOT_NAMES = ['Robo', 'Zippy', 'Bleep', 'Gizmo', 'Widget', 'Cog', 'Pixel', 'Turbo'];

/**
 * The id follows from the name, so the server refuses a second person with the same name.
 * @param {string} name
 * @param {boolean} [bot]
 * @returns {Player}
 */
export function newPlayer(name, bot = false) {
  const displayName = name.trim().normalize();
  return { playerId: displayName.toLowerCase(), displayName, bot, entropy: randomId() };
}

/** @param {string[]} taken */
export function freeBotName(taken) {
  const names = new Set(taken.map((name) => name.toLowerCase()));
  for (let index = 0; ; index++) {
    const name = BOT_NAMES[index] ?? `Bot ${index + 1}`;
    if (!names.has(name.toLowerCase())) return name;
  }
}

/**
 * Creates a game with this browser as its host, and goes to it.
 * @param {Settings} settings
 * @param {Player[]} players
 * @param {object} [deck]
 */
export async function hostGame(settings, players, deck) {
  const request = { settings, players, deck, requestId: randomId() };
  const { game, seatTokens = {}, hostToken } = await call('GameService/CreateGame', request);
  // Only a guest is given a host's token unasked. A server with no keys lets anyone ask for one.
  const wanted = { gameId: game.uid, access: 'ACCESS_HOST' };
  const host = hostToken ?? (await call('GameService/IssueGameToken', wanted)).token;
  updatePass(game.uid, (pass) => Object.assign(pass, { host, seats: Object.entries(seatTokens) }));
  location.hash = fragment({ game: game.uid });
}

/**
 * Hosts the same game again, with the people on this device and the bots.
 * @param {Session} session
 */
export function hostRematch(session) {
  const { settings, createTime, players } = session.state;
  const clock = { ...settings.clock };
  if (clock.endTime) {
    const lengthMs = Date.parse(clock.endTime) - Date.parse(createTime);
    clock.endTime = new Date(serverNow() + lengthMs).toISOString();
  }
  const isHere = (/** @type {PlayerState} */ state) => state.player.bot || session.isMine(state);
  const seated = players.filter(isHere).map(({ player }) => ({ ...player, entropy: randomId() }));
  // Going first is an advantage, so it passes to the next player.
  return hostGame({ ...settings, clock }, [...seated.slice(1), ...seated.slice(0, 1)]);
}
