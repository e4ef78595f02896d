// Whether this browser may start games. A server may keep that for those who know its guest pass.

/** @import { Board } from '../api/types.js' */
import { call, isRefusal, setGuestPass } from '../api/connect.js';
import { forget, load, save } from '../ui/storage.js';

/** @typedef {Record<string, Board>} Presets */

/**
 * Keeps a pass for later calls, if the server takes it. An empty one stands for no pass.
 * @param {string} pass
 * @returns {Promise<Presets | undefined>} The server's boards, which only a guest may ask for.
 */
export async function tryPass(pass) {
  try {
    const { presets } = await call('BoardService/ListPresets', {}, pass);
    setGuestPass(pass);
    if (pass) save('guest-pass', pass);
    return presets;
  } catch (error) {
    if (!isRefusal(error, 'BAD_CREDENTIALS')) throw error;
    // Wrong passes are counted, so one that has been changed is not sent again.
    if (pass === load('guest-pass')) forget('guest-pass');
    return undefined;
  }
}

/** @param {string | undefined} offered The pass in the link that was followed. */
export async function admitGuest(offered) {
  const passes = new Set([offered, load('guest-pass')].filter(Boolean));
  for (const pass of [...passes, '']) {
    const presets = await tryPass(pass);
    if (presets) return presets;
  }
  return undefined;
}
