// The notes that a piece has just reached.

/** @import { Turn } from '../api/types.js' */
/** @import { Session } from '../game/session.js' */
import { badge } from '../board/emblems.js';
import { button, row, settle } from '../ui/controls.js';
import { fill, html } from '../ui/dom.js';
import { t } from '../ui/messages.js';
import { nameOf, plain } from '../ui/words.js';

/** A text of more characters is set in smaller type. */
export const LONG_TEXT = 120;
/** A note stays for as long as a slow reader needs. */
const READING_MS = { least: 8000, perCharacter: 100 };

export class Notes {
  #timer = 0;
  #state;
  element = html('div', { class: 'notes', 'aria-live': 'polite' });

  /** @param {Session} session */
  constructor({ state }) {
    this.#state = state;
  }

  /** @param {Turn} turn */
  showArrivals({ playerId, steps = [] }) {
    const actor = this.#state.player(playerId);
    const clear = () => fill(this.element);
    if (!actor || actor.left) return void clear();
    if (actor.player.bot) return;
    const asked = steps.find(({ kind }) => kind === 'STEP_KIND_CHALLENGE')?.toSquare;
    const notes = steps
      .filter(({ kind, toSquare }) => kind === 'STEP_KIND_NOTE' && toSquare !== asked)
      .flatMap(({ toSquare }) => this.#state.noteOn(toSquare) ?? [])
      .filter(({ text, challenge }) => text && !challenge);
    if (!notes.length && !asked) return;
    const cards = notes.map(({ square, text = '' }) =>
      html(
        'div',
        { class: 'card note' },
        html('h2', {}, badge('note'), t('notes-title', { name: nameOf(actor.player), square })),
        html('p', { dir: 'auto', class: text.length > LONG_TEXT && 'long' }, plain(text)),
        row(button(t('notes-dismiss'), clear)),
      ),
    );
    settle(fill(this.element, ...cards));
    const length = this.element.textContent?.length ?? 0;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(clear, READING_MS.least + READING_MS.perCharacter * length);
  }
}
