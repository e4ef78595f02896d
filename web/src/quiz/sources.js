// The ways to come by a new deck. The server reads files and pasted text alike.

/** @import { Deck, Question } from '../api/types.js' */
/** @import { Shelf } from './shelf.js' */
import { call } from '../api/connect.js';
import { example, explainReading, fileForm, remarksOn } from '../maker/files.js';
import { slowForm } from '../maker/waiting.js';
import { button, card, field, form, option } from '../ui/controls.js';
import { closeDialog, openDialog } from '../ui/dialog.js';
import { base64, html } from '../ui/dom.js';
import { formatList, formatNumber, t } from '../ui/messages.js';
import { toast } from '../ui/toast.js';
import { openEditor } from './editor.js';

const TABLES = Array.from({ length: 12 }, (_, index) => index + 1);
const USUAL_TABLES = TABLES.slice(1, 10);

/** @param {Shelf} shelf */
export const sourcesCard = (shelf) =>
  card(
    t('quiz-bring'),
    'sources',
    html('p', {}, t('quiz-idea')),
    html(
      'div',
      { class: 'ways' },
      button(t('quiz-open-file'), () => openFile(shelf)),
      button(t('quiz-paste'), () => openPaste(shelf)),
      button(t('quiz-type'), () => addQuestions(shelf, { isNewDeck: true })),
      button(t('quiz-tables'), () => openTables(shelf)),
    ),
  );

/**
 * Opens the editor for one new question after another.
 * @param {Shelf} shelf
 * @param {{ isNewDeck?: boolean, choices?: string[] }} [options]
 */
export function addQuestions(shelf, { isNewDeck, choices } = {}) {
  const number = isNewDeck ? 1 : shelf.deck.questions.length + 1;
  openEditor(
    t('quiz-question-number', { number }),
    { text: '', choices },
    {
      onSave: (question) =>
        isNewDeck
          ? shelf.add({ questions: [question] }, t('quiz-typed-name'))
          : shelf.replace(undefined, question),
      onAnother: (previous) => addQuestions(shelf, { choices: previous.choices && [] }),
    },
  );
}

/**
 * Gives a function that reads a deck onto the shelf. Reading it again makes no second deck.
 * @param {Shelf} shelf
 */
function reader(shelf) {
  let opened = '';
  /** @type {(request: object, name: string, signal: AbortSignal) => Promise<HTMLElement[] | void>} */
  return async (request, name, signal) => {
    /** @type {{ deck: Deck, remarks?: string[] }} */
    const { deck, remarks } = await call('BoardService/ReadDeck', request, undefined, signal);
    if (opened === name) shelf.store({ deck });
    else shelf.add(deck, name);
    opened = name;
    if (!remarks) return closeDialog();
    const heading = t('quiz-was-read', { count: deck.questions.length });
    return remarksOn(heading, remarks, t('quiz-see-questions'));
  };
}

/** @param {Shelf} shelf */
function openFile(shelf) {
  const rows = [
    [t('quiz-example-question'), t('quiz-example-answer')],
    ['7 × 8 = ?', '56'],
    [t('quiz-example-text'), t('quiz-example-right')],
  ];
  openDialog(
    t('quiz-open-file'),
    example(t('quiz-example'), rows),
    fileForm(t('quiz-file'), reader(shelf)),
    html('small', {}, t('quiz-formats')),
  );
}

/** @param {Shelf} shelf */
function openPaste(shelf) {
  const text = html('textarea', { rows: 8, dir: 'auto', required: true });
  const read = reader(shelf);
  const run = async (/** @type {AbortSignal} */ signal) => {
    const request = { file: await base64(new Blob([text.value])), encoding: 'utf-8' };
    return read(request, t('quiz-pasted-name'), signal);
  };
  const pasting = slowForm(
    { waiting: t('quiz-reading'), run, explain: explainReading },
    (outcome) => [
      field(t('quiz-paste-here'), text),
      outcome,
      html('button', { class: 'primary' }, t('quiz-read')),
    ],
  );
  openDialog(t('quiz-paste'), pasting);
  text.focus();
}

/** @param {Shelf} shelf */
function openTables(shelf) {
  const options = TABLES.map((value) =>
    option({ name: 'table', value, checked: USUAL_TABLES.includes(value) }, `× ${value}`),
  );
  function use() {
    const tables = new FormData(choosing).getAll('table').map(Number);
    if (!tables.length) return toast(t('quiz-needs-table'));
    const list = formatList(tables.map((table) => formatNumber(table)));
    shelf.add({ questions: tables.flatMap(timesTable) }, t('quiz-tables-name', { list }));
    return closeDialog();
  }
  const choosing = form(
    { class: 'stack' },
    use,
    html('div', { class: 'tables' }, ...options),
    html('button', { class: 'primary' }, t('quiz-use-tables')),
  );
  openDialog(t('quiz-tables'), choosing);
}

/**
 * A table goes up to ten, or to its own square.
 * @param {number} table
 * @returns {Question[]}
 */
const timesTable = (table) =>
  TABLES.slice(0, Math.max(10, table)).map((factor) => ({
    text: `${factor} × ${table} = ?`,
    answers: [`${factor * table}`],
  }));
