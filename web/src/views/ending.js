// The end of a game: the podium, the confetti, and the way to another game.

/** @import { PlayerState, Result } from '../api/types.js' */
/** @import { Session } from '../game/session.js' */
import { colourOf, portrait } from '../board/creature.js';
import { playAgain } from '../seats/again.js';
import { button, row, settle } from '../ui/controls.js';
import { fill, html, mayAnimate } from '../ui/dom.js';
import { t } from '../ui/messages.js';
import { playSound } from '../ui/sound.js';
import { nameOf, ordinal } from '../ui/words.js';
import { marksButton } from './questions.js';

/** @type {Record<string, string>} */
const REASONS = {
  END_REASON_WON: t('ending-won'),
  END_REASON_OTHERS_LEFT: t('ending-others-left'),
  END_REASON_ROLL_LIMIT: t('ending-roll-limit'),
  END_REASON_STOPPED: t('ending-stopped'),
  END_REASON_TIME_UP: t('ending-time-up'),
};
const CONFETTI = 90;

/** @param {Session} session */
export function endingPanel(session) {
  const element = html('section', { class: 'card ending', hidden: true });
  const wasOver = Boolean(session.state.result);
  session.subscribe(() => {
    const { result } = session.state;
    if (!result || !element.hidden) return;
    element.hidden = false;
    fill(element, ...ending(session, result));
    if (wasOver) return;
    // A finger may be on its way to where Roll was.
    settle(element);
    scrollTo(0, 0);
    element.querySelector('h2')?.focus();
    if (!result.winnerId) return;
    playSound('win');
    if (mayAnimate()) throwConfetti();
  });
  return element;
}

/**
 * @param {Session} session
 * @param {Result} result
 */
function ending(session, result) {
  const { state, mine } = session;
  const winner = state.player(result.winnerId);
  const title = winner
    ? t('ending-winner', { name: nameOf(winner.player) })
    : t('ending-cancelled');
  const place = mine.length === 1 && mine[0] !== winner ? mine[0].place : undefined;
  const hasOpenQuestions = winner && state.present.some(({ challenged }) => challenged);
  const again =
    session.isHost &&
    button(t('ending-again'), () => playAgain(session), { class: 'primary huge' });
  const isInvited = !session.isHost && mine.length > 0 && !state.isSelfPaced;
  return [
    html('h2', { tabindex: -1 }, title),
    html('p', {}, result.tied ? t('ending-tie') : REASONS[result.reason]),
    winner && podium(session),
    place !== undefined && html('p', {}, t('ending-place', { place: ordinal(place) })),
    hasOpenQuestions && html('small', {}, t('ending-open-questions')),
    row(again, marksButton(session), html('a', { class: 'button', href: '#' }, t('ending-new'))),
    isInvited && html('small', { class: 'stay' }, t('ending-stay')),
  ];
}

/** @param {Session} session */
function podium({ state }) {
  /** @type {(player: PlayerState, index: number) => HTMLElement} */
  const step = (player, index) =>
    html(
      'li',
      { class: `place-${index + 1}` },
      portrait(player, state),
      html('bdi', {}, nameOf(player.player)),
      html('b', {}, ordinal(index + 1)),
    );
  return html('ol', { class: 'podium' }, ...state.standings().slice(0, 3).map(step));
}

function throwConfetti() {
  const scrap = (/** @type {unknown} */ _, /** @type {number} */ index) =>
    html('i', {
      '--colour': index % 3 ? colourOf(index) : 'gold',
      '--x': Math.random(),
      '--drift': Math.random() - 0.5,
      '--delay': `${Math.random() * 1.5}s`,
    });
  const scraps = Array.from({ length: CONFETTI }, scrap);
  const layer = html('div', { class: 'confetti', 'aria-hidden': 'true' }, ...scraps);
  document.body.append(layer);
  setTimeout(() => layer.remove(), 5000);
}
