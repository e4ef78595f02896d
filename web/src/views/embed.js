// What a game inside another site's page tells that page. See docs/embedding.md.

/** @import { Entry } from '../api/types.js' */

/**
 * The server's `frame-ancestors` keeps every other site from being the parent, so a message needs
 * no origin of its own. It never holds a token.
 * @param {object} message
 */
const tellParent = (message) => parent.postMessage(message, '*');

/**
 * Leaves only the game on the page, and reports its height from now on.
 * @param {AbortSignal} signal
 */
export function embed(signal) {
  const root = document.documentElement;
  const observer = new ResizeObserver(() => {
    const height = Math.ceil(document.body.getBoundingClientRect().height);
    tellParent({ type: 'snakeladder:height', height });
  });
  root.classList.add('embedded');
  observer.observe(document.body);
  signal.addEventListener('abort', () => {
    root.classList.remove('embedded');
    observer.disconnect();
  });
}

/**
 * @param {string} gameId
 * @param {Entry} entry An event that has just been shown.
 */
export function reportRoll(gameId, { event: { sequence, diceRolled } }) {
  if (!diceRolled) return;
  const { playerId, faces, fromSquare = 0, toSquare = 0 } = diceRolled;
  tellParent({ type: 'snakeladder:roll', gameId, sequence, playerId, faces, fromSquare, toSquare });
}
