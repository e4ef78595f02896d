// The card on which a player answers a question, and then reads the verdict.

/** @import { Verdict } from '../api/types.js' */
/** @import { Session } from '../game/session.js' */
/** @import { Asked } from './answering.js' */
import { button, form, settle } from '../ui/controls.js';
import { fill, html, set } from '../ui/dom.js';
import { icon } from '../ui/icons.js';
import { t } from '../ui/messages.js';
import { nameOf, plain } from '../ui/words.js';
import { Answering } from './answering.js';
import { MAX_ANSWER } from './limits.js';
import { paragraph, solution } from './text.js';

/** Its answer is a whole number, so a phone can show its large number keys. */
const SUM = /^[\d\s×+]+= ?\?$/;
const LONG_QUESTION = 90;
const LONG_CHOICE = 24;
/** @type {Record<string, number>} */
const ARROWS = { ArrowDown: 1, ArrowUp: -1 };

/**
 * @param {Session} session
 * @param {AbortSignal} signal
 */
export function questionPanel(session, signal) {
  const answering = new Answering(session, signal);
  const body = html('div', { class: 'stack' });
  // It is there, empty, beside the question, so that a screen reader speaks the verdict.
  const status = html('div', { class: 'stack', role: 'status' });
  const onward = button(t('quiz-next-question'), () => answering.dismiss(), { class: 'primary' });
  const element = html('section', { 'aria-label': t('quiz-card') }, body, status, onward);

  /** @param {Asked} asked */
  function ask(asked) {
    const { text = '', choices } = asked.question;
    const player = session.state.player(asked.playerId)?.player;
    const heading = html(
      'h2',
      { id: 'question', class: 'written', dir: 'auto', tabindex: -1 },
      plain(text),
    );
    heading.classList.toggle('long', text.length > LONG_QUESTION);
    const give = (/** @type {string} */ answer) => answering.answer(asked, answer);
    const isShared = player && session.mine.length > 1;
    fill(status);
    fill(
      body,
      isShared && html('small', {}, t('quiz-question-for', { name: nameOf(player) })),
      heading,
      choices ? choiceButtons(choices, give) : answerForm(text, give),
    );
    // The focus avoids the choices, or the key that rolled would also answer.
    return body.querySelector('input') ?? heading;
  }

  let shown = '';
  session.subscribe(() => {
    const { attempt, verdict, next } = answering;
    const asked = attempt?.asked ?? next;
    element.hidden = !asked;
    onward.hidden = !(verdict && next);
    const stage = verdict ? 'verdict' : attempt ? 'sending' : 'question';
    const showing = `${asked?.question.rollNumber} ${stage}`;
    if (showing === shown) return;
    shown = showing;
    element.className = '';
    if (!asked) return;
    element.className = `card asking ${verdict ? 'verdict' : 'question'}`;
    settle(element);
    if (!attempt) return present(element, ask(asked));

    if (!verdict) {
      if (!body.firstChild) ask(asked);
      for (const control of body.querySelectorAll('button')) {
        set(control, { 'aria-disabled': 'true' });
        control.classList.toggle('chosen', control.value === attempt.answer);
      }
      body.querySelector('input')?.setAttribute('readonly', '');
      fill(status, html('small', { class: 'sending' }, t('quiz-sending')));
      return;
    }
    const people = session.state.players.filter(({ player, left }) => !player.bot && !left);
    element.classList.toggle('private', people.length > session.mine.length);
    element.classList.toggle('passed', Boolean(verdict.resolved.passed));
    fill(body);
    fill(status, ...verdictLines(asked, attempt.answer, verdict));
    present(element, onward.hidden ? document.querySelector('.rolls button') : onward);
  });
  body.addEventListener('keydown', (event) => {
    if (!(event.key in ARROWS)) return;
    const choices = [...body.querySelectorAll('.choices button')];
    const index = choices.indexOf(/** @type {Element} */ (event.target));
    const step = ARROWS[event.key];
    const neighbour = choices.at(index < 0 ? Math.min(step, 0) : (index + step) % choices.length);
    if (!(neighbour instanceof HTMLElement)) return;
    event.preventDefault();
    neighbour.focus();
  });
  return element;
}

/**
 * Brings the card into view, once the rest of the page has caught up with it.
 * @param {HTMLElement} card
 * @param {HTMLElement | null} control It gets the focus.
 */
function present(card, control) {
  setTimeout(() => {
    control?.focus({ preventScroll: true });
    card.querySelector('h2')?.scrollIntoView({ block: 'nearest' });
  });
}

/**
 * @param {string[]} choices
 * @param {(answer: string) => void} give
 */
function choiceButtons(choices, give) {
  const isLong = choices.some((choice) => choice.length > LONG_CHOICE);
  return html(
    'div',
    { class: isLong ? 'choices long' : 'choices', role: 'group', 'aria-labelledby': 'question' },
    ...choices.map((value) => button(plain(value), () => give(value), { value, dir: 'auto' })),
  );
}

/**
 * @param {string} question
 * @param {(answer: string) => void} give
 */
function answerForm(question, give) {
  const input = html('input', {
    type: 'text',
    dir: 'auto',
    maxlength: MAX_ANSWER,
    inputmode: SUM.test(question) && 'numeric',
    enterkeyhint: 'send',
    placeholder: t('quiz-your-answer'),
    'aria-label': t('quiz-your-answer'),
    'aria-describedby': 'question',
    // The keyboard must not spell for the pupil, nor offer a classmate's answer.
    autocomplete: 'off',
    autocapitalize: 'off',
    autocorrect: 'off',
    spellcheck: 'false',
  });
  const submit = () => (input.value.trim() ? give(input.value.trim()) : input.focus());
  const send = html('button', { class: 'primary' }, t('quiz-send'));
  return form({ class: 'typed' }, submit, input, send);
}

/**
 * @param {Asked} asked
 * @param {string} answer
 * @param {Verdict} verdict
 */
function verdictLines({ question }, answer, { resolved: { passed }, answers, explanation }) {
  return [
    html('h2', {}, icon(passed ? 'check' : 'close'), passed ? t('quiz-right') : t('quiz-wrong')),
    html(
      'div',
      { class: 'solution' },
      paragraph(question.text, 'faint'),
      !passed && html('p', { class: 'faint' }, t('quiz-you-said', { answer: plain(answer) })),
      html('p', {}, html('strong', {}, solution({ answers: passed ? [answer] : answers }))),
      paragraph(explanation),
    ),
  ];
}
