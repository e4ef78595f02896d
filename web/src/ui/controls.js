// The buttons, fields and cards that every view is made of.

/** @import { Attributes, Child } from './dom.js' */
/** @import { IconName } from './icons.js' */
import { advice } from '../api/refusals.js';
import { html, set } from './dom.js';
import { icon } from './icons.js';
import { toast } from './toast.js';

/** As long as a slow double click, and as a finger that is already on its way down. */
const SETTLE_MS = 500;

/** @type {WeakMap<Element, number>} */
const settling = new WeakMap();

/**
 * For a moment, a control ignores presses, which were aimed at what was there before. For any other
 * element, the controls in it ignore the pointer.
 * @param {Element} element
 */
export function settle(element) {
  clearTimeout(settling.get(element));
  element.setAttribute('data-settling', '');
  const release = () => element.removeAttribute('data-settling');
  settling.set(element, setTimeout(release, SETTLE_MS));
}

/**
 * Runs an action unless `control` is busy with one, and tells the person if it fails. The control
 * is not disabled meanwhile, as that would drop the keyboard's focus.
 * @param {HTMLElement} control
 * @param {() => unknown} action
 */
export async function attempt(control, action) {
  if (control.matches('[aria-busy=true], [aria-disabled=true], [data-settling]')) return;
  control.setAttribute('aria-busy', 'true');
  try {
    await action();
  } catch (error) {
    toast(advice(error));
  } finally {
    control.removeAttribute('aria-busy');
  }
}

/**
 * @param {string} label
 * @param {() => unknown} action
 * @param {Attributes & { icon?: IconName }} [options]
 */
export function button(label, action, { icon: name, ...attributes } = {}) {
  const element = html(
    'button',
    { type: 'button', ...attributes },
    name && icon(name),
    label && html('span', {}, label),
  );
  return set(element, { onclick: () => attempt(element, action) });
}

/**
 * @typedef {object} Aim
 * @property {string} meaning Differs whenever a press would do something else.
 * @property {() => unknown} send
 */

/**
 * A button whose action follows the game. It does what it was last aimed at, which is what the
 * screen shows, and it settles after each press and each change of meaning.
 * @param {string} label
 * @param {Attributes & { icon?: IconName }} [options]
 */
export function aimedButton(label, options) {
  /** @type {Aim | undefined} */
  let aimed;
  const press = () => {
    settle(element);
    return aimed?.send();
  };
  const element = button(label, press, options);
  return Object.assign(element, {
    /** @param {Aim} next */
    aim(next) {
      if (aimed && aimed.meaning !== next.meaning) settle(element);
      aimed = next;
    },
  });
}

/**
 * @param {Attributes} attributes
 * @param {() => unknown} action Runs when the form is submitted.
 * @param {...Child} children
 */
export function form(attributes, action, ...children) {
  const element = html('form', attributes, ...children);
  element.addEventListener('submit', (event) => {
    event.preventDefault();
    attempt(element, action);
  });
  return element;
}

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
export const field = (label, control) =>
  html('label', { class: 'field' }, html('span', {}, label), control);

/**
 * @param {Record<string, string>} options Labels by value.
 * @param {Attributes} [attributes]
 */
export const select = (options, attributes) =>
  html(
    'select',
    attributes,
    ...Object.entries(options).map(([value, label]) => html('option', { value }, label)),
  );

/**
 * A checkbox or a radio button, with its label and a line of explanation.
 * @param {Attributes} input
 * @param {string} label
 * @param {string} [hint]
 */
export const option = (input, label, hint) =>
  html(
    'label',
    { class: 'option' },
    html('input', { type: 'checkbox', ...input }),
    html('span', {}, html('strong', {}, label), hint && html('small', {}, hint)),
  );

/**
 * @param {string} title
 * @param {string} className
 * @param {...Child} children
 */
export const card = (title, className, ...children) =>
  html('section', { class: `card ${className}` }, html('h2', {}, title), ...children);

/** @param {...Child} children */
export const row = (...children) => html('div', { class: 'row' }, ...children);

/** @param {string} text Something to type in a terminal. */
export const command = (text) => html('code', { class: 'command', dir: 'ltr' }, text);

/**
 * @param {number | undefined} value
 * @param {number} min
 * @param {number} max
 */
export const numberInput = (value, min, max) =>
  html('input', { type: 'number', inputmode: 'numeric', value, min, max });
