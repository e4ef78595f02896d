// Takes the tokens of a link into this browser's pass. Links get cut off and go stale, so a token
// is stored only once the server has accepted it, and never in place of one that still works.

/** @import { Game } from '../api/types.js' */
/** @import { Link } from '../game/links.js' */
/** @import { Pass } from '../game/passes.js' */
import { call, isRefusal } from '../api/connect.js';
import { addSeat, passFor, updatePass } from '../game/passes.js';

/**
 * @param {Partial<Link> & { game: string }} link
 * @returns {Promise<boolean>} Whether this browser can now do all that the link offered.
 */
export async function keepTokens({ game: gameId, host, join, seat, player = '' }) {
  const held = passFor(gameId);
  /** @type {(token: string) => Promise<{ game: Game }>} */
  const read = (token) => call('GameService/GetGame', { gameId }, token);
  const invite = (/** @type {string} */ token) =>
    call('GameService/IssueGameToken', { gameId, access: 'ACCESS_WATCH' }, token);
  // A link may also be cut off in the player's id.
  const findPlayer = async (/** @type {string} */ token) =>
    (await read(token)).game.players?.some((state) => state.player.playerId === player);

  /**
   * @param {string | undefined} offered
   * @param {string | undefined} old
   * @param {(token: string) => Promise<unknown>} use Something that such a token can do.
   * @param {(pass: Pass, token: string) => void} store
   */
  async function keep(offered, old, use, store) {
    if (offered === undefined || offered === old || (await works(old, use))) return true;
    if (!(await works(offered, use))) return false;
    updatePass(gameId, (pass) => {
      store(pass, offered);
      delete pass.spent;
    });
    return true;
  }

  const heldSeat = held.seats.find(([id]) => id === player)?.[1];
  const outcomes = await Promise.all([
    keep(host, held.host, invite, (pass, token) => (pass.host = token)),
    keep(join, held.join, read, (pass, token) => (pass.join = token)),
    keep(seat, heldSeat, findPlayer, (pass, token) => addSeat(pass, player, token)),
  ]);
  return outcomes.every(Boolean);
}

/**
 * @param {string | undefined} token
 * @param {(token: string) => Promise<unknown>} use
 */
export async function works(token, use) {
  try {
    return Boolean(token && (await use(token)));
  } catch (error) {
    if (isRefusal(error, 'BAD_CREDENTIALS', 'NOT_ALLOWED')) return false;
    throw error;
  }
}
