// Links to a game. Tokens go in the fragment, which a browser never sends, so they reach no log.

const LOOPBACK = /^(localhost|.*\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

/** @typedef {Record<string, string>} Link `game`, and one of `join`, `watch`, `host` or `seat`. */

/** @param {Partial<Link>} link */
export function fragment(link) {
  const given = Object.entries(link).filter(([, value]) => value !== undefined);
  return `#${new URLSearchParams(/** @type {string[][]} */ (given))}`;
}

/** @returns {Link} */
export const currentLink = () => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));

/** @param {...string} names */
function hide(...names) {
  const link = currentLink();
  if (!names.some((name) => name in link)) return;
  for (const name of names) delete link[name];
  history.replaceState(null, '', fragment(link));
}

/**
 * Reads the address, and takes its secrets out of it, because an address bar gets copied and shown
 * on projectors. A host's or a seat's token stays until the page is first pressed, so that a chat
 * app's "Open in browser" passes it on.
 * @param {AbortSignal} signal
 */
export function takeLink(signal) {
  const link = currentLink();
  hide('pass', 'key', 'invite');
  const hideTokens = () => hide('host', 'seat', 'player');
  if (link.view === 'projector') hideTokens();
  else addEventListener('click', hideTokens, { capture: true, once: true, signal });
  return link;
}

/**
 * The page's address as other devices must type it. `problem` says why they cannot reach it.
 * @returns {Promise<{ base: string, problem?: 'loopback' | 'offline' }>}
 */
export async function publicAddress() {
  const base = location.origin + location.pathname;
  if (!LOOPBACK.test(location.hostname)) return { base };
  /** @type {{ loopbackOnly: boolean, networkAddress: string | null }} */
  const server = await (await fetch('server.json')).json();
  if (server.networkAddress) return { base: `${location.protocol}//${server.networkAddress}/` };
  return { base, problem: server.loopbackOnly ? 'loopback' : 'offline' };
}
