// What this browser remembers. If it may not store anything, the memory lasts until a reload.

const PREFIX = 'snakeladder:';
/** @type {Map<string, unknown>} */
const unsaved = new Map();

/**
 * @param {string} key
 * @returns {any} `undefined` if nothing is stored.
 */
export function load(key) {
  try {
    return unsaved.get(key) ?? JSON.parse(localStorage.getItem(PREFIX + key) ?? '');
  } catch {
    return undefined;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 * @returns {boolean} Whether it will outlast a reload.
 */
export function save(key, value) {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
  return !unsaved.has(key);
}

/** @param {string} key */
export function forget(key) {
  unsaved.delete(key);
  if (load(key) !== undefined) localStorage.removeItem(PREFIX + key);
}

/**
 * Calls `listener` whenever another tab saves this key.
 * @param {string} key
 * @param {() => void} listener
 * @param {AbortSignal} signal
 */
export function onChange(key, listener, signal) {
  addEventListener('storage', (event) => event.key === PREFIX + key && listener(), { signal });
}

/** Every key that has a value. */
export function keys() {
  try {
    const stored = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return [...new Set([...stored.map((key) => key.slice(PREFIX.length)), ...unsaved.keys()])];
  } catch {
    return [...unsaved.keys()];
  }
}
