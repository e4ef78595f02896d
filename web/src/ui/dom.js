// Builds elements. A string always becomes text, never markup, so names and notes are safe.

/**
 * @typedef {Node | string | false | null | undefined} Child
 * @typedef {string | number | boolean | undefined | ((event: any) => void)} Value
 * @typedef {Record<string, Value>} Attributes `onclick` and the like take listeners, and names
 *   that begin with `--` are CSS properties.
 */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...Child} children
 */
export const html = (tag, attributes = {}, ...children) =>
  fill(set(document.createElement(tag), attributes), ...children);

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...Child} children
 */
export const svg = (tag, attributes = {}, ...children) =>
  fill(set(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes), ...children);

/**
 * @template {HTMLElement | SVGElement} E
 * @param {E} element
 * @param {Attributes} attributes
 */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === 'function') element.addEventListener(name.slice(2), value);
    else if (name.startsWith('--')) element.style.setProperty(name, `${value}`);
    else if (value === undefined || value === false) element.removeAttribute(name);
    else element.setAttribute(name, value === true ? '' : `${value}`);
  }
  return element;
}

/**
 * Replaces an element's children.
 * @template {Element} E
 * @param {E} element
 * @param {...Child} children
 */
export function fill(element, ...children) {
  element.replaceChildren(.../** @type {(Node | string)[]} */ (children.filter(Boolean)));
  return element;
}

/**
 * Keeps one element for each key, so that what has the focus survives an update.
 * @template Item
 * @template {Element} E
 * @param {Element} parent
 * @param {(item: Item) => string} keyOf An item whose key changes is built again.
 * @param {(item: Item) => E} build
 * @returns {(items: Item[]) => E[]} Shows these items, in this order.
 */
export function keyedList(parent, keyOf, build) {
  /** @type {Map<string, E>} */
  let built = new Map();
  return (items) => {
    const before = built;
    built = new Map(items.map((item) => [keyOf(item), before.get(keyOf(item)) ?? build(item)]));
    for (const [key, element] of before) if (!built.has(key)) element.remove();
    let next = parent.firstElementChild;
    for (const element of built.values()) {
      if (element === next) next = next.nextElementSibling;
      else parent.insertBefore(element, next);
    }
    return [...built.values()];
  };
}

/**
 * Sets text only if it differs, since a screen reader reads a live region out on every change.
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Offers `content` as a file to save.
 * @param {string} name
 * @param {string} content
 */
export function download(name, content) {
  const href = URL.createObjectURL(new Blob([content]));
  html('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * A browser refuses to read a file that has changed on disk since it was chosen.
 * @param {Blob} file
 * @returns {Promise<string | undefined>}
 */
export const base64 = (file) =>
  new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(`${reader.result}`.split(',')[1] ?? '');
    reader.onerror = () => resolve(undefined);
    reader.readAsDataURL(file);
  });

const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

/** Whether movement is both welcome and seen. */
export const mayAnimate = () => !reducedMotion.matches && !document.hidden;

/** @param {number} ms */
export const sleep = (ms) => new Promise((resume) => setTimeout(resume, ms));
