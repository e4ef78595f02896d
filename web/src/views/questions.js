// An open question, as the host and the onlookers see it. A deck's own card is in quiz/question.js.

/** @import { AskedQuestion, PlayerState } from '../api/types.js' */
/** @import { Session } from '../game/session.js' */
import { isRefusal } from '../api/connect.js';
import { badge } from '../board/emblems.js';
import { judge } from '../game/commands.js';
import { aimedButton, button, row, settle } from '../ui/controls.js';
import { html, set, setText } from '../ui/dom.js';
import { t } from '../ui/messages.js';
import { nameOf, plain } from '../ui/words.js';
import { LONG_TEXT } from './notes.js';

/**
 * It shows the question that has waited longest, so a new one never takes its place, and a crowd of
 * them takes no more room than one.
 * @param {Session} session
 */
export function openQuestion(session) {
  const { state } = session;
  const questionOf = questionFinder(session);
  const title = html('span');
  const text = html('p', { dir: 'auto' });
  const right = aimedButton(t('questions-right'), { icon: 'check', class: 'primary' });
  const wrong = aimedButton(t('questions-wrong'), { icon: 'close' });
  const verdicts = row(right, wrong);
  const hint = html('small');
  const heading = html('h2', {}, badge('question'), title);
  const card = html('div', { class: 'card question', hidden: true }, heading, text, verdicts, hint);

  session.subscribe(() => {
    const open = state.present
      .filter((player) => state.isRunning && player.challenged)
      .filter((player) => !state.isFreePlay || session.isHost || session.isMine(player))
      .flatMap((player) => {
        const question = questionOf(player);
        const isShown = question?.judgedByHost || !(state.isFreePlay || session.isMine(player));
        return question && isShown ? [{ player, question }] : [];
      })
      .sort((a, b) => a.question.rollNumber - b.question.rollNumber);
    if (open.length && card.hidden) settle(card);
    card.hidden = !open.length;
    if (!open.length) return;

    const [{ player, question }] = open;
    setText(title, t('questions-title', { name: nameOf(player.player) }));
    setText(text, question.text ? plain(question.text) : t('questions-spoken'));
    set(text, { class: (question.text ?? '').length > LONG_TEXT && 'long' });
    right.aim(judge(session, player, true));
    wrong.aim(judge(session, player, false));
    verdicts.hidden = !(session.isHost && question.judgedByHost);
    setText(hint, question.judgedByHost ? hintOf(session, player, open.length - 1) : '');
  });
  return html('div', { class: 'notes', 'aria-live': 'polite' }, card);
}

/**
 * @param {Session} session
 * @param {PlayerState} challenged
 * @param {number} count How many other questions are open.
 */
function hintOf(session, challenged, count) {
  if (session.isHost) return count ? t('questions-more', { count }) : '';
  return session.isMine(challenged) ? t('questions-tell-host') : t('questions-host-decides');
}

/**
 * With a deck, only the server knows what is asked and who judges it. The question is then missing
 * until its answer has come.
 * @param {Session} session
 * @returns {(challenged: PlayerState) => AskedQuestion | undefined}
 */
function questionFinder(session) {
  const { state } = session;
  /** @type {Map<number, AskedQuestion | undefined>} */
  const byRoll = new Map();
  return ({ player: { playerId }, square, latestRollNumber: rollNumber = 0 }) => {
    const note = state.noteOn(square);
    if (!state.questionCount) return { rollNumber, text: note?.text, judgedByHost: true };
    // A race has no onlookers, and a question with no note is the deck's.
    if (state.isFreePlay && !note?.challenge) return undefined;
    if (!byRoll.has(rollNumber)) {
      byRoll.set(rollNumber, undefined);
      session.read('GetQuestion', { playerId }).then(
        ({ question }) => {
          byRoll.set(question.rollNumber, question);
          session.notify();
        },
        (error) => isRefusal(error, 'NO_CHALLENGE') || byRoll.delete(rollNumber),
      );
    }
    return byRoll.get(rollNumber);
  };
}

/**
 * Opens the class's marks for the host, and a player's own for them.
 * @param {Session} session
 */
export function marksButton(session) {
  const open = async () => (await import('../quiz/marks.js')).openMarks(session);
  const element = button(t('questions-marks'), open, { icon: 'check', class: 'not-projected' });
  session.subscribe(() => {
    element.hidden = !session.state.questionCount || !(session.isHost || session.mine.length);
  });
  return element;
}
