// Draws a board, without its pieces.

/** @import { Board, Jump } from '../api/types.js' */
import { svg } from '../ui/dom.js';
import { t } from '../ui/messages.js';
import { emblem, EMBLEMS } from './emblems.js';
import { CELL, Grid, MARGIN, START_HEIGHT, translate } from './grid.js';
import { ladder, route, snake } from './jumps.js';

const TINTS = 5;
const STAR = 'm0-30 9 19 21 3-15 15 4 21L0 18l-19 10 4-21-15-15 21-3z';

/** @param {Board} board */
export function describeBoard({ squares, jumps = [] }) {
  const ladders = jumps.filter((jump) => (jump.toSquare ?? 0) > jump.fromSquare).length;
  return t('board-description', { squares, snakes: jumps.length - ladders, ladders });
}

/**
 * @param {Grid} grid
 * @param {{ numbers?: boolean }} [options]
 */
export function drawBoard(grid, { numbers = true } = {}) {
  const { board, width, height, viewBox } = grid;
  const squares = Array.from({ length: board.squares }, (_, index) => index + 1);
  return svg(
    'svg',
    { class: 'picture', viewBox, role: 'img', 'aria-label': describeBoard(board) },
    svg('rect', { class: 'frame', x: -MARGIN, y: -MARGIN, width, height, rx: 28 }),
    svg('g', {}, ...squares.map((square) => tile(grid, square))),
    grid.hasStart && start(grid),
    bends(grid),
    ...jumps(grid),
    svg('path', { class: 'star', d: STAR, transform: at(grid, board.squares, 8, 13) }),
    ...emblems(grid),
    numbers && svg('g', { class: 'numbers' }, ...squares.map((square) => number(grid, square))),
  );
}

/**
 * A small picture, to choose a board by.
 * @param {Board} board
 */
export const thumbnail = (board) => drawBoard(new Grid(board, false), { numbers: false });

/**
 * @param {Grid} grid
 * @param {number} square
 * @param {number} right
 * @param {number} down
 */
function at(grid, square, right, down) {
  const { x, y } = grid.centre(square);
  return translate({ x: x + right, y: y + down });
}

/**
 * Each row has a tint of its own, which leads the eye along it.
 * @param {Grid} grid
 * @param {number} square
 */
function tile(grid, square) {
  const { x, y } = grid.centre(square);
  const row = Math.floor((square - 1) / grid.columns);
  const tint = square % 2 ? 'plain' : `tint-${(row % TINTS) + 1}`;
  const kind = square === grid.board.squares ? 'goal' : tint;
  return svg('rect', { class: kind, x: x - 48, y: y - 48, width: 96, height: 96, rx: 14 });
}

/**
 * @param {Grid} grid
 * @param {number} square
 */
function number(grid, square) {
  const { x, y } = grid.centre(square);
  return svg('text', { x: x - 42, y: y - 19 }, `${square}`);
}

/** @param {Grid} grid */
function start({ rows, columns }) {
  const [y, width] = [rows * CELL + 6, columns * CELL - 4];
  return svg(
    'g',
    { class: 'start' },
    svg('rect', { x: 2, y, width, height: START_HEIGHT - 8, rx: 16 }),
    svg('path', { d: `M50 ${y + 9}l17 19H33z` }),
    svg('text', { x: 50, y: y + 62 }, t('board-start')),
  );
}

/**
 * An arrow at the end of each row shows where the track turns.
 * @param {Grid} grid
 */
function bends(grid) {
  const arrows = Array.from({ length: grid.rows - 1 }, (_, row) => {
    const { x, y } = grid.centre((row + 1) * grid.columns);
    return `M${x + 26} ${y - 64}l13 13h-26z`;
  });
  return svg('path', { class: 'frame', d: arrows.join('') });
}

/**
 * Snakes lie over ladders, and short ones over long ones. A jump that will expire is paler.
 * @param {Grid} grid
 */
function jumps(grid) {
  const [ladders, snakes] = [svg('g'), svg('g')];
  const span = (/** @type {Jump} */ jump) => Math.abs(jump.fromSquare - (jump.toSquare ?? 0));
  const longestFirst = (grid.board.jumps ?? []).toSorted((a, b) => span(b) - span(a));
  for (const { fromSquare: from, toSquare: to = 0, untilTurn } of longestFirst) {
    const points = route(grid, from, to);
    const drawn = to > from ? ladder(points) : snake(points, from);
    if (untilTurn) drawn.setAttribute('opacity', '0.6');
    (to > from ? ladders : snakes).append(drawn);
  }
  return [ladders, snakes];
}

/**
 * A note moves into the corner of a square that has something else on it.
 * @param {Grid} grid
 */
function emblems(grid) {
  const { specials = [], notes = [], jumps = [], squares } = grid.board;
  const busy = new Set([
    ...specials.map((special) => special.square),
    ...jumps.flatMap((jump) => [jump.fromSquare, jump.toSquare]),
    squares,
  ]);
  const middle = (/** @type {number} */ square) => at(grid, square, 10, 14);
  const corner = (/** @type {number} */ square) => `${at(grid, square, 30, -29)} scale(.66)`;
  return [
    ...specials.filter((s) => s.kind in EMBLEMS).map((s) => emblem(s.kind, middle(s.square))),
    ...notes.map(({ square, challenge }) =>
      emblem(challenge ? 'question' : 'note', (busy.has(square) ? corner : middle)(square)),
    ),
  ];
}
