// The card for the board's size, and for reading all that is on it.

/** @import { Board } from '../api/types.js' */
/** @import { Draft } from './draft.js' */
import { button, card, field, numberInput } from '../ui/controls.js';
import { fill, html, set, setText } from '../ui/dom.js';
import { count } from '../ui/words.js';
import { boardInWords } from '../views/help.js';

/** @param {Draft} draft */
export function wholeBoard(draft) {
  const squares = set(numberInput(2, 2, 10_000), { required: true });
  squares.onchange = () => squares.reportValidity() && draft.resize(squares.valueAsNumber);
  const clear = () => draft.replace({ squares: draft.board.squares, columns: draft.board.columns });
  const setAside = html('p', { class: 'warning', role: 'status' });
  const list = html('div');
  draft.subscribe(() => {
    squares.value = `${draft.board.squares}`;
    setText(setAside, describeSpare(draft.own.spare));
    fill(list, squareBySquare(draft.board));
  });
  return card(
    'The whole board',
    '',
    html(
      'div',
      { class: 'fields' },
      field('Number of squares', squares),
      button('Clear the board', clear),
    ),
    setAside,
    html('details', {}, html('summary', {}, 'Square by square'), list),
  );
}

/** @param {Board} board */
export function squareBySquare(board) {
  const items = boardInWords(board).map(({ square, text }) =>
    html('li', {}, `Square ${square}. ${text}`),
  );
  return html('ul', { class: 'bullets' }, ...items);
}

/** @param {Partial<Board>} spare */
function describeSpare({ jumps = [], specials = [], notes = [] } = {}) {
  const ladders = jumps.filter(({ fromSquare, toSquare = 0 }) => toSquare > fromSquare).length;
  const numbers = {
    snake: jumps.length - ladders,
    ladder: ladders,
    'special square': specials.length,
    note: notes.length,
  };
  const parts = Object.entries(numbers).flatMap(([noun, number]) =>
    number ? count(number, noun) : [],
  );
  const list = new Intl.ListFormat('en-GB').format(parts);
  return list && `Set aside until you raise “Number of squares”: ${list}.`;
}
