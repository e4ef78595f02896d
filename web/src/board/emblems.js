// The signs on squares that do something. Each has a shape of its own, not only a colour.

import { svg } from '../ui/dom.js';
import { t } from '../ui/messages.js';

/** @type {Record<string, { label: string, colour: string, path: string }>} */
export const EMBLEMS = {
  SPECIAL_KIND_BOOSTER: {
    label: t('board-booster'),
    colour: '#d96a00',
    path: 'M5-20-13 4h11l-3 16L13-5H2z',
  },
  SPECIAL_KIND_MISS_TURN: {
    label: t('board-miss-turn'),
    colour: '#cf2f4b',
    path: 'M-12-13h9v26h-9zM3-13h9v26H3z',
  },
  SPECIAL_KIND_SHIELD: {
    label: t('board-shield'),
    colour: '#2569cf',
    path: 'M0-18q7 5 15 5C15 3 11 13 0 19-11 13-15 3-15-13q8 0 15-5z',
  },
  question: {
    label: t('board-question'),
    colour: '#7a3fd6',
    path: 'M-12-7a12 12 0 1 1 19 9q-3 2-3 5h-8q0-7 5-10a4.5 4.5 0 1 0-5-4zM-4 11h8v8h-8z',
  },
  note: {
    label: t('board-note'),
    colour: '#0d8577',
    path: 'M-12-14h24q5 0 5 5V4q0 5-5 5H1l-9 9V9h-4q-5 0-5-5V-9q0-5 5-5z',
  },
};

/**
 * @param {string} kind A key of `EMBLEMS`.
 * @param {string} [transform]
 */
export const emblem = (kind, transform) =>
  svg(
    'g',
    { transform },
    svg('circle', { r: 27, fill: EMBLEMS[kind].colour, stroke: '#fff', 'stroke-width': 3 }),
    svg('path', { d: EMBLEMS[kind].path, fill: '#fff' }),
  );

/**
 * The same sign, to stand beside text.
 * @param {string} kind
 */
export const badge = (kind) =>
  svg('svg', { class: 'badge', viewBox: '-30 -30 60 60', 'aria-hidden': 'true' }, emblem(kind));
