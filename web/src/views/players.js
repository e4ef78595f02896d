// The list of players: where each is, what they hold, and their chance of winning.

/** @import { PlayerState } from '../api/types.js' */
/** @import { Session } from '../game/session.js' */
import { colourOf, portrait, portraitKey } from '../board/creature.js';
import { badge } from '../board/emblems.js';
import { Odds } from '../game/odds.js';
import { button, settle } from '../ui/controls.js';
import { fill, html, keyedList, set, setText } from '../ui/dom.js';
import { icon } from '../ui/icons.js';
import { t } from '../ui/messages.js';
import { nameOf, ordinal, percent } from '../ui/words.js';
import { openPlayerMenu } from './host.js';
import { isProjector } from './projector.js';

/** So few are listed in the order of their turns. More are listed from the leader down. */
const FEW = 6;
/** A whole class is listed. Of a crowd, only the first are. */
const CLASS = 48;
const LEADERS = 20;
/** The most rows in a column of the projector. */
const ROWS = 16;
const LOBBY_ROWS = 12;

/** @param {Session} session */
export function playersPanel(session) {
  const { state } = session;
  const odds = new Odds(session);
  let isExpanded = false;
  const title = html('h2');
  const list = html('ol');
  const [rest, aboutOdds] = [html('small'), html('small')];
  const toggleOdds = button(t('players-chances'), () => odds.toggle(), { class: 'small' });
  const expand = () => {
    isExpanded = !isExpanded;
    session.notify();
  };
  const more = button(t('players-show-all'), expand, { class: 'small more' });
  const element = html(
    'section',
    { class: 'card players' },
    html('div', { class: 'heading' }, title, toggleOdds),
    html('div', { class: 'list' }, list),
    html('div', { class: 'heading' }, rest, more),
    aboutOdds,
  );

  const keyOf = (/** @type {PlayerState} */ player) =>
    `${isPressable(session)} ${portraitKey(player, state)}`;
  const show = keyedList(list, keyOf, (player) => playerRow(session, player));
  /** @type {Element[]} */
  let items = [];

  session.subscribe(() => {
    const standings = state.standings();
    const total = standings.length;
    const isRanked = !state.isLobby && (total > FEW || state.isFreePlay || !state.isRunning);
    // Rows that can be pressed keep their places, and only their numbers change.
    const ordered = isRanked && !isPressable(session) ? standings : state.present;
    const limit = isExpanded || total <= CLASS ? total : LEADERS;
    const listed = ordered.filter((p, i) => i < limit || session.isMine(p) || p === state.current);
    const before = items;
    items = show(listed);
    if (before.some((item, index) => item !== items[index])) settle(list);
    items.forEach((item, index) => {
      const player = listed[index];
      const chance = odds.isShown ? odds.chances.get(player.player.playerId) : undefined;
      updateRow(item, session, player, isRanked ? standings.indexOf(player) + 1 : 0, chance);
    });

    const rows = state.isLobby ? LOBBY_ROWS : ROWS;
    const columns = listed.length <= FEW ? 1 : Math.max(2, Math.ceil(listed.length / rows));
    set(list, { '--columns': columns, '--rows': Math.ceil(listed.length / columns) || 1 });
    element.classList.toggle('many', total > FEW);
    element.classList.toggle('arrivals', state.isLobby && total > FEW);
    setText(title, total ? t('players-count', { count: total }) : t('players-none'));
    set(toggleOdds, { hidden: !odds.isAvailable, 'aria-pressed': `${odds.isShown}` });
    more.hidden = total <= CLASS;
    setText(more.children[0], isExpanded ? t('players-show-fewer') : t('players-show-all'));
    const count = total - listed.length;
    setText(rest, count ? t('players-more', { count }) : '');
    aboutOdds.hidden = !odds.isShown;
    setText(aboutOdds, odds.isTooComplex ? t('players-no-chances') : t('players-about-chances'));
  });
  return element;
}

/**
 * For the host, a row opens what can be done for that player. A projector's rows follow the race.
 * @param {Session} session
 */
const isPressable = ({ isHost, state }) =>
  isHost && (state.isLobby || (state.isRunning && !isProjector()));

/**
 * @param {Session} session
 * @param {PlayerState} player
 */
function playerRow(session, player) {
  const onclick = () => openPlayerMenu(session, player.player.playerId);
  const content = isPressable(session)
    ? html('button', { class: 'player', type: 'button', 'aria-haspopup': 'dialog', onclick })
    : html('div', { class: 'player' });
  fill(
    content,
    html('span', { class: 'rank' }),
    portrait(player, session.state),
    html('bdi', { class: 'name' }, nameOf(player.player)),
    html('span', { class: 'facts' }),
  );
  return html('li', { '--player': colourOf(session.state.lookOf(player)) }, content);
}

/**
 * Something brief for the eye, and its meaning in words for a screen reader.
 * @param {string} className
 * @param {string} words
 * @param {SVGElement | false} sign
 * @param {string | number} [figure] The stylesheet draws it, so that it is not read out as well.
 */
const fact = (className, words, sign, figure) =>
  html(
    'span',
    { class: className, title: words, 'data-figure': figure },
    sign,
    html('span', { class: 'unseen' }, words),
  );

/**
 * @param {Element} item
 * @param {Session} session
 * @param {PlayerState} player
 * @param {number} rank
 * @param {number | undefined} chance
 */
function updateRow(item, session, player, rank, chance) {
  const { state } = session;
  const isYou = session.isMine(player) && session.mine.length === 1 && state.players.length > 1;
  const isCurrent = player === state.current;
  const signature = JSON.stringify([player, rank, chance, isYou, isCurrent, state.stage]);
  if (item.getAttribute('data-shown') === signature) return;

  const { place, rankingSquare: square = 0, rollsInHand: count = 0 } = player;
  const isRacing = state.isRunning && !place;
  const hasRolls = isRacing && state.settings.rules.earnedRolls && !player.player.bot;
  const share = chance === undefined ? '' : percent(chance);
  const [rankCell, , , facts] = item.children[0].children;
  setText(rankCell, rank ? `${rank}` : '');
  fill(
    facts,
    isYou && html('span', { class: 'tag' }, t('players-you')),
    player.shield && fact('emblem', t('players-shield'), badge('SPECIAL_KIND_SHIELD')),
    player.missesTurn && fact('emblem', t('players-misses'), badge('SPECIAL_KIND_MISS_TURN')),
    isRacing && player.challenged && fact('emblem', t('players-question'), badge('question')),
    hasRolls && fact('tag hand', t('players-rolls', { count }), icon('die'), count),
    state.isRunning && place !== undefined && html('span', { class: 'tag' }, ordinal(place)),
    share && fact('chance', t('players-chance', { share }), false, share),
    !state.isLobby && fact('square', t('players-square', { square }), false, square),
  );
  set(/** @type {HTMLElement} */ (item), {
    'data-shown': signature,
    'aria-current': isCurrent && 'true',
    '--progress': state.isLobby ? 0 : square / state.settings.board.squares,
  });
}
