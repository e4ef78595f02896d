// What has happened, in the server's words, with the latest first.

/** @import { Entry } from '../api/types.js' */
/** @import { Session } from '../game/session.js' */
import { playersIn } from '../game/state.js';
import { card } from '../ui/controls.js';
import { html } from '../ui/dom.js';
import { t } from '../ui/messages.js';

const MAX_LINES = 100;
const MAX_SPOKEN_LINES = 5;

export class Log {
  #lines = html('ol', { tabindex: 0, 'aria-label': t('log-label') });
  /** A screen reader hears only the news, and in a race only that of this device's players. */
  spoken = html('div', { class: 'unseen', role: 'log' });
  /** @type {WeakMap<Element, string[]>} Whom each line names. */
  #named = new WeakMap();
  #session;
  /** For the turn's card. In a race, a classmate's roll does not replace a player's own. */
  latest = html('p', { class: 'latest', 'aria-hidden': 'true' });
  element = card(t('log-title'), 'log', this.#lines);

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
  }

  /**
   * @param {Entry} entry
   * @param {{ isFeatured: boolean, isNews: boolean }} standing
   */
  add({ event, text }, { isFeatured, isNews }) {
    const { state, mine } = this.#session;
    const { playerLeft, challengeResolved } = event;
    const named = playerLeft ? [] : playersIn(event);
    // A name may be the reason for a removal, so it goes with its player.
    if (playerLeft) this.#forget(playerLeft.playerId);
    if (named.some((id) => !state.player(id) || state.player(id)?.left)) return;
    // With a deck, a verdict is a mark, which is nobody else's business.
    const isOwn = mine.some(({ player }) => player.playerId === named[0]);
    if (challengeResolved && state.questionCount && !isOwn) return;

    /** @param {HTMLElement} line */
    const write = (line) => {
      line.textContent = playerLeft ? t('log-left') : text;
      this.#named.set(line, named);
      return line;
    };
    this.#lines.prepend(write(html('li')));
    this.#lines.children[MAX_LINES]?.remove();
    if (isFeatured || !mine.length) write(this.latest);
    if (!isFeatured || !isNews) return;
    if (this.spoken.children.length === MAX_SPOKEN_LINES) this.spoken.firstChild?.remove();
    this.spoken.append(write(html('p')));
  }

  /** @param {string} playerId */
  #forget(playerId) {
    const names = (/** @type {Element} */ line) => this.#named.get(line)?.includes(playerId);
    const lines = [...this.#lines.children, ...this.spoken.children];
    for (const line of lines.filter(names)) line.remove();
    if (names(this.latest)) this.latest.textContent = '';
  }
}
