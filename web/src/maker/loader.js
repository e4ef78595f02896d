// Opens a spreadsheet or a board file. The server reads it, with the command line's own reader.

/** @import { Draft } from './draft.js' */
import { call } from '../api/connect.js';
import { advice, sentence } from '../api/refusals.js';
import { describeBoard } from '../board/picture.js';
import { button, field, numberInput } from '../ui/controls.js';
import { closeDialog, openDialog } from '../ui/dialog.js';
import { html, set } from '../ui/dom.js';
import { faultsOf } from './faults.js';
import { slowForm, warning } from './waiting.js';

const MAX_FILE_BYTES = 2 << 20;
const EXAMPLE = [
  ['Square', 'To', 'Question'],
  ['3', '16', 'What is 7 × 8?'],
  ['17', '5', ''],
];

/** @param {Draft} draft */
export function openLoader(draft) {
  const file = html('input', { type: 'file', required: true });
  const squares = set(numberInput(undefined, 2, 10_000), { placeholder: 'As the file says' });
  const sheet = html('input', { type: 'text', placeholder: 'The one with a board' });
  const encoding = html('input', { type: 'text', placeholder: 'Such as windows-1250' });
  /** The file that the board on screen came from. Reading it again makes no second board. */
  let opened = '';

  /** @param {AbortSignal} signal */
  async function run(signal) {
    const chosen = /** @type {FileList} */ (file.files)[0];
    if (chosen.size > MAX_FILE_BYTES) {
      return [
        warning('That file is over 2 MiB. Copy the board into a sheet of its own, and open that.'),
      ];
    }
    const content = await base64(chosen);
    if (content === undefined) {
      file.value = '';
      file.focus();
      return [warning('That file has changed or moved since you chose it. Choose it again.')];
    }
    if (!content) return [warning('That file is empty. Choose another.')];
    const request = {
      file: content,
      squares: Number(squares.value),
      sheet: sheet.value,
      encoding: encoding.value.trim(),
    };
    const { board, remarks = [] } = await call(
      'BoardService/ReadBoard',
      request,
      undefined,
      signal,
    );
    if (opened === chosen.name) draft.replace(board);
    else draft.add(board, chosen.name.replace(/(?<=.)\.\w+$/, ''));
    opened = chosen.name;
    if (!remarks.length) return closeDialog();
    return [
      html('strong', {}, `It has ${describeBoard(board)}. Check this:`),
      ...remarks.map(sentence).map(warning),
      button('See the board', closeDialog),
    ];
  }

  const loading = slowForm({ waiting: 'Reading the file…', run, explain }, (outcome) => [
    field('An Excel, OpenDocument, CSV or saved board file', file),
    outcome,
    html(
      'details',
      {},
      html('summary', {}, 'If it is not read as you meant'),
      html(
        'div',
        { class: 'stack' },
        field('Number of squares', squares),
        field('Name of the sheet', sheet),
        field('Encoding, if letters come out wrong', encoding),
        html('button', {}, 'Read it again'),
      ),
    ),
  ]);
  file.onchange = () => loading.requestSubmit();
  // Choosing the same file again, once it is mended, must count as a change.
  file.onclick = () => (file.value = '');
  openDialog('Open a spreadsheet', example(), loading);
}

/** @param {unknown} error */
function explain(error) {
  const causes = faultsOf(error).map(({ description }) => sentence(description));
  if (!causes.length) return [advice(error)];
  return [...causes, 'Your board is unchanged. Mend the file, and choose it again.'];
}

function example() {
  const rows = EXAMPLE.map((cells, index) =>
    html('tr', {}, ...cells.map((cell) => html(index ? 'td' : 'th', {}, cell))),
  );
  return html(
    'table',
    {},
    html('caption', {}, 'Give it a row for each square, like this:'),
    ...rows,
  );
}

/**
 * A browser refuses to read a file that has changed on disk since it was chosen.
 * @param {Blob} file
 * @returns {Promise<string | undefined>}
 */
const base64 = (file) =>
  new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(`${reader.result}`.split(',')[1] ?? '');
    reader.onerror = () => resolve(undefined);
    reader.readAsDataURL(file);
  });
