// Shows the view that the address names: a game, a lesson, the board maker or the start page.
// Each is loaded when it is first wanted, which keeps the first load small.

import { advice } from './api/refusals.js';
import { takeLink } from './game/links.js';
import { admitGuest } from './start/guest.js';
import { settle } from './ui/controls.js';
import { closeDialog } from './ui/dialog.js';
import { fill, html, setText } from './ui/dom.js';
import { languageSwitch } from './ui/language.js';
import { t } from './ui/messages.js';
import { wakeSound } from './ui/sound.js';
import { noticeView } from './views/notice.js';

/**
 * @typedef {object} View
 * @property {HTMLElement} content
 * @property {HTMLElement[]} [tools] Buttons for the header.
 */

const part = (/** @type {string} */ selector) =>
  /** @type {HTMLElement} */ (document.querySelector(selector));
const main = part('main');
const tools = part('#tools');
let showing = new AbortController();

/**
 * @param {AbortSignal} signal Aborted when the person goes elsewhere.
 * @returns {Promise<View>}
 */
async function route(signal) {
  const link = takeLink(signal);
  if (link.game) {
    const [{ enter }, { gameView }] = await Promise.all([
      import('./seats/open.js'),
      import('./views/game.js'),
    ]);
    return gameView(await enter(link), signal);
  }
  const presets = await admitGuest(link.pass);
  if (!presets) return (await import('./start/view.js')).doorView(show);
  if ('maker' in link) return (await import('./maker/view.js')).makerView(link.maker, signal);
  if ('lesson' in link) return (await import('./quiz/view.js')).lessonView(link.lesson, signal);
  return (await import('./start/view.js')).startView(presets, link);
}

async function show() {
  showing.abort();
  const { signal } = (showing = new AbortController());
  closeDialog();
  document.title = t('start-game-name');
  fill(tools);
  fill(main, html('p', { class: 'loading', role: 'status' }, t('start-loading')));
  /** @type {View | undefined} */
  const view = await route(signal).catch((error) =>
    signal.aborted ? undefined : noticeView(advice(error)),
  );
  if (!view || signal.aborted) return;
  fill(main, view.content);
  settle(main);
  fill(tools, ...(view.tools ?? []));
  scrollTo(0, 0);
  // A screen reader starts reading, and the Tab key starts moving, from the new view's heading.
  main.querySelector('h1')?.focus({ preventScroll: true });
}

setText(part('.brand span'), t('start-game-name'));
tools.after(languageSwitch());
addEventListener('hashchange', show);
addEventListener('click', wakeSound, { capture: true });
// A page that returns from the browser's back-forward cache has let go of its game.
addEventListener('pagehide', () => showing.abort());
addEventListener('pageshow', (event) => event.persisted && show());
show();
