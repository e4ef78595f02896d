// Whose turn it is, the dice, the clocks, and the button that rolls.

/** @import { PlayerState } from '../api/types.js' */
/** @import { Session } from '../game/session.js' */
/** @import { DiceTray } from './die.js' */
import { serverNow } from '../api/connect.js';
import { colourOf, portrait } from '../board/creature.js';
import { roll } from '../game/commands.js';
import { isPlaying } from '../game/state.js';
import { aimedButton } from '../ui/controls.js';
import { fill, html, keyedList, set, setText } from '../ui/dom.js';
import { t } from '../ui/messages.js';
import { playSound } from '../ui/sound.js';
import { nameOf, ordinal, timeLeft } from '../ui/words.js';
import { clocksOf } from './clocks.js';
import { marksButton } from './questions.js';

const TICK_MS = 250;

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
  const clocks = html('p', { class: 'clocks', role: 'timer' });
  const buttons = new RollButtons(session);
  const marks = html('div', { class: 'own-marks' }, marksButton(session));
  const element = html(
    'section',
    { class: 'card turn', 'aria-label': t('turn-label') },
    picture,
    html('p', { class: 'words', role: 'status' }, headline, detail),
    dice.element,
    buttons.element,
    marks,
    clocks,
    latestLine,
  );
  dice.element.addEventListener('click', () => buttons.pressTheOnlyOne());

  function tick() {
    setText(clocks, clocksOf(state));
    buttons.tick();
  }
  const interval = setInterval(tick, TICK_MS);
  signal.addEventListener('abort', () => clearInterval(interval));

  const { title } = document;
  let wasOurTurn = true;
  session.subscribe(() => {
    const { mine } = session;
    const subject = state.current ?? (mine.length === 1 ? mine[0] : undefined);
    element.hidden = !state.isRunning;
    dice.element.hidden = state.isFreePlay && !mine.length;
    fill(picture, subject && portrait(subject, state));
    set(element, { '--player': subject ? colourOf(state.lookOf(subject)) : 'var(--accent)' });
    const words = subject ? aboutPlayer(session, subject) : aboutRace(session);
    setText(headline, words[0]);
    setText(detail, words[1]);
    buttons.update();
    marks.hidden = !state.questionCount || !mine.length || mine.some(isPlaying);
    tick();

    const isOurTurn = Boolean(state.current && session.isMine(state.current));
    if (isOurTurn && !wasOurTurn) playSound('turn');
    wasOurTurn = isOurTurn;
    if (!signal.aborted) document.title = isOurTurn ? t('turn-title') : title;
  });
  return element;
}

class RollButtons {
  element = html('div', { class: 'rolls' });
  /** @type {{ button: HTMLElement, label: string, isReady: boolean, pauseEnd: number }[]} */
  #shown = [];
  #show;
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    // In turns, one button serves everyone on the device, so that it keeps the keyboard's focus.
    const keyOf = (/** @type {PlayerState} */ { player }) =>
      session.state.isFreePlay ? player.playerId : '';
    const build = () => aimedButton(t('turn-roll'), { class: 'primary huge' });
    this.#show = keyedList(this.element, keyOf, build);
  }

  update() {
    const session = this.#session;
    const { isFreePlay, current } = session.state;
    const playing = session.mine.filter(isPlaying);
    const rollers = isFreePlay || playing.length < 2 ? playing : [nextOf(playing, current)];
    this.#shown = this.#show(rollers).map((button, index) => {
      const roller = rollers[index];
      const hasTurn = isFreePlay || roller === current;
      const isNamed = hasTurn && session.mine.length > 1;
      button.aim(roll(session, roller));
      return {
        button,
        label: isNamed ? t('turn-roll-for', { name: nameOf(roller.player) }) : t('turn-roll'),
        isReady: hasTurn && !roller.challenged && !roller.outOfRolls,
        pauseEnd: Date.parse(roller.pauseEndTime ?? ''),
      };
    });
  }

  tick() {
    for (const { button, label, isReady, pauseEnd } of this.#shown) {
      const ms = pauseEnd - serverNow();
      set(button, { 'aria-disabled': `${!isReady || ms > 0}` });
      setText(button.children[0], ms > 0 ? t('turn-wait', { time: timeLeft(ms) }) : label);
    }
  }

  pressTheOnlyOne() {
    if (this.#shown.length === 1) this.#shown[0].button.click();
  }
}

/**
 * @param {PlayerState[]} players
 * @param {PlayerState | undefined} current
 */
const nextOf = (players, current) => players.find((player) => player === current) ?? players[0];

/**
 * A headline and a line of detail.
 * @param {Session} session
 * @param {PlayerState} subject
 */
function aboutPlayer(session, subject) {
  const { state } = session;
  const name = nameOf(subject.player);
  if (subject.place) {
    const next = state.isSelfPaced ? t('turn-done') : t('turn-watch');
    return [t('turn-placed', { place: ordinal(subject.place) }), next];
  }
  const isYou = session.mine.length === 1 && session.isMine(subject);
  const whose = isYou ? t('turn-yours', { name }) : t('turn-theirs', { name });
  return [state.isFreePlay ? t('turn-go', { name }) : whose, positionOf(session, subject)];
}

/**
 * @param {Session} session
 * @param {PlayerState} subject
 */
function positionOf({ state }, { square, challenged, outOfRolls, rollsAgain, rollsInHand }) {
  if (challenged) return t('turn-question-waiting');
  if (outOfRolls) return t('turn-no-rolls');
  const { squares } = state.settings.board;
  const sentences = [
    rollsAgain && t('turn-again'),
    square ? t('turn-square', { square, squares }) : t('turn-at-start'),
    rollsInHand && t('turn-rolls-left', { count: rollsInHand }),
  ];
  return sentences.filter(Boolean).join(' ');
}

/** @param {Session} session */
function aboutRace({ state, isHost }) {
  const [leader] = state.standings();
  if (!leader) return [t('turn-race'), t('turn-race-empty')];
  const name = nameOf(leader.player);
  if (state.isSelfPaced) {
    const count = state.present.filter(({ place }) => place).length;
    return [t('turn-own-time'), t('turn-finishers', { count, total: state.present.length })];
  }
  if (state.hasEveryoneFinished) {
    return [t('turn-all-finished'), isHost ? t('turn-end-it') : t('turn-first', { name })];
  }
  if (leader.place) return [t('turn-race'), t('turn-first', { name })];
  return [t('turn-race'), leader.rankingSquare ? t('turn-lead', { name }) : t('turn-nobody-moved')];
}
