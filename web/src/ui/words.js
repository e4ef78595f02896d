// Names and numbers as they are shown.

/** @import { Player } from '../api/types.js' */
import { FluentNumber } from '../vendor/fluent.js';
import { formatNumber, formatUnit, t } from './messages.js';

const DIRECTION_CONTROLS = /\p{Bidi_Control}/gu;
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\p{White_Space}\u2800]/gu;
/** In a browser, Fluent takes this option from the number, and not from the message. */
const ORDINAL = /** @type {Intl.NumberFormatOptions} */ ({ type: 'ordinal' });

/** @param {string} text */
export const visiblePart = (text) => text.replace(INVISIBLE, '');

/**
 * Text without the controls that could reverse what follows it.
 * @param {string} text
 */
export const plain = (text) => text.replace(DIRECTION_CONTROLS, '');

/**
 * The name that is wanted, with a number after it if one of `others` has it.
 * @param {string} wanted
 * @param {{ name: string }[]} others
 */
export function freeName(wanted, others) {
  const taken = new Set(others.map(({ name }) => name));
  let name = wanted;
  for (let number = 2; taken.has(name); number++) name = `${wanted} (${number})`;
  return name;
}

/** @param {Player} player */
export function nameOf({ displayName, playerId }) {
  const name = displayName ?? playerId;
  return visiblePart(name) ? plain(name).trim() : t('common-no-name');
}

/** @param {number} number */
export const ordinal = (number) =>
  t('common-ordinal', { number: new FluentNumber(number, ORDINAL) });

/**
 * A chance, never rounded to a certainty.
 * @param {number} chance
 */
export function percent(chance) {
  const shown = (/** @type {number} */ share) => formatNumber(share, { style: 'percent' });
  if (chance > 0 && chance < 0.01) return `<${shown(0.01)}`;
  if (chance > 0.99 && chance < 1) return `>${shown(0.99)}`;
  return shown(chance);
}

/**
 * The time left, as a clock shows it.
 * @param {number} ms
 */
export function timeLeft(ms) {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  if (seconds >= 172_800) return formatUnit(Math.floor(seconds / 86_400), 'day');
  if (seconds >= 7200) return formatUnit(Math.floor(seconds / 3600), 'hour');
  return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, '0')}`;
}
