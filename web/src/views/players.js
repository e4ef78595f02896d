// The list of players: where each is, what they hold, and their chance of winning.

/** @import { PlayerState } from '../api/types.js' */
/** @import { Session } from '../game/session.js' */
import { badge } from '../board/emblems.js';
import { avatar, colourOf, hasLongMarks } from '../board/creature.js';
import { Odds } from '../game/odds.js';
import { button } from '../ui/controls.js';
import { fill, html, keyedList, set, setText } from '../ui/dom.js';
import { count, nameOf, ordinal, percent } from '../ui/words.js';
import { openPlayerMenu } from './host.js';

/** So few are listed in the order of their turns. More are listed from the leader down. */
const FEW = 6;
/** A whole class is listed. Of a crowd, only the leaders are. */
const CLASS = 32;
const LEADERS = 20;

/** @param {Session} session */
export function playersPanel(session) {
  const { state } = session;
  const odds = new Odds(session);
  let isExpanded = false;
  const title = html('h2');
  const list = html('ol');
  const caption = html('small');
  const toggleOdds = button('Chances', () => odds.toggle(), { class: 'small' });
  const expand = () => {
    isExpanded = !isExpanded;
    session.notify();
  };
  const more = button('Show all', expand, { class: 'small more' });
  const element = html(
    'section',
    { class: 'card players' },
    html('div', { class: 'heading' }, title, toggleOdds),
    list,
    html('div', { class: 'heading' }, caption, more),
  );

  const keyOf = (/** @type {PlayerState} */ { player: { playerId } }) =>
    [state.seatOf(playerId), hasLongMarks(state.players.length), session.isHost, playerId].join();
  const show = keyedList(list, keyOf, (player) => playerRow(session, player));

  session.subscribe(() => {
    const total = state.players.length;
    const isRanked = !state.isLobby && (total > FEW || state.isFreePlay || !state.isRunning);
    // A full lobby shows the latest to arrive, who are the ones looking for their names.
    const arrivals = total > FEW ? state.players.toReversed() : state.players;
    const ordered = isRanked ? state.standings() : arrivals;
    const limit = isExpanded || total <= CLASS ? total : LEADERS;
    const listed = ordered.filter((p, i) => i < limit || session.isMine(p) || p === state.current);
    show(listed).forEach((item, index) => {
      const player = listed[index];
      const chance = odds.isShown ? odds.chances.get(player.player.playerId) : undefined;
      const hasRank = isRanked && (!player.left || player.place);
      const rank = hasRank ? ordered.indexOf(player) + 1 : undefined;
      updateRow(item, session, player, rank, chance);
    });

    setText(title, total ? count(total, 'player') : 'Nobody has joined yet');
    set(element, { 'data-size': total <= FEW ? 'few' : total <= 14 ? 'some' : 'many' });
    set(list, { '--rows': Math.ceil(listed.length / 2), tabindex: total > FEW && 0 });
    set(toggleOdds, { hidden: !odds.isAvailable, 'aria-pressed': `${odds.isShown}` });
    element.classList.toggle('arrivals', state.isLobby && total > FEW);
    more.hidden = total <= CLASS;
    setText(more.children[0], isExpanded ? 'Show fewer' : 'Show all');
    const aboutOdds = odds.isTooComplex
      ? 'This game is too large to work out the chances.'
      : 'A percentage is the chance of winning.';
    const rest = total > listed.length && `And ${total - listed.length} more.`;
    setText(caption, [rest, odds.isShown && aboutOdds].filter(Boolean).join(' '));
  });
  return element;
}

/**
 * For the host, a row is a button that opens what can be done for that player.
 * @param {Session} session
 * @param {PlayerState} state
 */
function playerRow(session, { player }) {
  const seat = session.state.seatOf(player.playerId);
  const parts = [
    html('span', { class: 'rank' }),
    avatar(player, seat, session.state.players.length),
    html('bdi', { class: 'name' }, nameOf(player)),
    html('span', { class: 'facts' }),
  ];
  const onclick = () => openPlayerMenu(session, player);
  const content = session.isHost
    ? html('button', { class: 'player', type: 'button', 'aria-haspopup': 'dialog', onclick })
    : html('div', { class: 'player' });
  return html('li', { '--player': colourOf(seat) }, fill(content, ...parts));
}

/**
 * @param {Element} item
 * @param {Session} session
 * @param {PlayerState} player
 * @param {number | undefined} rank
 * @param {number | undefined} chance
 */
function updateRow(item, session, player, rank, chance) {
  const { state } = session;
  const isYou = session.isMine(player) && session.mine.length === 1 && state.players.length > 1;
  const isCurrent = player === state.current;
  const signature = JSON.stringify([player, rank, chance, isYou, isCurrent, state.stage]);
  if (item.getAttribute('data-shown') === signature) return;

  const unseen = (/** @type {string} */ text) => html('span', { class: 'unseen' }, text);
  const tag = (/** @type {string} */ text) => html('span', { class: 'tag' }, text);
  /** @type {(kind: string, text: string) => HTMLElement} */
  const sign = (kind, text) => html('span', { title: text }, badge(kind), unseen(text));
  const hasRolls = state.isRunning && state.settings.rules.earnedRolls && !player.player.bot;
  const square = player.square ?? 0;
  const [rankCell, , , facts] = item.children[0].children;
  setText(rankCell, rank ? `${rank}` : '');
  fill(
    facts,
    isYou && tag('you'),
    player.left && tag('left'),
    player.shield && sign('SPECIAL_KIND_SHIELD', 'has a shield'),
    player.missesTurn && sign('SPECIAL_KIND_MISS_TURN', 'misses a turn'),
    player.challenged && sign('question', 'has a question'),
    hasRolls && tag(count(player.rollsInHand ?? 0, 'roll')),
    state.isRunning && player.place !== undefined && tag(ordinal(player.place)),
    chance !== undefined && html('span', { class: 'chance' }, percent(chance), unseen(' to win')),
    !state.isLobby && html('b', { class: 'square' }, unseen('on square '), `${square}`),
  );
  set(/** @type {HTMLElement} */ (item), {
    'data-shown': signature,
    'aria-current': isCurrent && 'true',
    '--progress': state.isLobby ? 0 : square / state.settings.board.squares,
  });
}
