// The board maker's page. It is loaded only when someone opens it.

/** @import { View } from '../main.js' */
import { fragment } from '../game/links.js';
import { deckOf } from '../game/own-boards.js';
import { button, row } from '../ui/controls.js';
import { download, fill, html, set, setText } from '../ui/dom.js';
import { t } from '../ui/messages.js';
import { toast } from '../ui/toast.js';
import { Canvas } from './canvas.js';
import { Draft } from './draft.js';
import { explain } from './faults.js';
import { generator } from './generator.js';
import { openLoader } from './loader.js';
import { Printer } from './printer.js';
import { analyze, Report } from './report.js';
import { shelf } from './shelf.js';
import { SquareForm } from './square.js';
import { wholeBoard } from './whole-board.js';

/**
 * @param {string} boardId
 * @param {AbortSignal} signal
 * @returns {View}
 */
export function makerView(boardId, signal) {
  const draft = new Draft(boardId, signal);
  const content = html('div', { class: 'game maker' });
  const canvas = new Canvas(
    (square) => squareForm.tap(square),
    (from, to) => squareForm.join(from, to),
  );
  draft.subscribe(() => {
    const { width, height } = canvas.draw(draft.board);
    set(content, { '--aspect': width / height });
    // After a reload, each tab shows the board that it showed before.
    const address = fragment({ maker: draft.own.id });
    if (location.hash !== address && !signal.aborted) history.replaceState(null, '', address);
  });
  const squareForm = new SquareForm(draft, (square) => canvas.select(square));
  // What was typed counts even if its field still has the focus. Safari's buttons do not take it.
  const onClick = (/** @type {Event} */ { target }) =>
    target instanceof Element && target.closest('button') && squareForm.commit();
  addEventListener('click', onClick, { capture: true, signal });
  signal.addEventListener('abort', () => squareForm.commit());
  addEventListener('beforeprint', () => squareForm.commit(), { signal });
  const printer = new Printer(draft, signal);

  const side = html(
    'div',
    { class: 'side' },
    overview(draft, printer, signal),
    squareForm.element,
    wholeBoard(draft),
    shelf(draft, signal),
  );
  const undo = button(t('maker-undo'), () => draft.undo(), { icon: 'undo', class: 'quiet' });
  draft.subscribe(() => set(undo, { 'aria-disabled': `${!draft.canUndo}` }));
  return { content: fill(content, canvas.element, side, printer.element), tools: [undo] };
}

/**
 * @param {Draft} draft
 * @param {Printer} printer
 * @param {AbortSignal} signal
 */
function overview(draft, printer, signal) {
  async function play() {
    const { board } = draft;
    try {
      // A board that cannot be played is refused here, where it can be mended.
      await analyze(board, 1, signal);
      draft.store();
      location.hash = fragment({ board: draft.own.id });
    } catch (error) {
      if (!signal.aborted) toast(explain(error, board)[0]);
    }
  }
  function save() {
    const file = { ...draft.board, deck: deckOf(draft.own) };
    download(`${draft.own.name}.json`, JSON.stringify(file, null, 2));
  }
  const report = new Report(draft);
  const name = html('bdi');
  const notStored = html('p', { class: 'warning', role: 'status' });
  draft.subscribe(() => {
    setText(name, draft.own.name);
    setText(notStored, draft.isStored ? '' : t('maker-not-stored'));
  });
  return html(
    'section',
    { class: 'card overview' },
    html(
      'div',
      { class: 'heading' },
      html('h1', { tabindex: -1 }, t('maker-title')),
      html('small', {}, name),
    ),
    notStored,
    row(
      button(t('maker-open'), () => openLoader(draft)),
      button(t('maker-generate'), generator(draft, report)),
    ),
    report.element,
    row(
      button(t('maker-play'), play, { class: 'primary' }),
      button(t('maker-save'), save, { icon: 'download' }),
      button(t('maker-print'), () => printer.open(), { icon: 'print' }),
    ),
  );
}
