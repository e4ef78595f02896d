// Opening a board's or a deck's file. The server reads it, with the command line's own reader.

/** @import { Child } from '../ui/dom.js' */
import { advice, sentence } from '../api/refusals.js';
import { button, field } from '../ui/controls.js';
import { closeDialog } from '../ui/dialog.js';
import { base64, html } from '../ui/dom.js';
import { t } from '../ui/messages.js';
import { faultsOf } from './faults.js';
import { slowForm, warning } from './waiting.js';

const MAX_FILE_BYTES = 2 << 20;

/**
 * A form that reads a file as soon as it is chosen, and again with hints.
 * @param {string} label
 * @param {(request: object, name: string, signal: AbortSignal) => Promise<Child[] | void>} read
 *   Makes the call, and gives what to show.
 * @param {...HTMLElement} moreHints
 */
export function fileForm(label, read, ...moreHints) {
  const file = html('input', { type: 'file', required: true });
  const sheet = html('input', { type: 'text', dir: 'auto' });
  const encoding = html('input', { type: 'text', placeholder: t('maker-encoding-example') });

  /** @param {AbortSignal} signal */
  async function run(signal) {
    const chosen = /** @type {FileList} */ (file.files)[0];
    if (chosen.size > MAX_FILE_BYTES) return [warning(t('maker-file-too-large'))];
    const content = await base64(chosen);
    if (content === undefined) {
      file.value = '';
      file.focus();
      return [warning(t('maker-file-changed'))];
    }
    if (!content) return [warning(t('maker-file-empty'))];
    const request = { file: content, sheet: sheet.value, encoding: encoding.value.trim() };
    return read(request, chosen.name.replace(/(?<=.)\.\w+$/, ''), signal);
  }

  const task = { waiting: t('maker-reading'), run, explain: explainReading };
  const element = slowForm(task, (outcome) => [
    field(label, file),
    outcome,
    html(
      'details',
      {},
      html('summary', {}, t('maker-hints')),
      html(
        'div',
        { class: 'stack' },
        ...moreHints,
        field(t('maker-sheet'), sheet),
        field(t('maker-encoding'), encoding),
        html('button', {}, t('maker-read-again')),
      ),
    ),
  ]);
  file.onchange = () => element.requestSubmit();
  // Choosing the same file again, once it is mended, must count as a change.
  file.onclick = () => (file.value = '');
  return element;
}

/** @param {unknown} error */
export function explainReading(error) {
  const causes = faultsOf(error).map(({ description }) => sentence(description));
  return causes.length ? [...causes, t('maker-mend')] : [advice(error)];
}

/**
 * What the reader assumed or left out.
 * @param {string} heading
 * @param {string[]} remarks
 * @param {string} onward The label of the button that closes the dialog.
 */
export const remarksOn = (heading, remarks, onward) => [
  html('strong', {}, heading),
  ...remarks.map(sentence).map(warning),
  button(onward, closeDialog),
];

/**
 * @param {string} caption
 * @param {string[][]} rows The headings come first.
 */
export function example(caption, rows) {
  const lines = rows.map((cells, index) =>
    html('tr', {}, ...cells.map((cell) => html(index ? 'td' : 'th', {}, html('bdi', {}, cell)))),
  );
  return html('table', {}, html('caption', {}, caption), ...lines);
}
