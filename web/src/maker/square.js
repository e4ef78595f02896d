// The form for one square. It can do by keyboard all that tapping and dragging can.

/** @import { Draft } from './draft.js' */
import { EMBLEMS } from '../board/emblems.js';
import { button, card, field, numberInput, option, row, select } from '../ui/controls.js';
import { html, set, setText } from '../ui/dom.js';
import { toast } from '../ui/toast.js';
import { contentOf } from './contents.js';

const SPECIALS = Object.entries(EMBLEMS).filter(([kind]) => kind.startsWith('SPECIAL_KIND_'));

const EMPTY = { to: undefined, special: undefined, text: undefined, challenge: undefined };

export class SquareForm {
  #square = 1;
  #isPicking = false;
  #draft;
  #onSelect;
  #number = set(numberInput(1, 1, 2), { required: true });
  #refusal = html('p', { class: 'warning', role: 'status' });
  #to = set(numberInput(undefined, 0, 2), { placeholder: 'None' });
  #pick = button('Pick its end on the board', () => this.#setPicking(!this.#isPicking));
  #special = select({
    '': 'No',
    ...Object.fromEntries(SPECIALS.map(([kind, { label }]) => [kind, label])),
  });
  #text = html('textarea', { rows: 3, dir: 'auto' });
  #question = option({}, 'It is a question', 'The host judges the answer. Do not write it here.');
  #challenge = /** @type {HTMLInputElement} */ (this.#question.firstChild);
  #clear = button('Clear the square', () => this.#draft.edit(this.#square, EMPTY));

  /**
   * @param {Draft} draft
   * @param {(square: number) => void} onSelect
   */
  constructor(draft, onSelect) {
    this.#draft = draft;
    this.#onSelect = onSelect;
    /** @param {import('./contents.js').SquareContent} change */
    const edit = (change) => draft.edit(this.#square, change);

    this.#number.oninput = () => {
      const { validity, value, valueAsNumber } = this.#number;
      if (validity.valid) return this.select(valueAsNumber);
      const advice = `Type a square from 1 to ${draft.board.squares}.`;
      return this.#refuse(value ? `There is no square ${value}. ${advice}` : advice);
    };
    this.#to.onchange = () => this.commit();
    this.#special.onchange = () => edit({ special: this.#special.value });
    this.#text.oninput = () => edit({ text: this.#text.value });
    this.#challenge.onchange = () => edit({ challenge: this.#challenge.checked });

    this.element = card(
      'Change a square',
      'square-form',
      html('small', {}, 'Tap a square. With a mouse, drag up for a ladder or down for a snake.'),
      html(
        'div',
        { class: 'fields' },
        field('Square', this.#number),
        field('Snake or ladder to', this.#to),
      ),
      this.#refusal,
      row(this.#pick, this.#clear),
      field('Is it special?', this.#special),
      field('Note', this.#text),
      this.#question,
    );
    draft.subscribe(() => this.select(Math.min(this.#square, draft.board.squares)));
  }

  /** @param {number} square */
  tap(square) {
    if (this.#isPicking) return this.join(this.#square, square);
    this.commit();
    return this.select(square);
  }

  /**
   * @param {number} from
   * @param {number} to
   */
  join(from, to) {
    this.commit();
    this.#square = from;
    this.#draft.edit(from, { to: to === from ? undefined : to });
  }

  /** @param {number} square */
  select(square) {
    this.#square = square;
    const { to, special = '', text = '', challenge = false } = contentOf(this.#draft.board, square);
    this.#number.max = this.#to.max = `${this.#draft.board.squares}`;
    this.#number.value = `${square}`;
    this.#to.value = `${to ?? ''}`;
    this.#special.value = special;
    // Setting the same text again would move the caret of someone who is typing.
    if (this.#text.value !== text) this.#text.value = text;
    this.#challenge.checked = challenge;
    this.#setPicking(false);
    this.#refuse('');
    this.#onSelect(square);
  }

  /** Applies a jump's end that was typed. A tap on a phone does not take the focus from its field. */
  commit() {
    const { board } = this.#draft;
    const to = this.#to.value ? this.#to.valueAsNumber : undefined;
    if (this.#to.validity.valid && to !== this.#square) {
      if (to !== contentOf(board, this.#square).to) this.#draft.edit(this.#square, { to });
      return;
    }
    const advice = `Type another square from 1 to ${board.squares}, or 0 for the start.`;
    toast(`Square ${this.#square} cannot lead to ${to ?? 'that'}. ${advice}`);
    this.select(this.#square);
  }

  /**
   * While the number names no square, the other fields would change one that it named before.
   * @param {string} refusal
   */
  #refuse(refusal) {
    setText(this.#refusal, refusal);
    const controls = [
      this.#to,
      this.#pick,
      this.#clear,
      this.#special,
      this.#text,
      this.#challenge,
    ];
    for (const control of controls) control.disabled = Boolean(refusal);
  }

  /** @param {boolean} isPicking */
  #setPicking(isPicking) {
    this.#isPicking = isPicking;
    this.#pick.setAttribute('aria-pressed', `${isPicking}`);
    setText(this.#pick.children[0], isPicking ? 'Now tap where it ends' : 'Pick its end');
  }
}
