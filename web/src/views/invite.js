// The invitations that bring other devices into a game, and the link that moves a seat.

/** @import { Player } from '../api/types.js' */
/** @import { Session } from '../game/session.js' */
/** @import { Shared } from '../seats/sharing.js' */
import { advice } from '../api/refusals.js';
import { addSeat } from '../game/passes.js';
import { hostLinkButton } from '../seats/host-link.js';
import { linkParts, share, signParts } from '../seats/sharing.js';
import { button, row, settle } from '../ui/controls.js';
import { closeDialog, openDialog } from '../ui/dialog.js';
import { fill, html, set } from '../ui/dom.js';
import { t } from '../ui/messages.js';
import { toast } from '../ui/toast.js';
import { nameOf } from '../ui/words.js';

const REFRESH_MS = 3000;
const KINDS = {
  join: { access: 'ACCESS_JOIN', label: t('seats-to-play'), hint: t('seats-to-play-hint') },
  watch: { access: 'ACCESS_WATCH', label: t('seats-to-watch'), hint: t('seats-to-watch-hint') },
};

/** @typedef {keyof typeof KINDS} Kind */

/**
 * Draws an invitation, and again whenever it changes. Another device may cancel it, which no event
 * tells of, so the server is asked every few seconds while `element` is on the screen.
 * @param {Session} session
 * @param {HTMLElement} element
 * @param {() => Kind} kindNow
 * @param {(shared: Shared, kind: Kind) => void} draw
 * @returns {() => Promise<void>} Asks now.
 */
function keepFresh(session, element, kindNow, draw) {
  let [asked, answered, timer] = [0, 0, 0];
  let drawn = '';
  async function refresh() {
    const [turn, kind] = [++asked, kindNow()];
    const request = { access: KINDS[kind].access, withCode: kind === 'join' };
    const { token, joinCode } = await session.write('IssueGameToken', request, session.pass.host);
    const shared = await share({ game: session.gameId, [kind]: token }, joinCode);
    if (turn < answered) return;
    answered = turn;
    if (JSON.stringify(shared) !== drawn) draw(shared, kind);
    drawn = JSON.stringify(shared);
  }
  // A failure leaves the last invitation up, and the page says elsewhere that it is offline.
  const poll = () => document.hidden || refresh().catch(() => {});
  const observer = new IntersectionObserver((entries) => {
    clearInterval(timer);
    if (!entries.at(-1)?.isIntersecting) return;
    timer = setInterval(poll, REFRESH_MS);
    poll();
  });
  observer.observe(element);
  session.signal.addEventListener('abort', () => {
    observer.disconnect();
    clearInterval(timer);
  });
  return refresh;
}

/**
 * The host's choice of invitations.
 * @param {Session} session
 */
export function invitePanel(session) {
  const { isLobby, isJoinable } = session.state;
  /** @type {Kind[]} */
  const kinds = isLobby || isJoinable ? ['join', 'watch'] : ['watch'];
  let [chosen] = kinds;
  const tabs = kinds.map((kind) => button(KINDS[kind].label, () => choose(kind)));
  const body = html('div', { class: 'stack' });
  const cancel = button(t('seats-cancel-link'), replace);
  const element = html(
    'div',
    { class: 'invite stack' },
    html('div', { class: 'tabs', role: 'group', 'aria-label': t('seats-link-kinds') }, ...tabs),
    body,
    row(hostLinkButton(session)),
  );
  const refresh = keepFresh(session, element, () => chosen, draw);

  /**
   * @param {Shared} shared
   * @param {Kind} kind
   */
  function draw(shared, kind) {
    const hadFocus = body.contains(document.activeElement);
    fill(body, ...linkParts(shared, KINDS[kind].hint, cancel));
    tabs.forEach((tab, index) => set(tab, { 'aria-pressed': `${kinds[index] === kind}` }));
    if (hadFocus) tabs[kinds.indexOf(kind)].focus();
  }

  /** @param {Kind} kind */
  function choose(kind) {
    chosen = kind;
    return refresh();
  }

  async function replace() {
    await session.write('RevokeGameTokens', { access: KINDS[chosen].access }, session.pass.host);
    await refresh();
    settle(cancel);
    toast(t('seats-link-cancelled'));
  }

  refresh().catch((error) => body.children.length || fill(body, html('p', {}, advice(error))));
  return element;
}

/**
 * How to join, for a big screen.
 * @param {Session} session
 */
export function joinSign(session) {
  const element = html('figure', { class: 'sign join-sign' });
  const draw = (/** @type {Shared} */ shared) =>
    fill(element, ...(shared.problem ? [] : signParts(shared)));
  keepFresh(session, element, () => 'join', draw);
  session.subscribe(() => (element.hidden = !session.isHost || !session.state.isJoinable));
  return element;
}

/**
 * Moves a seat. Its new token voids the old one, so the device that had it can no longer play.
 * @param {Session} session
 * @param {Player} player
 */
export function openSeatLink(session, player) {
  const { playerId } = player;
  const name = nameOf(player);

  /** @param {boolean} isHere */
  async function move(isHere) {
    const { seatToken } = await session.write('IssueSeatToken', { playerId }, session.pass.host);
    session.remember((pass) => {
      if (isHere) addSeat(pass, playerId, seatToken);
      else pass.seats = pass.seats.filter(([id]) => id !== playerId);
    });
    session.notify();
    if (isHere) return closeDialog();
    const shared = await share({ game: session.gameId, player: playerId, seat: seatToken });
    fill(body, ...linkParts(shared, t('seats-move-hint', { name })));
    settle(body);
    body.querySelector('button')?.focus();
  }

  const body = html(
    'div',
    { class: 'invite stack' },
    html('p', {}, t('seats-move-warning', { name })),
    row(
      button(t('seats-move-link'), () => move(false), { class: 'primary' }),
      !session.tokenFor(playerId) && button(t('seats-move-here'), () => move(true)),
    ),
  );
  openDialog(t('seats-move-title', { name }), body);
}
