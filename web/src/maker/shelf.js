// The card that names this board, and leads to the others that the browser keeps.

/** @import { Draft } from './draft.js' */
import { ownBoards } from '../game/own-boards.js';
import { button, card, field, row } from '../ui/controls.js';
import { confirm } from '../ui/dialog.js';
import { fill, html } from '../ui/dom.js';
import { t } from '../ui/messages.js';
import { plain } from '../ui/words.js';

const NEW_BOARD = { board: { squares: 30 } };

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
      t('maker-delete-question', { name: draft.own.name }),
      t('maker-delete-consequence'),
      t('maker-delete'),
      async () => draft.delete(),
    );
  return card(
    t('maker-your-boards'),
    '',
    html('div', { class: 'fields' }, field(t('maker-name'), name), field(t('maker-go-to'), boards)),
    row(
      button(t('maker-new'), () => draft.add(NEW_BOARD), { icon: 'plus' }),
      button(t('maker-copy'), () => draft.add(draft.own, draft.own.name), { icon: 'copy' }),
      button(t('maker-delete'), askToDelete),
    ),
  );
}
