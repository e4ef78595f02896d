// The names that people type, and those that bots are given.

/** @import { Attributes } from '../ui/dom.js' */
import { html } from '../ui/dom.js';
import { t } from '../ui/messages.js';

const MAX_GRAPHEMES = 24;
/** The server's limit. A single emoji can take 35 of them. */
const MAX_BYTES = 256;

/**
 * As much of a name as there is room for. It never ends in part of a letter or an emoji.
 * @param {string} name
 */
export function fitName(name) {
  const segments = new Intl.Segmenter().segment(name.replace(/\p{Control}/gu, ' '));
  const graphemes = Array.from(segments, ({ segment }) => segment).slice(0, MAX_GRAPHEMES);
  while (new TextEncoder().encode(graphemes.join('')).length > MAX_BYTES) graphemes.pop();
  return graphemes.join('');
}

/**
 * A field for a name. It has no `maxlength`, which would count an emoji as several letters.
 * @param {Attributes} [attributes]
 */
export function nameInput(attributes) {
  const input = html('input', { type: 'text', dir: 'auto', autocomplete: 'off', ...attributes });
  input.addEventListener('input', (event) => {
    const fitted = fitName(input.value);
    const { isComposing } = /** @type {InputEvent} */ (event);
    if (fitted !== input.value && !isComposing) input.value = fitted;
  });
  return input;
}

/** @param {string[]} taken */
export function freeBotName(taken) {
  const favourites = t('seats-bot-names').split('\n');
  const names = new Set(taken.map((name) => name.toLowerCase()));
  for (let index = 0; ; index++) {
    const name = favourites[index] ?? t('seats-bot-numbered', { number: index + 1 });
    if (!names.has(name.toLowerCase())) return name;
  }
}
