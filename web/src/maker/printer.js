// Prints the board on one page. The server lays the page out, with its notes and rules.
//
// The browser's own Print command cannot wait for the server, so the page is fetched ahead of it,
// after every change.

/** @import { Draft } from './draft.js' */
import { call } from '../api/connect.js';
import { drawBoard } from '../board/picture.js';
import { field, select } from '../ui/controls.js';
import { closeDialog, openDialog } from '../ui/dialog.js';
import { fill, html } from '../ui/dom.js';
import { load, save } from '../ui/storage.js';
import { gridOf } from './canvas.js';
import { explain } from './faults.js';
import { afterPause, slowForm } from './waiting.js';
import { squareBySquare } from './whole-board.js';

const LETTER_REGIONS = ['US', 'CA', 'MX', 'PH'];
const DEFAULT_TITLE = 'Snakes and Ladders';

export class Printer {
  /** All that is printed. It never holds a board other than the one on screen. */
  element = html('div', { class: 'printout' });
  #draft;
  // Print says what is wrong, if it is pressed.
  #prefetch = afterPause((signal) => this.#fetch(signal).catch(() => {}));

  /**
   * @param {Draft} draft
   * @param {AbortSignal} signal
   */
  constructor(draft, signal) {
    this.#draft = draft;
    draft.subscribe(() => this.#refresh());
    addEventListener('beforeprint', () => this.element.firstChild ?? this.#improvise(), { signal });
  }

  open() {
    const value = this.#draft.own.title;
    const title = html('input', { type: 'text', maxlength: 60, placeholder: DEFAULT_TITLE, value });
    title.oninput = () => this.#draft.store({ title: title.value });
    const papers = select({ PAPER_A4: 'A4', PAPER_LETTER: 'Letter' });
    papers.value = paper();
    papers.onchange = () => {
      save('paper', papers.value);
      this.#refresh();
    };
    const task = {
      waiting: 'Laying out the page…',
      run: async (/** @type {AbortSignal} */ signal) => {
        await this.#fetch(signal);
        closeDialog();
        print();
      },
      explain: (/** @type {unknown} */ error) => explain(error, this.#draft.board),
    };
    const choices = slowForm(task, (outcome) => [
      field('Title', title),
      field('Paper', papers),
      outcome,
      html('button', { class: 'primary' }, 'Print'),
    ]);
    openDialog('Print the board', choices);
  }

  #refresh() {
    fill(this.element);
    this.#prefetch();
  }

  /** @param {AbortSignal} signal */
  async #fetch(signal) {
    const { own } = this.#draft;
    const request = { board: own.board, page: { paper: paper(), title: own.title?.trim() } };
    const { svg } = await call('BoardService/RenderBoard', request, undefined, signal);
    // As an image, the page can run no script, whatever its notes say.
    const src = URL.createObjectURL(new Blob([svg], { type: 'image/svg+xml' }));
    const sheet = html('img', { class: request.page.paper.toLowerCase(), src, alt: '' });
    await sheet.decode();
    URL.revokeObjectURL(src);
    signal.throwIfAborted();
    if (own === this.#draft.own) fill(this.element, sheet);
  }

  /** For a board that the server has refused to lay out, or has not laid out yet. */
  #improvise() {
    const { board, title } = this.#draft.own;
    const heading = html('h1', {}, title || DEFAULT_TITLE);
    fill(this.element, heading, drawBoard(gridOf(board)), squareBySquare(board));
  }
}

/** @returns {string} */
function paper() {
  const isLetter = LETTER_REGIONS.includes(navigator.language.split('-')[1]);
  return load('paper') ?? (isLetter ? 'PAPER_LETTER' : 'PAPER_A4');
}
