// Whose turn it is, the dice, the clocks, and the button that rolls.

/** @import { PlayerState } from '../api/types.js' */
/** @import { Session } from '../game/session.js' */
/** @import { DiceTray } from './die.js' */
import { serverNow } from '../api/connect.js';
import { avatar, colourOf } from '../board/creature.js';
import { isPlaying } from '../game/state.js';
import { button } from '../ui/controls.js';
import { fill, html, keyedList, set, setText } from '../ui/dom.js';
import { playSound } from '../ui/sound.js';
import { count, mention, ordinal, timeLeft } from '../ui/words.js';

/**
 * @param {Session} session
 * @param {DiceTray} dice
 * @param {HTMLElement} latestLine
 * @param {AbortSignal} signal
 */
export function turnPanel(session, dice, latestLine, signal) {
  const { state } = session;
  const picture = html('span', { class: 'portrait' });
  const headline = html('strong');
  const detail = html('span');
  const buttons = html('div', { class: 'rolls' });
  const element = html(
    'section',
    { class: 'card turn', 'aria-label': 'The turn' },
    picture,
    html('div', { class: 'words' }, html('p', { role: 'status' }, headline, detail), clocks()),
    dice.element,
    buttons,
    latestLine,
  );
  // In turns, one button serves everyone on the device, so that it keeps the keyboard's focus.
  const showButtons = keyedList(buttons, (/** @type {string} */ id) => id, rollButton);
  const rollerOf = (/** @type {string} */ id) => (id ? state.player(id) : state.current);
  dice.element.addEventListener('click', () => {
    if (buttons.children.length === 1) buttons.querySelector('button')?.click();
  });

  /** @param {string} id */
  function rollButton(id) {
    const roll = () => session.roll(rollerOf(id)?.player.playerId ?? '');
    return button('Roll', roll, { class: 'primary huge' });
  }

  function clocks() {
    const timer = html('p', { class: 'clocks', role: 'timer' });
    const endTime = Date.parse(state.settings.clock?.endTime ?? '');
    const tick = () => {
      const isTimed = state.settings.clock?.turnTimeout && state.current?.player.bot !== true;
      const parts = [
        isTimed && state.deadline && `${timeLeft(state.deadline - serverNow())} for this turn`,
        endTime && `Game ends in ${timeLeft(endTime - serverNow())}`,
      ];
      setText(timer, parts.filter(Boolean).join(' · '));
    };
    const interval = setInterval(tick, 250);
    signal.addEventListener('abort', () => clearInterval(interval));
    return timer;
  }

  let wasOurTurn = true;
  session.subscribe(() => {
    element.hidden = !state.isRunning;
    dice.element.hidden = state.isFreePlay && !session.mine.length;
    const playing = session.mine.filter(isPlaying);
    const subject = state.current ?? (session.mine.length === 1 ? session.mine[0] : undefined);
    const seat = subject ? state.seatOf(subject.player.playerId) : 1;
    fill(picture, subject && avatar(subject.player, seat, state.players.length));
    set(element, { '--player': colourOf(seat) });
    setText(headline, headlineOf(session, subject));
    setText(detail, subject ? detailOf(session, subject) : raceDetail(session));

    const ids = playing.map(({ player }) => (state.isFreePlay ? player.playerId : ''));
    showButtons(ids).forEach((roll, index) => {
      const roller = rollerOf(ids[index]);
      const isReady = roller && session.isMine(roller) && !roller.challenged;
      roll.setAttribute('aria-disabled', `${!(isReady && !roller.outOfRolls)}`);
      const isNamed = isReady && session.mine.length > 1;
      setText(roll.children[0], isNamed ? `Roll for ${mention(roller.player)}` : 'Roll');
    });

    const isOurTurn = Boolean(state.current && session.isMine(state.current));
    if (isOurTurn && !wasOurTurn) playSound('turn');
    wasOurTurn = isOurTurn;
    document.title = `${isOurTurn ? 'Your turn! ' : ''}Snakes and Ladders`;
  });
  return element;
}

/**
 * @param {Session} session
 * @param {PlayerState | undefined} subject
 */
function headlineOf(session, subject) {
  if (!subject) return 'The race is on!';
  const name = mention(subject.player);
  if (subject.left) return 'You are out of the game';
  if (subject.place) return `You came ${ordinal(subject.place)}!`;
  if (session.state.isFreePlay) return `Go, ${name}!`;
  const isYou = session.mine.length === 1 && session.isMine(subject);
  return isYou ? `Your turn, ${name}!` : `${name}’s turn`;
}

/**
 * @param {Session} session
 * @param {PlayerState} subject
 */
function detailOf(session, subject) {
  const { settings } = session.state;
  if (!isPlaying(subject)) return 'Stay and watch the others.';
  if (subject.challenged) return 'A question is waiting.';
  if (subject.outOfRolls) return 'No rolls left. The host can give more.';
  const parts = [
    subject.rollsAgain && 'Roll again!',
    subject.square ? `On square ${subject.square} of ${settings.board.squares}.` : 'At the start.',
    subject.rollsInHand && `${count(subject.rollsInHand, 'roll')} left.`,
  ];
  return parts.filter(Boolean).join(' ');
}

/** @param {Session} session */
function raceDetail({ state }) {
  const [leader] = state.standings();
  if (!leader) return 'Waiting for the first player.';
  if (leader.place) return `${mention(leader.player)} got there first.`;
  return leader.rankingSquare
    ? `${mention(leader.player)} is in the lead.`
    : 'Nobody has moved yet.';
}
