// Opens a spreadsheet or a board file, with its answers if it has any.

/** @import { Draft } from './draft.js' */
import { call } from '../api/connect.js';
import { describeBoard } from '../board/picture.js';
import { field, numberInput } from '../ui/controls.js';
import { closeDialog, openDialog } from '../ui/dialog.js';
import { html, set } from '../ui/dom.js';
import { t } from '../ui/messages.js';
import { example, fileForm, remarksOn } from './files.js';

/** @param {Draft} draft */
export function openLoader(draft) {
  const squares = set(numberInput(undefined, 2, 10_000), { placeholder: t('maker-as-file-says') });
  /** The file that the board on screen came from. Reading it again makes no second board. */
  let opened = '';

  /**
   * @param {object} file
   * @param {string} name
   * @param {AbortSignal} signal
   */
  async function read(file, name, signal) {
    const request = { ...file, squares: Number(squares.value) };
    const { board, deck, remarks } = await call(
      'BoardService/ReadBoard',
      request,
      undefined,
      signal,
    );
    if (opened === name) draft.replace({ board, deck });
    else draft.add({ board, deck }, name);
    opened = name;
    if (!remarks) return closeDialog();
    const found = html('p', {}, describeBoard(board));
    return [found, ...remarksOn(t('maker-check'), remarks, t('maker-see-board'))];
  }

  const rows = [
    [
      t('maker-example-square'),
      t('maker-example-to'),
      t('quiz-example-question'),
      t('quiz-example-answer'),
    ],
    ['3', '16', '7 × 8 = ?', '56'],
    ['17', '5', '', ''],
  ];
  openDialog(
    t('maker-open-title'),
    example(t('maker-example'), rows),
    fileForm(t('maker-file'), read, field(t('maker-number-of-squares'), squares)),
  );
}
