// The card that names this board, and leads to the others that the browser keeps.

/** @import { Draft } from './draft.js' */
import { ownBoards } from '../game/own-boards.js';
import { button, card, field, row } from '../ui/controls.js';
import { confirm } from '../ui/dialog.js';
import { fill, html } from '../ui/dom.js';
import { plain } from '../ui/words.js';

const NEW_BOARD = { squares: 30 };

/**
 * @param {Draft} draft
 * @param {AbortSignal} signal
 */
export function shelf(draft, signal) {
  const name = html('input', { type: 'text', maxlength: 60, dir: 'auto' });
  const typed = () => plain(name.value).trim();
  name.oninput = () => typed() && draft.store({ name: typed() });
  name.onblur = () => (name.value = draft.own.name);
  const boards = html('select');
  boards.onchange = () => draft.open(boards.value);

  function listBoards() {
    const all = [draft.own, ...ownBoards().filter(({ id }) => id !== draft.own.id)];
    // An order that does not follow the choice lets the arrow keys go through the list.
    all.sort((a, b) => a.name.localeCompare(b.name) || a.id.localeCompare(b.id));
    fill(boards, ...all.map(({ id, name }) => html('option', { value: id }, name)));
    boards.value = draft.own.id;
  }
  addEventListener('storage', listBoards, { signal });
  draft.subscribe(() => {
    if (typed() !== draft.own.name) name.value = draft.own.name;
    listBoards();
  });

  const askToDelete = () =>
    confirm(
      `Delete “${draft.own.name}”?`,
      'This browser forgets it. Any file that you saved stays.',
      'Delete',
      async () => draft.delete(),
    );
  return card(
    'Your boards',
    '',
    html('div', { class: 'fields' }, field('Name of this board', name), field('Go to', boards)),
    row(
      button('New board', () => draft.add(NEW_BOARD), { icon: 'plus' }),
      button('Make a copy', () => draft.add(draft.board, draft.own.name), { icon: 'copy' }),
      button('Delete', askToDelete),
    ),
  );
}
