// The games that this browser can go back to, as the server says that they now stand.

/** @import { Game } from '../api/types.js' */
/** @import { Pass } from '../game/passes.js' */
import { call, CallError, isRefusal } from '../api/connect.js';
import { fragment } from '../game/links.js';
import { allPasses, passFor, updatePass } from '../game/passes.js';
import { Session } from '../game/session.js';
import { carryOver } from '../seats/again.js';
import { keepTokens, works } from '../seats/tokens.js';
import { card } from '../ui/controls.js';
import { html } from '../ui/dom.js';
import { formatDate, language, t } from '../ui/messages.js';
import { forget, load, save } from '../ui/storage.js';
import { nameOf } from '../ui/words.js';

const MAX_IN_VIEW = 3;
const MAX_NAMES = 3;
const GAMES_IN_PAGE = 10;

/**
 * A host comes back to a finished quiz for its marks.
 * @param {Game} game
 * @param {boolean} isHost
 */
const isOfUse = ({ result, questionCount }, isHost) =>
  !result || (isHost && Boolean(questionCount));

/** @param {string} [key] The key to the guests' games, from the link that was followed. */
export async function gamesCards(key) {
  await recover(key);
  await catchUp(allPasses()[0]?.gameId);
  const asked = allPasses().filter(({ spent }) => spent !== 'over');
  const games = (await Promise.all(asked.map(lookUp))).flatMap((game) => game ?? []);
  games.sort((a, b) => Date.parse(b.createTime) - Date.parse(a.createTime));
  const [unfinished, finished] = [games.filter((g) => !g.result), games.filter((g) => g.result)];
  return [gamesCard(t('start-carry-on'), unfinished), gamesCard(t('start-marks'), finished)];
}

/**
 * Makes this browser the host of the server's games, which it may have forgotten.
 * @param {string | undefined} offered
 */
async function recover(offered) {
  /** @param {string} key */
  async function recoverWith(key) {
    // A key is stored once the whole list has been read, so only the newest games can be missing.
    const hasReadAll = key === load('guests-key');
    let pageToken = '';
    do {
      const page = await call('GameService/ListGames', { pageToken, pageSize: GAMES_IN_PAGE }, key);
      /** @type {Game[]} */
      const wanted = (page.games ?? []).filter((/** @type {Game} */ game) => isOfUse(game, true));
      const missing = wanted.filter(({ uid }) => !passFor(uid).host || passFor(uid).spent);
      for (const { uid } of missing) {
        const request = { gameId: uid, access: 'ACCESS_HOST' };
        const { token } = await call('GameService/IssueGameToken', request, key);
        await keepTokens({ game: uid, host: token });
      }
      if (hasReadAll && wanted.length && !missing.length) break;
      pageToken = page.nextPageToken;
    } while (pageToken);
    return true;
  }
  if (await works(offered, recoverWith)) save('guests-key', offered);
  else if (!(await works(load('guests-key'), recoverWith))) forget('guests-key');
}

/**
 * The host may have played again while this page was closed.
 * @param {string | undefined} game
 */
async function catchUp(game) {
  try {
    while (game) game = (await carryOver(new Session({ game })))?.game;
  } catch (error) {
    if (!(error instanceof CallError)) throw error;
  }
}

/**
 * A pass that is refused is tried again next time, in case the server had the wrong store.
 * @param {Pass} pass
 * @returns {Promise<Game | undefined>}
 */
async function lookUp({ gameId, spent }) {
  const note = (/** @type {Pass['spent']} */ now) =>
    now !== spent && updatePass(gameId, (pass) => (pass.spent = now));
  const session = new Session({ game: gameId });
  try {
    const { game } = await session.read('GetGame');
    const isListed = isOfUse(game, session.isHost);
    note(isListed ? undefined : 'over');
    return isListed ? game : undefined;
  } catch (error) {
    if (!(error instanceof CallError)) throw error;
    if (isRefusal(error, 'BAD_CREDENTIALS', 'GAME_NOT_FOUND')) note('refused');
    return undefined;
  }
}

/**
 * @param {string} title
 * @param {Game[]} games
 */
function gamesCard(title, games) {
  const list = (/** @type {Game[]} */ some) => html('ul', {}, ...some.map(gameItem));
  const older = games.slice(MAX_IN_VIEW);
  const more = html('summary', {}, t('start-older-games', { count: older.length }));
  return (
    games.length > 0 &&
    card(
      title,
      'recent',
      list(games.slice(0, MAX_IN_VIEW)),
      older.length > 0 && html('details', {}, more, list(older)),
    )
  );
}

/** @param {Game} game */
function gameItem(game) {
  const names = (game.players ?? []).filter((p) => !p.left).map(({ player }) => nameOf(player));
  const areNamed = names.length > 0 && names.length <= MAX_NAMES;
  const who = areNamed ? listed(names) : [t('start-players', { count: names.length })];
  const link = html(
    'a',
    { class: 'button', href: fragment({ game: game.uid }) },
    html('strong', {}, ...who),
    html('small', {}, progress(game)),
    html('small', {}, formatDate(game.createTime)),
  );
  return html('li', {}, link);
}

/**
 * Each name keeps its own direction.
 * @param {string[]} names
 */
const listed = (names) =>
  new Intl.ListFormat(language)
    .formatToParts(names)
    .map(({ type, value }) => (type === 'element' ? html('bdi', {}, value) : value));

/** @param {Game} game */
function progress({ state, settings, players = [], questionCount }) {
  if (questionCount) return t('start-quiz-of', { count: questionCount });
  const { squares } = settings.board;
  if (state === 'GAME_STATE_WAITING') return t('start-not-started');
  const square = Math.max(0, ...players.map((player) => player.square ?? 0));
  return t('start-leader-on', { square, squares });
}
