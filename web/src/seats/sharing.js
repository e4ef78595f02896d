// A link as it is handed on: as a QR code, as an address and a code to type, or as text to copy.

/** @import { Link } from '../game/links.js' */
/** @import { Child } from '../ui/dom.js' */
import { fragment, publicAddress } from '../game/links.js';
import { button, command, row } from '../ui/controls.js';
import { html } from '../ui/dom.js';
import { t } from '../ui/messages.js';
import { qrCode } from '../ui/qr.js';
import { toast } from '../ui/toast.js';

/**
 * @typedef {object} Shared
 * @property {string} base The page's address.
 * @property {string} url
 * @property {string} [code]
 * @property {'loopback' | 'offline'} [problem] Why no other device can open it.
 */

/**
 * @param {Link} link
 * @param {string} [code]
 * @returns {Promise<Shared>}
 */
export async function share(link, code) {
  const { base, problem } = await publicAddress();
  return { base, url: base + fragment(link), code, problem };
}

/**
 * The QR code, and beside it what to type instead.
 * @param {Shared} shared
 */
export function signParts({ base, url, code }) {
  /** @type {(label: string, className: string, text: string) => HTMLElement} */
  const step = (label, className, text) =>
    html('p', {}, label, html('b', { class: className, dir: 'ltr', translate: 'no' }, text));
  const address = base.replace(/^https?:\/\/|\/$/g, '');
  return [
    qrCode(url, t('seats-qr-code')),
    code &&
      html(
        'figcaption',
        {},
        step(t('seats-scan-or-open'), 'address', address),
        step(t('seats-type-code'), 'code', code),
      ),
  ];
}

/**
 * @param {Shared} shared
 * @param {string} hint
 * @param {Child} [extra] Another button.
 */
export function linkParts(shared, hint, extra) {
  const { url, problem } = shared;
  const text = html('input', {
    type: 'text',
    dir: 'ltr',
    readonly: true,
    value: url,
    'aria-label': t('seats-link'),
    onfocus: () => text.select(),
  });
  function copy() {
    text.select();
    // The old way is the only one that works over plain http, and it works everywhere else too.
    toast(document.execCommand('copy') ? t('seats-link-copied') : t('seats-link-selected'));
  }
  return [
    problem ? unreachable(problem) : html('figure', { class: 'sign' }, ...signParts(shared)),
    html('p', {}, hint),
    row(text, button(t('seats-copy-link'), copy, { icon: 'copy' }), extra),
  ];
}

/** @param {'loopback' | 'offline'} problem */
function unreachable(problem) {
  const remedy =
    problem === 'loopback'
      ? [html('p', {}, t('seats-loopback')), command('snakeladder host')]
      : [html('p', {}, t('seats-offline'))];
  const title = html('strong', {}, t('seats-unreachable'));
  return html('div', { class: 'warning stack' }, title, ...remedy);
}
