// The two things that a person may have been told to type: a game's code, or the server's pass.

/** @import { Attributes } from '../ui/dom.js' */
import { call, isRefusal } from '../api/connect.js';
import { fragment } from '../game/links.js';
import { field, form } from '../ui/controls.js';
import { html, setText, sleep } from '../ui/dom.js';
import { t } from '../ui/messages.js';
import { tryPass } from './guest.js';

const QUICK_TRIES = 5;
/** A school's wrong tries come back at this rate, so a key that is held down cannot use them up. */
const SLOW_TRY_MS = 5000;

/**
 * @param {string} label
 * @param {Attributes} attributes Those of the field.
 * @param {HTMLElement} submit
 * @param {(text: string) => Promise<string | undefined>} send Gives what was wrong, if anything.
 */
function entryForm(label, attributes, submit, send) {
  const input = html('input', { dir: 'ltr', spellcheck: 'false', ...attributes });
  const fault = html('p', { class: 'warning', role: 'alert' });
  let [wrongTries, notBefore] = [0, 0];
  async function onSubmit() {
    setText(fault, '');
    await sleep(notBefore - performance.now());
    setText(fault, (await send(input.value.trim())) ?? '');
    if (!fault.textContent) return;
    if (++wrongTries >= QUICK_TRIES) notBefore = performance.now() + SLOW_TRY_MS;
    input.focus();
  }
  return form({ class: 'join inline' }, onSubmit, field(label, input), submit, fault);
}

/** @param {boolean} isLeading It is the main thing on the page. */
export function codeForm(isLeading) {
  const attributes = {
    type: 'text',
    class: 'code',
    autocomplete: 'off',
    autocapitalize: 'characters',
    autocorrect: 'off',
  };
  const submit = html('button', { class: isLeading ? 'primary' : undefined }, t('seats-join'));
  return entryForm(t('start-code'), attributes, submit, async (text) => {
    if (!text) return t('start-code-missing');
    try {
      // Keyboards for Chinese and Japanese type letters and digits at full width.
      const request = { joinCode: text.normalize('NFKC') };
      const { gameId, token } = await call('GameService/RedeemJoinCode', request, '');
      location.hash = fragment({ game: gameId, join: token });
      return undefined;
    } catch (error) {
      if (isRefusal(error, 'GAME_NOT_FOUND', 'INVALID_FIELD')) return t('start-code-wrong');
      if (isRefusal(error, 'RATE_LIMITED')) return t('start-too-many-tries');
      throw error;
    }
  });
}

/** @param {() => void} onAdmitted */
export function passForm(onAdmitted) {
  const attributes = { type: 'password', autocomplete: 'current-password' };
  const submit = html('button', {}, t('start-pass-send'));
  return entryForm(t('start-pass'), attributes, submit, async (text) => {
    if (!(await tryPass(text))) return t('start-pass-wrong');
    onAdmitted();
    return undefined;
  });
}
