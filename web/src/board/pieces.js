// The pieces on the board: where each stands, and how it walks, climbs and slides.

/** @import { PlayerState, Step } from '../api/types.js' */
/** @import { Session } from '../game/session.js' */
/** @import { Grid, Point } from './grid.js' */
import { svg } from '../ui/dom.js';
import { CELL, translate } from './grid.js';
import { route } from './jumps.js';
import { creature, markOf, portraitKey } from './creature.js';

/** @typedef {Point & { scale: number }} Pose */

/** Where one to four pieces stand on a square, and how large. More are shown as a number. */
// prettier-ignore
const HUDDLES = [
  { scale: 1.1, spots: [[6, 12]] },
  { scale: 0.85, spots: [[19, 6], [-17, 19]] },
  { scale: 0.72, spots: [[22, -10], [-21, 20], [17, 27]] },
  { scale: 0.66, spots: [[23, -14], [-23, 25], [20, 27], [-12, -6]] },
];
/** One piece, and the place of the number. */
// prettier-ignore
const CROWD = { scale: 0.85, spots: [[-2, 10], [22, 31]] };
/** On a board with more columns the squares are small, so a lone piece is drawn larger. */
const WIDE_COLUMNS = 14;
const HOP_MS = 190;
const MAX_HOPS = 14;
const START_SPACING = 80;

export class Pieces {
  /** @type {Map<string, { element: SVGGElement, key: string, moves: number, done: Promise<void> }>} */
  #pieces = new Map();
  #layer = svg('g');
  #counts = svg('g', { class: 'crowds' });
  #session;
  #grid;

