// The dialog in which one question is written, with its answers.

/** @import { Question } from '../api/types.js' */
import { button, field, form, option, row } from '../ui/controls.js';
import { closeDialog, openDialog } from '../ui/dialog.js';
import { html, setText } from '../ui/dom.js';
import { t } from '../ui/messages.js';
import { MAX_ANSWER, MAX_CHOICES, MAX_TEXT } from './limits.js';

const USUAL_CHOICES = 4;

/**
 * @param {string} title
 * @param {Question} question
 * @param {object} actions
 * @param {(question: Question) => void} actions.onSave
 * @param {(question: Question) => void} [actions.onAnother] Offers to go on to another question.
 * @param {{ label: string, action: () => void }} [actions.removal]
 */
export function openEditor(title, question, { onSave, onAnother, removal }) {
  const text = textArea(question.text, { required: true, maxlength: MAX_TEXT });
  const explanation = textArea(question.explanation, { maxlength: MAX_TEXT });
  const kinds = { typed: typedAnswers(question), choices: choiceList(question) };
  const isChoice = option({ checked: Boolean(question.choices) }, t('quiz-has-choices'));
  const tick = /** @type {HTMLInputElement} */ (isChoice.firstChild);
  const fault = html('p', { class: 'warning', role: 'status' });
  function showKind() {
    kinds.choices.element.hidden = !tick.checked;
    kinds.typed.element.hidden = tick.checked;
    setText(fault, '');
  }
  tick.onchange = showKind;
  showKind();

  /** @param {(question: Question) => void} [next] */
  function save(next) {
    if (!element.reportValidity()) return;
    const kind = tick.checked ? kinds.choices : kinds.typed;
    setText(fault, text.value.trim() ? kind.fault() : t('quiz-needs-text'));
    if (fault.textContent) return;
    const written = {
      text: text.value.trim(),
      ...kind.read(),
      explanation: explanation.value.trim() || undefined,
      square: question.square,
    };
    onSave(written);
    if (next) next(written);
    else closeDialog();
  }
  function remove() {
    removal?.action();
    closeDialog();
  }

  const element = form(
    { class: 'stack editor' },
    () => save(),
    field(t('quiz-question'), text),
    isChoice,
    kinds.typed.element,
    kinds.choices.element,
    field(t('quiz-explanation'), explanation),
    fault,
    row(
      html('button', { class: 'primary' }, t('quiz-done')),
      onAnother && button(t('quiz-add-another'), () => save(onAnother), { icon: 'plus' }),
      removal && button(removal.label, remove),
    ),
  );
  openDialog(title, element);
  text.focus();
}

/**
 * @param {string | undefined} text
 * @param {import('../ui/dom.js').Attributes} [attributes]
 */
const textArea = (text, attributes) =>
  html('textarea', { rows: 2, dir: 'auto', ...attributes }, text);

/** @param {Question} question */
function typedAnswers({ answers = [], tolerance }) {
  const lines = textArea(answers.join('\n'));
  const margin = html('input', { type: 'number', min: 0, step: 'any', value: tolerance });
  const read = () => ({
    answers: lines.value.split('\n').flatMap((line) => line.trim() || []),
    tolerance: margin.valueAsNumber || undefined,
  });
  return {
    element: html(
      'div',
      { class: 'stack' },
      field(t('quiz-answers'), lines),
      field(t('quiz-tolerance'), margin),
    ),
    read,
    fault: () => (read().answers.length ? '' : t('quiz-needs-answer')),
  };
}

/** @param {Question} question */
function choiceList({ choices = [], answers = [] }) {
  /** @type {{ tick: HTMLInputElement, text: HTMLInputElement }[]} */
  const rows = [];
  const list = html('div', { class: 'stack' });
  const more = button(t('quiz-add-choice'), () => add('').focus(), { class: 'small' });

  /** @param {string} value */
  function add(value) {
    const number = rows.length + 1;
    const tick = html('input', {
      type: 'checkbox',
      checked: answers.includes(value),
      'aria-label': t('quiz-choice-is-right', { number }),
    });
    const label = t('quiz-choice', { number });
    const attributes = { value, maxlength: MAX_ANSWER, placeholder: label, 'aria-label': label };
    const text = html('input', { type: 'text', dir: 'auto', ...attributes });
    rows.push({ tick, text });
    list.append(html('div', { class: 'choice' }, tick, text));
    more.hidden = rows.length === MAX_CHOICES;
    return text;
  }
  for (let index = 0; index < Math.max(choices.length, USUAL_CHOICES); index++) {
    add(choices[index] ?? '');
  }

  function read() {
    const texts = (/** @type {typeof rows} */ some) =>
      some.flatMap(({ text }) => text.value.trim() || []);
    return { choices: texts(rows), answers: texts(rows.filter(({ tick }) => tick.checked)) };
  }
  function fault() {
    const { choices, answers } = read();
    if (choices.length < 2) return t('quiz-needs-choices');
    if (new Set(choices).size < choices.length) return t('quiz-same-choices');
    return answers.length ? '' : t('quiz-needs-tick');
  }
  const hint = html('small', {}, t('quiz-tick-right'));
  return { element: html('div', { class: 'stack' }, hint, list, row(more)), read, fault };
}
