// The open deck, with its answers marked, so that a misreading is seen before the lesson.

/** @import { Deck, Question } from '../api/types.js' */
/** @import { Shelf } from './shelf.js' */
import { readBack } from '../game/read-back.js';
import { button, field, option, row } from '../ui/controls.js';
import { confirm } from '../ui/dialog.js';
import { download, fill, html, keyedList, set, setText } from '../ui/dom.js';
import { language, t } from '../ui/messages.js';
import { plain } from '../ui/words.js';
import { openEditor } from './editor.js';
import { MAX_QUESTIONS } from './limits.js';
import { addQuestions } from './sources.js';
import { answerKey, paragraph } from './text.js';

/** @param {Shelf} shelf */
export function deckCard(shelf) {
  const heading = html('h2');
  const notStored = html('p', { class: 'warning', role: 'status' });
  const list = html('ol', { class: 'questions', tabindex: 0, 'aria-label': t('quiz-questions') });
  const showQuestions = keyedList(
    list,
    (/** @type {[number, Question]} */ entry) => JSON.stringify(entry),
    ([index, question]) => item(shelf, question, index + 1),
  );
  const order = option({}, t('quiz-keep-order'), t('quiz-keep-order-hint'));
  const tick = /** @type {HTMLInputElement} */ (order.firstChild);
  tick.onchange = () => shelf.store({ deck: { ...shelf.deck, keepChoiceOrder: tick.checked } });
  const add = button(t('quiz-add-question'), () => addQuestions(shelf), { icon: 'plus' });
  const save = () => saveSheet(shelf.deck, shelf.own?.name);
  const askToDelete = () =>
    confirm(
      t('maker-delete-question', { name: shelf.own?.name ?? '' }),
      t('maker-delete-consequence'),
      t('maker-delete'),
      async () => shelf.delete(),
    );

  const element = html(
    'section',
    { class: 'card deck' },
    heading,
    notStored,
    nameFields(shelf),
    list,
    order,
    row(
      add,
      button(t('quiz-save-sheet'), save, { icon: 'download' }),
      button(t('maker-delete'), askToDelete),
    ),
  );
  shelf.subscribe(() => {
    const { questions, keepChoiceOrder = false } = shelf.deck;
    element.hidden = !shelf.own;
    setText(heading, t('quiz-count', { count: questions.length }));
    setText(notStored, shelf.isStored ? '' : t('quiz-not-stored'));
    showQuestions([...questions.entries()]);
    order.hidden = !questions.some(({ choices }) => choices);
    tick.checked = keepChoiceOrder;
    set(add, { 'aria-disabled': `${questions.length >= MAX_QUESTIONS}` });
  });
  return element;
}

/** @param {Shelf} shelf */
function nameFields(shelf) {
  const name = html('input', { type: 'text', maxlength: 60, dir: 'auto' });
  const typed = () => plain(name.value).trim();
  name.oninput = () => typed() && shelf.store({ name: typed() });
  name.onblur = () => (name.value = shelf.own?.name ?? '');
  const decks = html('select');
  decks.onchange = () => shelf.open(decks.value);
  const others = field(t('maker-go-to'), decks);
  shelf.subscribe(() => {
    if (!shelf.own) return;
    if (typed() !== shelf.own.name) name.value = shelf.own.name;
    const all = shelf.all.sort((a, b) => a.name.localeCompare(b.name, language));
    fill(decks, ...all.map(({ id, name }) => html('option', { value: id }, name)));
    decks.value = shelf.own.id;
    others.hidden = all.length < 2;
  });
  return html('div', { class: 'fields' }, field(t('quiz-name'), name), others);
}

/**
 * @param {Shelf} shelf
 * @param {Question} question
 * @param {number} number
 */
function item(shelf, question, number) {
  const edit = () =>
    openEditor(t('quiz-question-number', { number }), question, {
      onSave: (edited) => shelf.replace(question, edited),
      removal: { label: t('quiz-remove-question'), action: () => shelf.replace(question) },
    });
  const label = t('quiz-edit-question', { number });
  return html(
    'li',
    { class: 'numbered' },
    html('b', {}, `${number}`),
    html(
      'div',
      {},
      paragraph(question.text),
      answerKey(question),
      paragraph(question.explanation, 'faint'),
    ),
    button('', edit, { icon: 'pencil', class: 'quiet', 'aria-label': label }),
  );
}

/**
 * The server writes the sheet, since it is the one that must read it back.
 * @param {Deck} deck
 * @param {string | undefined} name
 */
async function saveSheet(deck, name) {
  const { csv } = await readBack(deck, { withCsv: true });
  download(`${name}.csv`, csv);
}
