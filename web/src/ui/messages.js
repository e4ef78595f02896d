// The page's words, in this device's language. A module that imports this one waits for them.

/** @import { FluentVariable } from '../vendor/fluent.js' */
import { FluentBundle, FluentResource } from '../vendor/fluent.js';
import { load } from './storage.js';

/** @typedef {{ tag: string, name: string, direction: 'ltr' | 'rtl' }} Language */

const ISOLATES = /[\u2068\u2069]/g;
const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}\p{Bidi_Control}]/u;

/** @param {string} path */
async function get(path) {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`${path} could not be loaded: ${response.status}`);
  return response;
}

/** @type {Language[]} */
export const languages = await (await get('locales.json')).json();

/**
 * The language with this tag, or else another variety of it.
 * @param {string} wanted
 */
const closest = (wanted) =>
  languages.find(({ tag }) => tag === wanted) ??
  languages.find(({ tag }) => tag.split('-')[0] === wanted.split('-')[0]);

export const { tag: language, direction } = /** @type {Language} */ (
  [load('language') ?? '', ...navigator.languages, 'en'].map(closest).find(Boolean)
);
Object.assign(document.documentElement, { lang: language, dir: direction });

/** Digits are those of the board, whatever the browser's habit for the language. */
const locale = `${language}-u-nu-latn`;
const bundle = new FluentBundle(locale);
bundle.addResource(new FluentResource(await (await get(`locales/${language}.ftl`)).text()));

/**
 * A message from `locales/LANGUAGE/page`. Its arguments keep their own direction.
 * @param {string} id
 * @param {Record<string, FluentVariable>} [args]
 */
export function t(id, args) {
  const pattern = bundle.getMessage(id)?.value;
  const errors = pattern ? [] : [new Error('There is no such message.')];
  const text = pattern ? bundle.formatPattern(pattern, args, errors) : id;
  for (const error of errors) console.error(`${id}: ${error.message}`);
  // Text of one direction needs no marks, which would end up in titles and file names.
  const bare = text.replace(ISOLATES, '');
  return direction === 'rtl' || RIGHT_TO_LEFT.test(bare) ? text : bare;
}

/**
 * @param {string[]} items
 * @param {Intl.ListFormatType} [type] `disjunction` joins them with "or".
 */
export const formatList = (items, type) => new Intl.ListFormat(locale, { type }).format(items);

/**
 * @param {number} number
 * @param {Intl.NumberFormatOptions} [options]
 */
export const formatNumber = (number, options) => number.toLocaleString(locale, options);

/**
 * Such as "5 minutes".
 * @param {number} number
 * @param {'second' | 'minute' | 'hour' | 'day'} unit
 */
export const formatUnit = (number, unit) =>
  formatNumber(number, { style: 'unit', unit, unitDisplay: 'long' });

/**
 * @param {Date | string | number} time
 * @param {Intl.DateTimeFormatOptions} [options]
 */
export const formatDate = (time, options = { dateStyle: 'medium', timeStyle: 'short' }) =>
  new Date(time).toLocaleString(locale, options);
