// The form for one square. It can do by keyboard all that tapping and dragging can.

/** @import { Draft } from './draft.js' */
import { EMBLEMS } from '../board/emblems.js';
import { openEditor } from '../quiz/editor.js';
import { answerKey } from '../quiz/text.js';
import { button, card, field, numberInput, option, row, select } from '../ui/controls.js';
import { fill, html, set, setText } from '../ui/dom.js';
import { t } from '../ui/messages.js';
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
  #to = set(numberInput(undefined, 0, 2), { placeholder: t('maker-none') });
  #pick = button(t('maker-pick'), () => this.#setPicking(!this.#isPicking));
  #special = select({
    '': t('maker-not-special'),
    ...Object.fromEntries(SPECIALS.map(([kind, { label }]) => [kind, label])),
  });
  #text = html('textarea', { rows: 3, dir: 'auto' });
  #question = option({}, t('maker-is-question'), t('maker-is-question-hint'));
  #challenge = /** @type {HTMLInputElement} */ (this.#question.firstChild);
  #answer = html('div', { class: 'row' });
  #setAnswer = button(t('maker-set-answer'), () => this.#editAnswer(), { icon: 'pencil' });
  #key = html('div');
  #clear = button(t('maker-clear-square'), () => this.#draft.edit(this.#square, EMPTY));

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
      const last = draft.board.squares;
      return this.#refuse(
        value ? t('maker-no-square', { square: value, last }) : t('maker-type-square', { last }),
      );
    };
    this.#to.onchange = () => this.commit();
    this.#special.onchange = () => edit({ special: this.#special.value });
    this.#text.oninput = () => edit({ text: this.#text.value });
    this.#challenge.onchange = () => edit({ challenge: this.#challenge.checked });

    this.element = card(
      t('maker-square-title'),
      'square-form',
      html('small', {}, t('maker-square-hint')),
      html(
        'div',
        { class: 'fields' },
        field(t('maker-square'), this.#number),
        field(t('maker-to'), this.#to),
      ),
      this.#refusal,
      row(this.#pick, this.#clear),
      field(t('maker-special'), this.#special),
      field(t('maker-note'), this.#text),
      this.#question,
      fill(this.#answer, this.#key, this.#setAnswer),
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
    const question = this.#deckQuestion();
    this.#answer.hidden = !challenge;
    fill(this.#key, question ? answerKey(question) : html('small', {}, t('maker-host-judges')));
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
    const [square, last] = [this.#square, board.squares];
    toast(t('maker-cannot-lead', { square, to: this.#to.value || '?', last }));
    this.select(this.#square);
  }

  #deckQuestion() {
    return this.#draft.own.deck?.questions.find(({ square }) => square === this.#square);
  }

  #editAnswer() {
    const [draft, square, question] = [this.#draft, this.#square, this.#deckQuestion()];
    const text = this.#text.value || question?.text || '';
    const action = () => draft.setAnswer(square);
    openEditor(
      t('maker-answer-title', { square }),
      { ...question, text },
      {
        onSave: (written) => draft.setAnswer(square, written),
        removal: question && { label: t('maker-remove-answer'), action },
      },
    );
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
      this.#setAnswer,
    ];
    for (const control of controls) control.disabled = Boolean(refusal);
  }

  /** @param {boolean} isPicking */
  #setPicking(isPicking) {
    this.#isPicking = isPicking;
    this.#pick.setAttribute('aria-pressed', `${isPicking}`);
    setText(this.#pick.children[0], isPicking ? t('maker-picking') : t('maker-pick'));
  }
}
