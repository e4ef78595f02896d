// The card for the board's size, and for reading all that is on it.

/** @import { Board } from '../api/types.js' */
/** @import { Draft } from './draft.js' */
import { squareList } from '../board/words.js';
import { button, card, field, numberInput } from '../ui/controls.js';
import { fill, html, set, setText } from '../ui/dom.js';
import { formatList, t } from '../ui/messages.js';

/** @param {Draft} draft */
export function wholeBoard(draft) {
  const squares = set(numberInput(2, 2, 10_000), { required: true });
  squares.onchange = () => squares.reportValidity() && draft.resize(squares.valueAsNumber);
  const clear = () =>
    draft.replace({ board: { squares: draft.board.squares, columns: draft.board.columns } });
  const setAside = html('p', { class: 'warning', role: 'status' });
  const list = html('div');
  draft.subscribe(() => {
    squares.value = `${draft.board.squares}`;
    setText(setAside, describeSpare(draft.own.spare));
    fill(list, squareList(draft.board));
  });
  return card(
    t('maker-whole-board'),
    '',
    html(
      'div',
      { class: 'fields' },
      field(t('maker-number-of-squares'), squares),
      button(t('maker-clear-board'), clear),
    ),
    setAside,
    html('details', {}, html('summary', {}, t('maker-square-by-square')), list),
  );
}

/** @param {Partial<Board>} spare */
function describeSpare({ jumps = [], specials = [], notes = [] } = {}) {
  const ladders = jumps.filter(({ fromSquare, toSquare = 0 }) => toSquare > fromSquare).length;
  const snakes = jumps.length - ladders;
  const items = [
    snakes && t('maker-spare-snakes', { count: snakes }),
    ladders && t('maker-spare-ladders', { count: ladders }),
    specials.length && t('maker-spare-specials', { count: specials.length }),
    notes.length && t('maker-spare-notes', { count: notes.length }),
  ].flatMap((item) => item || []);
  return items.length ? t('maker-spare', { list: formatList(items) }) : '';
}
