// A board as a list, for those who cannot see the picture.

/** @import { Board, Jump, Note } from '../api/types.js' */
import { html } from '../ui/dom.js';
import { t } from '../ui/messages.js';
import { plain } from '../ui/words.js';
import { EMBLEMS } from './emblems.js';

/**
 * What each square does, from the lowest.
 * @param {Board} board
 */
export function squareList({ jumps = [], specials = [], notes = [] }) {
  const facts = [
    ...jumps.map((jump) => ({ square: jump.fromSquare, text: jumpInWords(jump) })),
    ...specials
      .filter(({ kind }) => kind in EMBLEMS)
      .map(({ square, kind }) => ({ square, text: signInWords(square, kind) })),
    ...notes.map((note) => ({ square: note.square, text: noteInWords(note) })),
  ];
  const items = facts.sort((a, b) => a.square - b.square).map(({ text }) => html('li', {}, text));
  return html('ul', { class: 'bullets' }, ...items);
}

/** @param {Jump} jump */
function jumpInWords({ fromSquare: square, toSquare: to = 0, untilTurn: turn = 0 }) {
  const facts = { square, to, turn };
  if (to > square) return turn ? t('board-ladder-until', facts) : t('board-ladder', facts);
  return turn ? t('board-snake-until', facts) : t('board-snake', facts);
}

/**
 * @param {number} square
 * @param {string} kind
 */
const signInWords = (square, kind) => t('board-sign', { square, sign: EMBLEMS[kind].label });

/** @param {Note} note */
function noteInWords({ square, text, challenge }) {
  if (!text) return signInWords(square, challenge ? 'question' : 'note');
  const facts = { square, text: plain(text) };
  return challenge ? t('board-question-text', facts) : t('board-note-text', facts);
}
