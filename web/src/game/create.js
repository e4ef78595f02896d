// Makes new games, and the players who sit in them.

/** @import { Deck, Player, Settings } from '../api/types.js' */
import { call, randomId } from '../api/connect.js';
import { fitName } from '../seats/names.js';
import { language } from '../ui/messages.js';
import { fragment } from './links.js';
import { updatePass } from './passes.js';
import { throwDeckFaults } from './read-back.js';

/**
 * The id is random, since the server decides which names are too alike.
 * @param {string} name
 * @param {boolean} [bot]
 * @returns {Player}
 */
export const newPlayer = (name, bot = false) => ({
  playerId: randomId(),
  displayName: fitName(name.trim().normalize()),
  bot,
  entropy: randomId(),
});

/**
 * Creates a game with this browser as its host, and goes to it.
 * @param {Settings} settings
 * @param {Player[]} players
 * @param {object} [options]
 * @param {Deck} [options.deck]
 * @param {boolean} [options.startsAtOnce] It has no lobby, and opens with its invitation.
 */
export async function hostGame(settings, players, { deck, startsAtOnce } = {}) {
  const request = {
    settings: { names: 'NAMES_UNIQUE', language, ...settings },
    players,
    deck,
    requestId: randomId(),
  };
  const creating = call('GameService/CreateGame', request).catch((e) => throwDeckFaults(e, deck));
  const { game, seatTokens = {}, hostToken } = await creating;
  // Only a guest is given a host's token unasked. A server with no keys lets anyone ask for one.
  const wanted = { gameId: game.uid, access: 'ACCESS_HOST' };
  const host = hostToken ?? (await call('GameService/IssueGameToken', wanted)).token;
  updatePass(game.uid, (pass) => Object.assign(pass, { host, seats: Object.entries(seatTokens) }));
  const start = { gameId: game.uid, requestId: randomId() };
  if (startsAtOnce) await call('GameService/StartGame', start, host);
  location.hash = fragment({ game: game.uid, invite: startsAtOnce ? '' : undefined });
}
