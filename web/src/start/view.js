// The start page: the way into someone else's game, back to one's own, or to a new one.

/** @import { Link } from '../game/links.js' */
/** @import { View } from '../main.js' */
/** @import { Presets } from './guest.js' */
import { ladder, snake } from '../board/jumps.js';
import { command } from '../ui/controls.js';
import { html, svg } from '../ui/dom.js';
import { icon } from '../ui/icons.js';
import { t } from '../ui/messages.js';
import { setupForm } from '../views/setup.js';
import { codeForm, passForm } from './entry.js';
import { gamesCards } from './games.js';

/**
 * @param {Presets} presets
 * @param {Link} link
 * @returns {Promise<View>}
 */
export async function startView(presets, { key, board }) {
  const lesson = html(
    'a',
    { class: 'card lesson-link', href: '#lesson' },
    html('strong', {}, icon('pencil'), t('start-quiz')),
    html('small', {}, t('start-quiz-hint')),
  );
  const ways = html(
    'div',
    { class: 'entrances' },
    html('div', { class: 'card' }, codeForm(false)),
    lesson,
  );
  const games = await gamesCards(key);
  // The command that gives a key has just told everyone in the room to join.
  const parts = [banner(), ways, ...games, setupForm(presets, board, key && 'invite')];
  return { content: html('div', { class: 'setup' }, ...parts) };
}

/**
 * The start page of someone who may not start games.
 * @param {() => void} onAdmitted
 * @returns {Promise<View>}
 */
export async function doorView(onAdmitted) {
  const hosting = html(
    'details',
    { class: 'card' },
    html('summary', {}, t('start-own-game')),
    html(
      'div',
      { class: 'stack' },
      html('p', {}, t('start-by-invitation')),
      passForm(onAdmitted),
      html('small', {}, t('start-for-operators')),
      command('--allow-guests'),
    ),
  );
  const joining = html(
    'div',
    { class: 'card' },
    codeForm(true),
    html('small', {}, t('start-code-hint')),
  );
  const parts = [banner(), joining, ...(await gamesCards()), hosting];
  return { content: html('div', { class: 'setup door' }, ...parts) };
}

function banner() {
  /** @type {(drawing: SVGElement) => SVGElement} */
  const ornament = (drawing) =>
    svg('svg', { class: 'picture', viewBox: '0 0 200 130', 'aria-hidden': 'true' }, drawing);
  const coil = Array.from({ length: 31 }, (_, i) => ({
    x: 50 + 4.8 * i,
    y: 72 - 28 * Math.cos(i / 4),
  }));
  const ends = [
    { x: 40, y: 105 },
    { x: 170, y: 30 },
  ];
  const heading = html('h1', { tabindex: -1 }, t('start-title'));
  return html(
    'div',
    { class: 'banner' },
    ornament(ladder(ends)),
    heading,
    ornament(snake(coil, 0)),
  );
}
