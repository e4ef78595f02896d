// The end of a game: the podium, the confetti, and the way to another game.

/** @import { PlayerState, Result } from '../api/types.js' */
/** @import { Session } from '../game/session.js' */
import { isRefusal } from '../api/connect.js';
import { avatar, colourOf } from '../board/creature.js';
import { hostRematch } from '../game/create.js';
import { button, row } from '../ui/controls.js';
import { fill, html, mayAnimate } from '../ui/dom.js';
import { playSound } from '../ui/sound.js';
import { toast } from '../ui/toast.js';
import { mention, nameOf, ordinal } from '../ui/words.js';

/** @type {Record<string, string>} */
const REASONS = {
  END_REASON_WON: 'First to the top!',
  END_REASON_OTHERS_LEFT: 'Everyone else has left.',
  END_REASON_ROLL_LIMIT: 'Furthest ahead when the rolls ran out.',
  END_REASON_STOPPED: 'Furthest ahead when the host ended the game.',
  END_REASON_TIME_UP: 'Furthest ahead when the time ran out.',
};
const TIE = 'It was a tie! Whoever joined first takes the top step.';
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
  const { state } = session;
  const winner = state.player(result.winnerId);
  const title = winner ? `${mention(winner.player)} wins!` : 'The game was called off';
  const [you] = session.mine.length === 1 && session.mine[0] !== winner ? session.mine : [];
  const again = session.isHost && button('Play again', () => playAgain(session));
  if (again) again.className = 'primary huge';
  const isInvited = !session.isHost && session.mine.length > 0;
  return [
    html('h2', { tabindex: -1 }, title),
    html('p', {}, result.tied ? TIE : REASONS[result.reason]),
    winner && podium(session),
    you?.place !== undefined && html('p', {}, `You came ${ordinal(you.place)}. Well played!`),
    row(again, html('a', { class: again ? 'button' : 'button primary', href: '#' }, 'New game')),
    isInvited && html('small', {}, 'To play together again, ask the host for the next link.'),
  ];
}

/** @param {Session} session */
async function playAgain(session) {
  try {
    await hostRematch(session);
  } catch (error) {
    if (!isRefusal(error, 'BAD_CREDENTIALS')) throw error;
    toast('Games here are by invitation. Ask whoever sent you this one for another.');
  }
}

/** @param {Session} session */
function podium({ state }) {
  const step = (/** @type {PlayerState} */ { player, place = 0 }) =>
    html(
      'li',
      { class: `place-${place}` },
      avatar(player, state.seatOf(player.playerId), state.players.length),
      html('bdi', {}, nameOf(player)),
      html('b', {}, ordinal(place)),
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
