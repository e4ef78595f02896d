// A deck's words as they are shown. Each runs in its own direction.

/** @import { Question } from '../api/types.js' */
import { html } from '../ui/dom.js';
import { icon } from '../ui/icons.js';
import { formatList, t } from '../ui/messages.js';
import { plain } from '../ui/words.js';

/**
 * @param {string | undefined} text
 * @param {string} [className]
 */
export const paragraph = (text, className = '') =>
  html('p', { class: `written ${className}`, dir: 'auto' }, plain(text ?? ''));

/**
 * The right answers, as a sentence.
 * @param {Pick<Question, 'answers' | 'tolerance'>} question
 */
export function solution({ answers = [], tolerance }) {
  const answer = formatList(
    answers.map((text) => `\u2068${plain(text)}\u2069`),
    'disjunction',
  );
  return tolerance
    ? t('quiz-solution-within', { answer, tolerance: `${tolerance}` })
    : t('quiz-solution', { answer });
}

/**
 * A question's choices, or else its answers, with a tick on each that is right.
 * @param {Question} question
 */
export function answerKey({ choices = [], answers = [], tolerance }) {
  const item = (/** @type {string} */ text) => {
    const isRight = answers.includes(text);
    return html(
      'li',
      { class: isRight && 'right' },
      isRight && icon('check'),
      html('bdi', {}, plain(tolerance ? `${text} ± ${tolerance}` : text)),
      isRight && html('span', { class: 'unseen' }, t('quiz-is-right')),
    );
  };
  return html('ul', { class: 'answer-key' }, ...(choices.length ? choices : answers).map(item));
}
