// The link that makes another browser the host. It is never on show unless it is asked for twice,
// since the host's screen is often on a projector.

/** @import { Session } from '../game/session.js' */
import { serverNow } from '../api/connect.js';
import { button, card, row, settle } from '../ui/controls.js';
import { openDialog } from '../ui/dialog.js';
import { fill, html } from '../ui/dom.js';
import { t } from '../ui/messages.js';
import { linkParts, share } from './sharing.js';

const DAY_MS = 86_400_000;

/** @param {Session} session */
export const hostLinkButton = (session) =>
  button(t('seats-host-link'), () => openHostLink(session), { class: 'small host-link' });

/** @param {Session} session */
function openHostLink({ gameId, pass }) {
  async function show() {
    const shared = await share({ game: gameId, host: pass.host ?? '' });
    fill(body, ...linkParts(shared, t('seats-host-link-hint')));
    settle(body);
    body.querySelector('button')?.focus();
  }
  const body = html(
    'div',
    { class: 'invite stack' },
    html('p', { class: 'warning' }, t('seats-host-link-warning')),
    row(button(t('seats-host-link-show'), show)),
  );
  openDialog(t('seats-host-link'), body);
}

/**
 * Safari clears a site's storage after a week without a visit, and with it the host's token.
 * @param {Session} session
 */
export function keepLinkPanel(session) {
  const { state } = session;
  function dismiss() {
    session.remember((pass) => (pass.isLinkKept = true));
    session.notify();
  }
  const element = card(
    t('seats-keep-title'),
    'keep-link',
    html('p', {}, t('seats-keep-why')),
    row(hostLinkButton(session), button(t('seats-keep-done'), dismiss, { class: 'small' })),
  );
  // Earned rolls with no clock are how a reward chart is kept for a term.
  const { clock = {}, rules } = state.settings;
  const endMs = clock.endTime
    ? Date.parse(clock.endTime)
    : serverNow() + parseFloat(clock.duration ?? (rules.earnedRolls ? 'Infinity' : '0')) * 1000;
  const isLong = endMs - Date.parse(state.createTime) > DAY_MS;
  session.subscribe(() => {
    const isWanted = session.isHost && isLong && !state.result && !session.pass.isLinkKept;
    element.hidden = !isWanted;
  });
  return element;
}
