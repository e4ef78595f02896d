// Shows the view that the address names: a game, the board maker, or the form for a new game.

import { advice } from './api/refusals.js';
import { takeLink } from './game/links.js';
import { closeDialog } from './ui/dialog.js';
import { fill, html } from './ui/dom.js';
import { wakeSound } from './ui/sound.js';
import { gameView } from './views/game.js';
import { noticeView } from './views/notice.js';
import { setupView } from './views/setup.js';

/**
 * @typedef {object} View
 * @property {HTMLElement} content
 * @property {HTMLElement[]} [tools] Buttons for the header.
 */

const main = /** @type {HTMLElement} */ (document.querySelector('main'));
const tools = /** @type {HTMLElement} */ (document.querySelector('#tools'));
let showing = new AbortController();

/**
 * @param {AbortSignal} signal Aborted when the person goes elsewhere.
 * @returns {Promise<View>}
 */
async function route(signal) {
  const link = takeLink();
  if (link.game) return gameView(link, signal);
  if ('maker' in link) return (await import('./maker/view.js')).makerView(link.maker, signal);
  return setupView(link.board);
}

async function show() {
  showing.abort();
  const { signal } = (showing = new AbortController());
  closeDialog();
  document.title = 'Snakes and Ladders';
  fill(tools);
  fill(main, html('p', { class: 'loading', role: 'status' }, 'Loading…'));
  /** @type {View} */
  const view = await route(signal).catch((error) => noticeView(advice(error)));
  if (signal.aborted) return;
  fill(main, view.content);
  fill(tools, ...(view.tools ?? []));
  scrollTo(0, 0);
  // A screen reader starts reading, and the Tab key starts moving, from the new view's heading.
  main.querySelector('h1')?.focus({ preventScroll: true });
}

addEventListener('hashchange', show);
addEventListener('click', wakeSound, { capture: true });
// A page that returns from the browser's back-forward cache has let go of its game.
addEventListener('pagehide', () => showing.abort());
addEventListener('pageshow', (event) => event.persisted && show());
show();
