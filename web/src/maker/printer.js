// Prints the board on one page, and if it has answers, its question cards and answer key.
//
// The browser's own Print command cannot wait for the server, so the page is fetched ahead of it,
// after every change.

/** @import { Draft } from './draft.js' */
import { drawBoard } from '../board/picture.js';
import { squareList } from '../board/words.js';
import { deckOf } from '../game/own-boards.js';
import { field } from '../ui/controls.js';
import { fill, html } from '../ui/dom.js';
import { t } from '../ui/messages.js';
import { gridOf } from './canvas.js';
import { explain } from './faults.js';
import { layOut, openPrintDialog } from './sheets.js';
import { afterPause } from './waiting.js';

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
    const placeholder = t('maker-default-title');
    const title = html('input', { type: 'text', maxlength: 60, dir: 'auto', placeholder, value });
    title.oninput = () => this.#draft.store({ title: title.value });
    openPrintDialog(
      {
        fetchSheets: (signal) => this.#fetch(signal),
        explain: (error) => explain(error, this.#draft.board),
        onPaper: () => this.#refresh(),
      },
      field(t('maker-title-field'), title),
    );
  }

  #refresh() {
    fill(this.element);
    this.#prefetch();
  }

  /** @param {AbortSignal} signal */
  async #fetch(signal) {
    const { own } = this.#draft;
    const sheets = await layOut(own.board, { title: own.title?.trim(), deck: deckOf(own) }, signal);
    if (own === this.#draft.own) fill(this.element, ...sheets);
  }

  /** For a board that the server has refused to lay out, or has not laid out yet. */
  #improvise() {
    const { board, title } = this.#draft.own;
    const heading = html('h1', {}, title || t('maker-default-title'));
    fill(this.element, heading, drawBoard(gridOf(board)), squareList(board));
  }
}
