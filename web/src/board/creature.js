// A player's piece: a small creature whose ears, colour and letters tell it from the others.

/** @import { Player, PlayerState } from '../api/types.js' */
/** @import { GameState } from '../game/state.js' */
import { svg } from '../ui/dom.js';
import { nameOf, visiblePart } from '../ui/words.js';

/** As in theme.css. Eleven colours and six ears give 66 different pieces. */
const COLOURS = 11;
const EARS = [
  'M-29-12-30-44-6-29zM29-12 30-44 6-29z',
  'M-23-38a13 13 0 1 0 .1 0zM23-38a13 13 0 1 0 .1 0z',
  'M-22-20C-34-60-4-62-4-28zM22-20C34-60 4-62 4-28z',
  'M-22-22-25-45-11-36 0-50 11-36 25-45 22-22z',
  'M-18-27C-48-36-50 6-35 8zM18-27C48-36 50 6 35 8z',
  'M-27-16C-44-24-40-42-33-47-31-35-22-31-13-28zM27-16C44-24 40-42 33-47 31-35 22-31 13-28z',
];
const BOT_PARTS = 'M-3-28v-9a8 8 0 1 1 6 0v9zM-39-10h78v20h-78z';
/** Two letters of other scripts are too wide for a piece, or would join into a word. */
const NARROW = /^[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\d]/u;
const graphemes = new Intl.Segmenter();

/**
 * In a large game, initials alone would soon repeat.
 * @param {number} players
 */
export const hasLongMarks = (players) => players > 8;

/** @param {number} look */
export const colourOf = (look) => `var(--theme-piece-${(look % COLOURS) + 1})`;

/**
 * The initial, or two letters in a large game: "Ann Lee" is AL, and "Player 2" is 2.
 * @param {Player} player
 * @param {number} players
 */
export function markOf(player, players) {
  const words = nameOf(player).split(/\s+/).filter(visiblePart);
  const letters = (/** @type {string} */ word) =>
    Array.from(graphemes.segment(word), ({ segment }) => segment).filter(visiblePart);
  const [initial, second = ''] = letters(words[0]);
  const lastWord = words.length > 1 ? words[words.length - 1] : '';
  if (/^\d\d?$/.test(lastWord)) return lastWord;
  const next = lastWord ? letters(lastWord)[0].toUpperCase() : second;
  const hasRoom = hasLongMarks(players) && NARROW.test(initial) && NARROW.test(next);
  return initial.toUpperCase() + (hasRoom ? next : '');
}

/**
 * It is centred on the origin, and about 70 units wide.
 * @param {Player} player
 * @param {number} look
 * @param {string} mark
 */
export function creature(player, look, mark) {
  const shape = (/** @type {string} */ className) =>
    svg(
      'g',
      { class: className },
      svg('path', { d: player.bot ? BOT_PARTS : EARS[look % EARS.length] }),
      svg('rect', { x: -32, y: -31, width: 64, height: 64, rx: player.bot ? 14 : 31 }),
    );
  return svg(
    'g',
    { class: 'creature', '--player': colourOf(look) },
    shape('shade'),
    shape('rim'),
    shape('body'),
    svg('path', { class: 'eyes', d: 'M-10-18h.1M10-18h.1' }),
    svg('path', { class: 'pupils', d: 'M-9-17.5h.1M9-17.5h.1' }),
    svg('text', { y: 22, 'font-size': mark.length > 1 ? 31 : 40 }, mark),
  );
}

/**
 * The same piece, to stand beside a name.
 * @param {Player} player
 * @param {number} look
 * @param {number} players
 */
export const avatar = (player, look, players) =>
  svg(
    'svg',
    { class: 'avatar', viewBox: '-50 -58 100 100', 'aria-hidden': 'true' },
    creature(player, look, markOf(player, players)),
  );

/**
 * The avatar of a player in a game.
 * @param {PlayerState} player
 * @param {GameState} state
 */
export const portrait = (player, state) =>
  avatar(player.player, state.lookOf(player), state.players.length);

/**
 * Changes whenever the player's piece must be drawn again: someone may return under another name,
 * and marks grow longer as a game fills.
 * @param {PlayerState} player
 * @param {GameState} state
 */
export const portraitKey = (player, state) =>
  JSON.stringify([player.player, state.lookOf(player), hasLongMarks(state.players.length)]);
