// Draws snakes and ladders, and gives the way that a piece takes along each.

/** @import { Grid, Point } from './grid.js' */
import { svg } from '../ui/dom.js';
import { translate } from './grid.js';

/** As in theme.css. */
const SKINS = 5;

/**
 * Both ends stop low and to the right in their squares, clear of the numbers.
 * @param {Grid} grid
 * @param {number} square
 */
function anchor(grid, square) {
  const { x, y } = grid.centre(square);
  return { x: x + 8, y: y + 10 };
}

/**
 * Points from a jump's start to its end: straight for a ladder, and winding for a snake.
 * @param {Grid} grid
 * @param {number} from
 * @param {number} to
 * @returns {Point[]}
 */
export function route(grid, from, to) {
  const [a, b] = [anchor(grid, from), anchor(grid, to)];
  if (to > from) return [a, b];
  const [dx, dy] = [b.x - a.x, b.y - a.y];
  const length = Math.hypot(dx, dy);
  const bends = Math.max(2, Math.round(length / 125));
  const sway = Math.min(30, length / 7) * (from % 2 ? 1 : -1);
  const steps = bends * 12;
  return Array.from({ length: steps + 1 }, (_, step) => {
    const t = step / steps;
    const side = (Math.sin(t * bends * Math.PI) * sway * Math.min(1, 0.3 + 3 * t)) / length;
    return { x: a.x + dx * t - dy * side, y: a.y + dy * t + dx * side };
  });
}

/** @param {Point[]} points */
const polyline = (points) => points.map(({ x, y }) => `${x.toFixed(1)},${y.toFixed(1)}`).join(' ');

/**
 * @param {Point} from
 * @param {Point} to
 */
const facing = (from, to) =>
  `${translate(from)} rotate(${(Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI})`;

/** @param {Point[]} ends */
export function ladder([foot, top]) {
  const length = Math.hypot(top.x - foot.x, top.y - foot.y);
  const rungs = Math.max(3, Math.round(length / 30));
  const rails = `M-8-16H${length + 8}M-8 16H${length + 8}`;
  const steps = Array.from({ length: rungs }, (_, i) => `M${((i + 0.5) * length) / rungs}-16v32`);
  /** @type {(d: string, className: string, width: number) => SVGElement} */
  const wood = (d, className, width) => svg('path', { d, class: className, 'stroke-width': width });
  return svg(
    'g',
    { class: 'ladder', transform: facing(foot, top) },
    wood(steps.join(''), 'outline', 9),
    wood(steps.join(''), 'rungs', 4.5),
    wood(rails, 'outline', 11),
    wood(rails, 'rails', 6),
  );
}

/**
 * @param {Point[]} spine From the head to the tail.
 * @param {number} square Where its head is, which chooses its colours.
 */
export function snake(spine, square) {
  const last = spine.length - 1;
  const girth = (/** @type {number} */ i) => 1.5 + 12 * Math.min(1, 2.4 * (1 - i / last)) ** 0.8;
  const flank = (/** @type {number} */ side) =>
    spine.map(({ x, y }, i) => {
      const [before, after] = [spine[Math.max(0, i - 1)], spine[Math.min(last, i + 1)]];
      const [dx, dy] = [after.x - before.x, after.y - before.y];
      const reach = (side * girth(i)) / Math.hypot(dx, dy);
      return { x: x - dy * reach, y: y + dx * reach };
    });
  const body = polyline([...flank(1), ...flank(-1).reverse()]);
  const back = polyline(spine.slice(0, Math.round(last * 0.82)));
  const eye = (/** @type {number} */ cy) => [
    svg('circle', { cx: -3, cy, r: 8.5, fill: '#fff', 'stroke-width': 2 }),
    svg('circle', { cx: -5, cy: cy * 0.9, r: 4.2, fill: '#20203a', stroke: 'none' }),
  ];
  return svg(
    'g',
    { class: 'snake', '--skin': `var(--theme-snake-${(square % SKINS) + 1})` },
    svg('polygon', { points: body }),
    svg('polyline', { class: 'spots', points: back }),
    svg(
      'g',
      { transform: facing(spine[0], spine[3]) },
      svg('path', { d: 'M-27 0h-11m0 0-7-5m7 5-7 5', stroke: '#d81e45', fill: 'none' }),
      svg('path', { d: 'M17-12C11-14 9-21-3-20-16-19-30-12-30 0S-16 19-3 20C9 21 11 14 17 12' }),
      ...eye(-10),
      ...eye(10),
      svg('path', { d: 'M-22-4h.1M-22 4h.1' }),
    ),
  );
}
