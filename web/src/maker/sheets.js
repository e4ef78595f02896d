// Sheets of paper, which the server lays out: a board, and with a deck its cards and answer key.

/** @import { Board, Deck, Rules } from '../api/types.js' */
import { call } from '../api/connect.js';
import { throwDeckFaults } from '../game/read-back.js';
import { field, select } from '../ui/controls.js';
import { closeDialog, openDialog } from '../ui/dialog.js';
import { html } from '../ui/dom.js';
import { t } from '../ui/messages.js';
import { load, save } from '../ui/storage.js';
import { slowForm } from './waiting.js';

const LETTER_REGIONS = ['US', 'CA', 'MX', 'PH'];

/** @returns {string} */
function paper() {
  const isLetter = LETTER_REGIONS.includes(navigator.language.split('-')[1]);
  return load('paper') ?? (isLetter ? 'PAPER_LETTER' : 'PAPER_A4');
}

/**
 * An image for each sheet, ready to print.
 * @param {Board} board
 * @param {{ title?: string, rules?: Rules, deck?: Deck }} page
 * @param {AbortSignal} signal
 */
export async function layOut(board, page, signal) {
  const request = { board, page: { ...page, paper: paper() } };
  const reply = await call('BoardService/RenderBoard', request, undefined, signal).catch((error) =>
    throwDeckFaults(error, page.deck),
  );
  /** @param {string} svg As an image, it can run no script, whatever its notes say. */
  async function image(svg) {
    const src = URL.createObjectURL(new Blob([svg], { type: 'image/svg+xml' }));
    const sheet = html('img', { class: request.page.paper.toLowerCase(), src, alt: '' });
    await sheet.decode();
    URL.revokeObjectURL(src);
    return sheet;
  }
  const sheets = await Promise.all(
    [reply.svg, ...(reply.cards ?? []), ...(reply.answerKey ?? [])].map(image),
  );
  signal.throwIfAborted();
  return sheets;
}

/**
 * @param {object} job
 * @param {(signal: AbortSignal) => Promise<void>} job.fetchSheets Puts them in the page.
 * @param {(error: unknown) => string[]} job.explain
 * @param {() => void} [job.onPaper]
 * @param {HTMLElement} opening What comes before the choice of paper.
 */
export function openPrintDialog({ fetchSheets, explain, onPaper }, opening) {
  const papers = select({ PAPER_A4: 'A4', PAPER_LETTER: t('maker-letter') });
  papers.value = paper();
  papers.onchange = () => {
    save('paper', papers.value);
    onPaper?.();
  };
  /** @param {AbortSignal} signal */
  async function run(signal) {
    await fetchSheets(signal);
    closeDialog();
    print();
  }
  const choices = slowForm({ waiting: t('maker-laying-out'), run, explain }, (outcome) => [
    opening,
    field(t('maker-paper'), papers),
    outcome,
    html('button', { class: 'primary' }, t('maker-print')),
  ]);
  openDialog(t('maker-print-title'), choices);
}
