// Plays a game's events one after another: the dice, each step, and then the new position.
// It hurries when it falls behind, and skips the show if nobody could follow it.

/** @import { Entry, Step, Turn } from '../api/types.js' */
/** @import { Pieces } from '../board/pieces.js' */
/** @import { Viewport } from '../board/viewport.js' */
/** @import { Session } from '../game/session.js' */
/** @import { SoundName } from '../ui/sound.js' */
/** @import { DiceTray } from './die.js' */
/** @import { Log } from './log.js' */
/** @import { Notes } from './notes.js' */
import { playersIn, turnOf } from '../game/state.js';
import { mayAnimate, sleep } from '../ui/dom.js';
import { playSound } from '../ui/sound.js';

const MAX_BACKLOG = 5;
/** In a large race, this many pieces are seen to walk at once. The others are simply moved. */
const MAX_WALKERS = 12;
const REDRAW_MS = 120;
const BEAT_MS = 220;

/** @type {Record<string, SoundName>} */
const SOUNDS = {
  STEP_KIND_LADDER: 'ladder',
  STEP_KIND_SNAKE: 'snake',
  STEP_KIND_BOOSTER: 'good',
  STEP_KIND_SHIELD_GAINED: 'good',
  STEP_KIND_SHIELD_USED: 'good',
  STEP_KIND_FINISH: 'good',
  STEP_KIND_CHALLENGE: 'question',
  STEP_KIND_CAPTURE: 'bad',
  STEP_KIND_FORFEIT: 'bad',
  STEP_KIND_MISS_TURN: 'bad',
  STEP_KIND_OVERSHOOT: 'bad',
  STEP_KIND_NOT_ENTERED: 'bad',
  STEP_KIND_SENT_BACK: 'bad',
};

/** @param {Step} step */
const isSeen = ({ kind, fromSquare, toSquare }) =>
  fromSquare !== toSquare || SOUNDS[kind] === 'bad';

export class Director {
  /** @type {((entry: Entry) => void) | undefined} Called once a new event has been shown. */
  onNews;
  /** @type {Entry[]} */
  #backlog = [];
  #isPlaying = false;
  #walkers = 0;
  #redraw = 0;
  #session;
  #parts;
  #signal;

  /**
   * @param {Session} session
   * @param {{ pieces: Pieces, viewport: Viewport, dice: DiceTray, log: Log, notes: Notes }} parts
   * @param {AbortSignal} signal
   */
  constructor(session, parts, signal) {
    this.#session = session;
    this.#parts = parts;
    this.#signal = signal;
  }

  /** @param {Entry} entry */
  async add(entry) {
    this.#backlog.push(entry);
    if (this.#isPlaying) return;
    this.#isPlaying = true;
    try {
      for (let next; !this.#signal.aborted && (next = this.#backlog.shift());) {
        await this.#play(next);
      }
    } finally {
      this.#isPlaying = false;
    }
  }

  /** @param {Entry} entry */
  async #play(entry) {
    const { event } = entry;
    const { state } = this.#session;
    const { dice, log, notes, viewport } = this.#parts;
    const turn = turnOf(event);
    const [actorId] = playersIn(event);
    const isNews = event.sequence > state.sequence;
    // In a race, a device attends to its own players, and the others move in the background.
    const isFeatured = !state.isFreePlay || !actorId || Boolean(this.#session.tokenFor(actorId));
    const hasTime = state.isFreePlay || this.#backlog.length <= MAX_BACKLOG;
    const isShown = isNews && hasTime && mayAnimate();
    const faces = event.diceRolled?.faces;

    if (turn && isShown && isFeatured) await this.#perform(turn, faces);
    else if (turn && isShown) this.#walkInBackground(turn);
    else if (turn && isNews && isFeatured && !this.#backlog.length) soundOutcome(turn);
    if (this.#signal.aborted) return;
    if (faces && isFeatured) dice.show(faces);
    if (event.rollUndone) dice.clear();

    await this.#session.take(entry);
    log.add(entry, { isFeatured, isNews });
    if (isNews) this.onNews?.(entry);
    if (isNews && isFeatured && turn) {
      notes.showArrivals(turn);
      viewport.show(state.player(turn.playerId)?.square ?? 0);
    }
    // The buttons must not lag behind the die and the log. Only a race or a backlog needs the wait.
    const isLatest = !state.isFreePlay && !this.#backlog.length;
    if (isLatest || (turn && isShown && isFeatured)) this.#session.notify();
    else this.#redrawSoon();
  }

  /**
   * @param {Turn} turn
   * @param {number[] | undefined} faces
   */
  async #perform({ steps = [] }, faces) {
    const { dice, pieces, viewport } = this.#parts;
    const speed = this.#session.state.isFreePlay ? 1.3 : 1 + this.#backlog.length / 2;
    if (faces) {
      viewport.show(steps[0]?.fromSquare ?? 0);
      playSound('rattle');
      await dice.tumble(faces, speed);
      await sleep(BEAT_MS / speed);
    }
    for (const step of steps) {
      if (this.#signal.aborted) return;
      if (step.kind in SOUNDS) playSound(SOUNDS[step.kind]);
      if (!isSeen(step)) continue;
      viewport.show(step.toSquare ?? 0);
      await pieces.move(step, speed, () => playSound('hop'));
      await sleep(BEAT_MS / 2 / speed);
    }
  }

  /** @param {Turn} turn */
  async #walkInBackground({ steps = [] }) {
    if (this.#walkers >= MAX_WALKERS) return;
    this.#walkers++;
    await Promise.all(steps.filter(isSeen).map((step) => this.#parts.pieces.move(step, 1.3)));
    this.#walkers--;
    this.#redrawSoon();
  }

  #redrawSoon() {
    if (this.#redraw) return;
    this.#redraw = setTimeout(() => {
      this.#redraw = 0;
      if (!this.#signal.aborted) this.#session.notify();
    }, REDRAW_MS);
  }
}

/**
 * Someone who has asked for less motion still hears how a roll went.
 * @param {Turn} turn
 */
function soundOutcome({ steps = [] }) {
  if (document.hidden || !steps.length) return;
  playSound(SOUNDS[steps.findLast(({ kind }) => kind in SOUNDS)?.kind ?? ''] ?? 'hop');
}