  /**
   * @param {Session} session
   * @param {Grid} grid
   */
  constructor(session, grid) {
    this.#session = session;
    this.#grid = grid;
    const attributes = { class: 'pieces', viewBox: grid.viewBox, 'aria-hidden': 'true' };
    this.element = svg('svg', attributes, this.#layer, this.#counts);
  }

  /** Puts every piece that is not on the move where the game has it. */
  arrange() {
    const { state } = this.#session;
    /** @type {Map<number, PlayerState[]>} */
    const crowds = new Map();
    for (const player of state.present) {
      if (this.#pieceOf(player).moves) continue;
      // A question that was open at the end has not earned its square.
      const square = (state.result ? player.rankingSquare : player.square) ?? 0;
      crowds.set(square, [...(crowds.get(square) ?? []), player]);
    }
    for (const [id, { element }] of this.#pieces) {
      if (state.player(id) && !state.player(id)?.left) continue;
      element.remove();
      this.#pieces.delete(id);
    }
    this.#counts.replaceChildren();
    for (const [square, crowd] of crowds) this.#huddle(square, crowd);
  }

  /**
   * Moves a piece through one step, after any steps that it is still taking.
   * @param {Step} step
   * @param {number} speed
   * @param {() => void} [onHop]
   */
  async move(step, speed, onHop) {
    const player = this.#session.state.player(step.playerId);
    if (!player || player.left) return;
    const piece = this.#pieceOf(player);
    const { element } = piece;
    piece.moves++;
    piece.done = piece.done.then(async () => {
      // The player may have left while this step waited.
      if (!element.parentNode) return;
      const { poses, ms, hops, easing } = this.#way(step);
      const keyframes = poses.map((pose) => ({ transform: css(pose) }));
      element.classList.add('moving');
      element.style.transform = keyframes[keyframes.length - 1].transform;
      this.#layer.append(element);
      for (let hop = 0; onHop && hop < hops; hop++) setTimeout(onHop, (hop * ms) / hops / speed);
      element.animate(keyframes, { duration: ms / speed, easing });
      // A timer, since an animation's own promise never settles in a tab that is hidden meanwhile.
      await new Promise((resume) => setTimeout(resume, ms / speed));
    });
    await piece.done;
    if (--piece.moves === 0) element.classList.remove('moving');
  }

  /**
   * @param {Step} step
   * @returns {{ poses: Pose[], ms: number, hops: number, easing?: string }}
   */
  #way({ kind, fromSquare: from = 0, toSquare: to = 0 }) {
    const rest = (/** @type {number} */ square) => this.#poses(square, 1)[0];
    if (from === to) {
      const here = rest(to);
      const shake = [0, -12, 12, -9, 9, 0].map((dx) => ({ ...here, x: here.x + dx }));
      return { poses: shake, ms: 450, hops: 0 };
    }
    if (kind === 'STEP_KIND_SNAKE' || kind === 'STEP_KIND_LADDER') {
      const between = route(this.#grid, from, to).slice(1, -1);
      const poses = [rest(from), ...between.map((point) => ({ ...point, scale: 1 })), rest(to)];
      const distance = Math.hypot(rest(to).x - rest(from).x, rest(to).y - rest(from).y);
      return { poses, ms: Math.min(1500, 600 + distance), hops: 0, easing: 'ease-in-out' };
    }
    const isWalk = kind === 'STEP_KIND_MOVE' || kind === 'STEP_KIND_BOUNCE';
    const hops = isWalk && Math.abs(to - from) <= MAX_HOPS ? Math.abs(to - from) : 1;
    const poses = [rest(from)];
    for (let hop = 1; hop <= hops; hop++) {
      const [a, b] = [poses[poses.length - 1], rest(from + ((to - from) * hop) / hops)];
      poses.push({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 - 34, scale: 1.3 }, b);
    }
    return { poses, ms: hops === Math.abs(to - from) ? hops * HOP_MS : 700, hops };
  }

  /**
   * In a crowd, the pieces that stay in sight are the current player's and this device's.
   * @param {number} square
   * @param {PlayerState[]} crowd
   */
  #huddle(square, crowd) {
    const { current } = this.#session.state;
    const poses = this.#poses(square, crowd.length);
    const shown = crowd.length > poses.length ? poses.length - 1 : crowd.length;
    const weight = (/** @type {PlayerState} */ player) =>
      2 * Number(player === current) + Number(this.#session.isMine(player));
    if (shown < crowd.length) crowd.sort((a, b) => weight(b) - weight(a));
    const isOnlyMine = this.#session.mine.length === 1 && !this.#session.state.result;
    crowd.forEach((player, index) => {
      const { element } = this.#pieceOf(player);
      const isMarked = current ? player === current : isOnlyMine && this.#session.isMine(player);
      element.classList.toggle('hidden', index >= shown);
      element.classList.toggle('marked', isMarked);
      element.style.transform = css(poses[Math.min(index, poses.length - 1)]);
      if (isMarked && element.nextSibling) this.#layer.append(element);
    });
    if (shown === crowd.length) return;
    const label = `+${crowd.length - shown}`;
    const width = 14 + 16 * label.length;
    const pill = svg('rect', { x: -width / 2, y: -18, width, height: 36, rx: 18 });
    const text = svg('text', { y: 10 }, label);
    this.#counts.append(svg('g', { transform: translate(poses[shown]) }, pill, text));
  }

  /**
   * The places for a crowd of this size. There are fewer if it does not fit.
   * @param {number} square
   * @param {number} size
   * @returns {Pose[]}
   */
  #poses(square, size) {
    const { x, y } = this.#grid.centre(square);
    if (square === 0) {
      const room = Math.max(1, Math.floor(((this.#grid.columns - 1) * CELL) / START_SPACING));
      const first = x + (this.#grid.columns > 1 ? CELL - 10 : 0);
      const spot = (/** @type {number} */ index) => first + index * START_SPACING;
      return Array.from({ length: Math.min(size, room) }, (_, i) => ({
        x: spot(i),
        y: y + 4,
        scale: 0.9,
      }));
    }
    const { scale: usual, spots } = HUDDLES[size - 1] ?? CROWD;
    const scale = size === 1 && this.#grid.columns > WIDE_COLUMNS ? 1.35 * usual : usual;
    return spots.map(([right, down]) => ({ x: x + right, y: y + down, scale }));
  }

  /** @param {PlayerState} owner */
  #pieceOf(owner) {
    const { state } = this.#session;
    const { player } = owner;
    let piece = this.#pieces.get(player.playerId);
    if (!piece) {
      const element = this.#layer.appendChild(svg('g', { class: 'piece' }));
      piece = { element, key: '', moves: 0, done: Promise.resolve() };
      this.#pieces.set(player.playerId, piece);
    }
    const key = portraitKey(owner, state);
    if (piece.key !== key) {
      piece.key = key;
      const drawn = creature(player, state.lookOf(owner), markOf(player, state.players.length));
      piece.element.replaceChildren(svg('circle', { class: 'halo', r: 50 }), drawn);
    }
    return piece;
  }
}

/** @param {Pose} pose */
const css = ({ x, y, scale }) => `translate(${x}px, ${y}px) scale(${scale})`;
