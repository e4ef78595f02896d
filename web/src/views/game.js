// A game's page, put together from its parts.

/** @import { Link } from '../game/links.js' */
/** @import { Session } from '../game/session.js' */
/** @import { View } from '../main.js' */
import { advice } from '../api/refusals.js';
import { Grid } from '../board/grid.js';
import { drawBoard } from '../board/picture.js';
import { Pieces } from '../board/pieces.js';
import { Viewport } from '../board/viewport.js';
import { keepLinkPanel } from '../seats/host-link.js';
import { openGame } from '../seats/open.js';
import { button, card, settle } from '../ui/controls.js';
import { openDialog } from '../ui/dialog.js';
import { fill, html, set, setText } from '../ui/dom.js';
import { icon } from '../ui/icons.js';
import { t } from '../ui/messages.js';
import { isSoundOn, toggleSound, wakeSound } from '../ui/sound.js';
import { applyTheme } from '../ui/theme.js';
import { DiceTray } from './die.js';
import { Director } from './director.js';
import { embed, reportRoll } from './embed.js';
import { endingPanel } from './ending.js';
import { openHelp } from './help.js';
import { hostPanel } from './host.js';
import { invitePanel, joinSign } from './invite.js';
import { lobbyPanel } from './lobby.js';
import { Log } from './log.js';
import { Notes } from './notes.js';
import { noticeView } from './notice.js';
import { playersPanel } from './players.js';
import { projectorToggle } from './projector.js';
import { openQuestion } from './questions.js';
import { trustPanel } from './trust.js';
import { turnPanel } from './turn.js';

/**
 * @param {Link} link
 * @param {AbortSignal} signal
 * @returns {Promise<View>}
 */
export async function gameView(link, signal) {
  const isEmbedded = link.view === 'embed';
  applyTheme(link, signal);
  if (isEmbedded) embed(signal);
  const session = await openGame(link, signal);
  const { state } = session;
  const quiz = state.questionCount ? await import('../quiz/question.js') : undefined;
  signal.throwIfAborted();

  const grid = new Grid(state.settings.board, !state.settings.rules.startSquare);
  const pieces = new Pieces(session, grid);
  const viewport = new Viewport(grid, drawBoard(grid), pieces.element);
  const dice = new DiceTray(state.settings.dice);
  const log = new Log(session);
  const notes = new Notes(session);
  const director = new Director(session, { pieces, viewport, dice, log, notes }, signal);
  if (isEmbedded) director.onNews = (entry) => reportRoll(session.gameId, entry);

  const connection = html('p', { class: 'connection', role: 'status' });
  const dock = html(
    'div',
    { class: 'dock' },
    notes.element,
    openQuestion(session),
    quiz?.questionPanel(session, signal),
    turnPanel(session, dice, log.latest, signal),
  );
  const side = html('div', { class: 'side' }, lobbyPanel(session), endingPanel(session));
  side.append(...(isEmbedded ? [log.spoken] : panels(session, log)));
  // What lies below the dock moves when a question comes or goes.
  new ResizeObserver(() => settle(side)).observe(dock);
  const content = html(
    'div',
    { class: isEmbedded ? 'embed' : 'game', '--aspect': grid.width / grid.height },
    html('h1', { class: 'unseen', tabindex: -1 }, t('game-heading')),
    connection,
    html('div', { class: 'table' }, stage(session, viewport), dock),
    side,
  );
  session.subscribe(() => pieces.arrange());
  viewport.show((session.mine[0] ?? state.current ?? state.standings()[0])?.square ?? 0);

  session.follow(
    {
      onEntry: (entry) => director.add(entry),
      onConnection: (isOnline) => setText(connection, isOnline ? '' : t('game-reconnecting')),
      onLost: (error) => content.replaceWith(noticeView(advice(error)).content),
    },
    signal,
  );
  return { content, tools: isEmbedded ? [] : tools(session, link, signal) };
}

/**
 * @param {Session} session
 * @param {Log} log
 */
const panels = (session, log) => [
  hostPanel(session),
  keepLinkPanel(session),
  playersPanel(session),
  log.element,
  log.spoken,
  joinSign(session),
  trustPanel(session),
];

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
    else fill(element, card(t('game-invite-title'), '', invitePanel(session)));
  });
  return element;
}

/**
 * @param {Session} session
 * @param {Link} link
 * @param {AbortSignal} signal
 */
function tools(session, link, signal) {
  const openInvite = () => openDialog(t('game-invite'), invitePanel(session));
  const invite = button(t('game-invite'), openInvite, { icon: 'invite', class: 'quiet' });
  session.subscribe(() => (invite.hidden = !session.isHost || session.state.isLobby));
  const sound = button(t('game-sound'), toggle, { icon: 'sound', class: 'quiet' });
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
  const help = button(t('help-title'), () => openHelp(session), { icon: 'help', class: 'quiet' });
  return [invite, projectorToggle(session, link, signal), sound, help];
}
