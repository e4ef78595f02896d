// The note that a piece has just reached, and the questions that wait for the host's verdict.

/** @import { PlayerState, Turn } from '../api/types.js' */
/** @import { Session } from '../game/session.js' */
import { badge } from '../board/emblems.js';
import { button, row } from '../ui/controls.js';
import { fill, html, keyedList } from '../ui/dom.js';
import { mention, plain } from '../ui/words.js';

/** A note stays for as long as a slow reader needs. */
const READING_MS = { least: 8000, perCharacter: 100 };

export class Notes {
  #arrivals = html('div', { class: 'stack' });
  #questions = html('div', { class: 'stack' });
  #timer = 0;
  #session;
  element = html('div', { class: 'notes', 'aria-live': 'polite' }, this.#arrivals, this.#questions);

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    const { state } = session;
    const show = keyedList(
      this.#questions,
      (/** @type {PlayerState} */ { latestRollNumber }) => `${latestRollNumber} ${session.isHost}`,
      (player) => this.#question(player),
    );
    session.subscribe(() => {
      const concernsUs = (/** @type {PlayerState} */ player) =>
        !state.isFreePlay || session.isHost || session.isMine(player);
      const open = state.players.filter((p) => state.isRunning && p.challenged && concernsUs(p));
      // The longest wait comes first, so a new question never slides under the host's finger.
      show(open.sort((a, b) => (a.latestRollNumber ?? 0) - (b.latestRollNumber ?? 0)));
    });
  }

  /** @param {Turn} turn */
  showArrivals({ playerId, steps = [] }) {
    const { state } = this.#session;
    const actor = state.player(playerId);
    if (!actor || actor.player.bot) return;
    const asked = steps.find(({ kind }) => kind === 'STEP_KIND_CHALLENGE')?.toSquare;
    const notes = steps
      .filter(({ kind, toSquare }) => kind === 'STEP_KIND_NOTE' && toSquare !== asked)
      .flatMap(({ toSquare }) => state.noteOn(toSquare) ?? [])
      .filter(({ text, challenge }) => text && !challenge);
    const clear = () => fill(this.#arrivals);
    if (!notes.length && !asked) return;
    const cards = notes.map(({ square, text = '' }) =>
      noteCard(
        'note',
        `For ${mention(actor.player)}, on square ${square}`,
        text,
        row(button('Got it', clear)),
      ),
    );
    fill(this.#arrivals, ...cards);
    const length = this.#arrivals.textContent?.length ?? 0;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(clear, READING_MS.least + READING_MS.perCharacter * length);
  }

  /** @param {PlayerState} challenged */
  #question(challenged) {
    const session = this.#session;
    const { playerId } = challenged.player;
    const rollNumber = challenged.latestRollNumber;
    const judge = (/** @type {boolean} */ passed) => () =>
      session.host('ResolveChallenge', { playerId, passed, rollNumber });
    const hint = session.isMine(challenged) ? 'Tell the host your answer.' : 'The host decides.';
    return noteCard(
      'question',
      `A question for ${mention(challenged.player)}`,
      session.state.noteOn(challenged.square)?.text || 'The host will ask it.',
      session.isHost
        ? row(
            button('Right', judge(true), { icon: 'check', class: 'primary' }),
            button('Not this time', judge(false), { icon: 'close' }),
          )
        : html('small', {}, hint),
    );
  }
}

/**
 * @param {'note' | 'question'} kind
 * @param {string} title
 * @param {string} text
 * @param {HTMLElement} footer
 */
const noteCard = (kind, title, text, footer) =>
  html(
    'div',
    { class: `card ${kind}`, role: 'group', 'aria-label': title },
    html('h2', {}, badge(kind), title),
    html('p', { dir: 'auto', class: text.length > 120 ? 'long' : undefined }, plain(text)),
    footer,
  );
