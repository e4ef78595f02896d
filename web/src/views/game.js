// A game's page, put together from its parts.

/** @import { Link } from '../game/links.js' */
/** @import { View } from '../main.js' */
import { advice } from '../api/refusals.js';
import { Grid } from '../board/grid.js';
import { drawBoard } from '../board/picture.js';
import { Pieces } from '../board/pieces.js';
import { Viewport } from '../board/viewport.js';
import { Session } from '../game/session.js';
import { button, card } from '../ui/controls.js';
import { openDialog } from '../ui/dialog.js';
import { fill, html, set, setText } from '../ui/dom.js';
import { icon } from '../ui/icons.js';
import { isSoundOn, toggleSound, wakeSound } from '../ui/sound.js';
import { toast } from '../ui/toast.js';
import { count, mention } from '../ui/words.js';
import { DiceTray } from './die.js';
import { Director } from './director.js';
import { endingPanel } from './ending.js';
import { openHelp } from './help.js';
import { hostPanel } from './host.js';
import { invitePanel } from './invite.js';
import { lobbyPanel } from './lobby.js';
import { Log } from './log.js';
import { Notes } from './notes.js';
import { noticeView } from './notice.js';
import { playersPanel } from './players.js';
import { cornerCode, projectorToggle } from './projector.js';
import { trustPanel } from './trust.js';
import { turnPanel } from './turn.js';

/**
 * @param {Link} link
 * @param {AbortSignal} signal
 * @returns {Promise<View>}
 */
export async function gameView(link, signal) {
  const session = await Session.open(link);
  signal.throwIfAborted();
  const { state } = session;
  const grid = new Grid(state.settings.board, !state.settings.rules.startSquare);
  const pieces = new Pieces(session, grid);
  const viewport = new Viewport(grid, drawBoard(grid), pieces.element);
  const dice = new DiceTray(state.settings.dice);
  const log = new Log();
  const notes = new Notes(session);
  const director = new Director(session, { pieces, viewport, dice, log, notes }, signal);
  const connection = html('p', { class: 'connection', role: 'status' });

  const content = html(
    'div',
    { class: 'game', '--aspect': grid.width / grid.height },
    html('h1', { class: 'unseen', tabindex: -1 }, 'A game of Snakes and Ladders'),
    connection,
    stage(session, viewport),
    html(
      'div',
      { class: 'side' },
      lobbyPanel(session),
      endingPanel(session),
      html('div', { class: 'dock' }, turnPanel(session, dice, log.latest, signal), notes.element),
      hostPanel(session),
      playersPanel(session),
      log.element,
      cornerCode(session),
      trustPanel(session),
    ),
  );
  session.subscribe(() => pieces.arrange());
  viewport.show((session.mine[0] ?? state.current ?? state.standings()[0])?.square ?? 0);
  keepSummary(session);

  session.follow(
    {
      onEntry: (entry) => director.add(entry),
      onConnection: (isOnline) =>
        setText(connection, isOnline ? '' : 'Reconnecting… The game is safe on the server.'),
      onLost: (error) => content.replaceWith(noticeView(advice(error)).content),
    },
    signal,
  );
  const { joining } = session.pass;
  if (joining) session.join(joining.player, joining.requestId).catch((e) => toast(advice(e)));

  return { content, tools: tools(session, link, signal) };
}

/**
 * The board, or while the host waits for players, the invitation.
 * @param {Session} session
 * @param {Viewport} viewport
 */
function stage(session, viewport) {
  const element = html('div');
  session.subscribe(() => {
    const className = session.isHost && session.state.isLobby ? 'stage inviting' : 'stage';
    if (element.className === className) return;
    element.className = className;
    if (className === 'stage') fill(element, viewport.element);
    else fill(element, card('Invite the players', '', invitePanel(session)));
  });
  return element;
}

/**
 * @param {Session} session
 * @param {Link} link
 * @param {AbortSignal} signal
 */
function tools(session, link, signal) {
  const invite = button('Invite', () => openDialog('Invite', invitePanel(session)), {
    icon: 'invite',
    class: 'quiet',
  });
  session.subscribe(() => (invite.hidden = !session.isHost || session.state.isLobby));
  const sound = button('Sound', toggle, { icon: 'sound', class: 'quiet' });
  function showSound() {
    sound.firstChild?.replaceWith(icon(isSoundOn() ? 'sound' : 'muted'));
    set(sound, { 'aria-pressed': `${isSoundOn()}` });
  }
  function toggle() {
    toggleSound();
    wakeSound();
    showSound();
  }
  showSound();
  const help = button('How to play', () => openHelp(session), { icon: 'help', class: 'quiet' });
  return [invite, projectorToggle(link, signal), sound, help];
}

/**
 * Names an unfinished game in the list of those to go back to.
 * @param {Session} session
 */
function keepSummary(session) {
  session.subscribe(() => {
    const { players, result, settings } = session.state;
    const names = players.slice(0, 2).map(({ player }) => mention(player));
    const who = players.length > 2 ? count(players.length, 'player') : names.join(' and ');
    const summary = result
      ? undefined
      : `${who || 'A new game'}, ${settings.board.squares} squares`;
    if (summary !== session.pass.summary) session.remember((pass) => (pass.summary = summary));
  });
}
