// Joining a game and waiting for it to start, or being told why this device has no seat.

/** @import { Session } from '../game/session.js' */
import { isRefusal, randomId } from '../api/connect.js';
import { newPlayer } from '../game/create.js';
import { joinGame } from '../seats/join.js';
import { freeBotName, nameInput } from '../seats/names.js';
import { button, field, form, row, settle } from '../ui/controls.js';
import { confirm } from '../ui/dialog.js';
import { html, setText } from '../ui/dom.js';
import { formatList, t } from '../ui/messages.js';
import { nameOf, visiblePart } from '../ui/words.js';

const ABSENCES = {
  left: t('seats-you-left'),
  moved: t('seats-you-moved'),
  removed: t('seats-you-were-removed'),
};

/** @param {Session} session */
export function lobbyPanel(session) {
  const { state } = session;
  const title = html('h2', { tabindex: -1 });
  const message = html('p');
  const joining = new JoinForm(session, () => session.isHost || title.focus());
  const order = async (/** @type {string} */ method) =>
    session.shown(await session.write(method, { requestId: randomId() }, session.pass.host));
  async function startGame() {
    const isReady = !joining.hasName || (await joining.submit());
    if (isReady) await order('StartGame');
  }
  function addBot() {
    const name = freeBotName(state.players.map(({ player }) => nameOf(player)));
    return joinGame(session, newPlayer(name, true));
  }
  const callOff = () =>
    confirm(t('seats-call-off-ask'), t('seats-call-off-effect'), t('seats-call-off'), () =>
      order('CancelGame'),
    );
  const start = button(t('seats-start'), startGame, { class: 'primary huge' });
  const hosting = row(
    !state.isFreePlay && button(t('seats-add-bot'), addBot, { icon: 'bot' }),
    button(t('seats-call-off'), callOff),
  );
  const element = html(
    'section',
    { class: 'card lobby' },
    html('div', { class: 'stack', role: 'status' }, title, message),
    start,
    joining.element,
    hosting,
  );

  session.subscribe(() => {
    const words = state.result ? undefined : situation(session);
    const isNewcomer = !session.mine.length && !session.pass.joining;
    if (words && words[0] !== title.textContent) settle(element);
    element.hidden = !words;
    start.hidden = hosting.hidden = !session.isHost;
    joining.element.hidden = !session.mayJoin || !(session.isHost || isNewcomer);
    setText(title, words?.[0] ?? '');
    setText(message, words?.[1] ?? '');
  });
  return element;
}

/**
 * Where this device stands, unless the game itself shows that.
 * @param {Session} session
 * @returns {[heading: string, text: string] | undefined}
 */
function situation({ state, pass, isHost, mine, absence, mayJoin }) {
  const { isLobby, isFreePlay } = state;
  if (isHost) {
    if (!isLobby) return undefined;
    return [t('seats-everyone-here'), isFreePlay ? t('seats-latecomers') : ''];
  }
  if (mine.length) {
    const names = formatList(mine.map(({ player }) => nameOf(player)));
    return isLobby ? [t('seats-you-are-in', { names }), t('seats-host-starts')] : undefined;
  }
  if (pass.joining) return [t('seats-joining'), t('seats-joining-hint')];
  if (absence === 'moved') return [ABSENCES.moved, t('seats-carry-on-there')];
  if (absence) return [ABSENCES[absence], mayJoin ? t('seats-join-again') : t('seats-only-watch')];
  if (mayJoin) return [t('seats-join-title'), ''];
  if (!pass.join) return isLobby ? [t('seats-watching'), t('seats-host-starts')] : undefined;
  if (isLobby || isFreePlay) return [t('seats-full'), t('seats-full-hint')];
  return [t('seats-watching'), t('seats-too-late')];
}

class JoinForm {
  #name = nameInput();
  #fault = html('p', { class: 'warning', role: 'alert' });
  /** @type {Promise<boolean> | undefined} */
  #pending;
  #session;
  #onJoined;
  #needsName;

  /**
   * @param {Session} session
   * @param {() => void} onJoined
   */
  constructor(session, onJoined) {
    const { isHost, state } = session;
    this.#session = session;
    this.#onJoined = onJoined;
    this.#needsName = isHost || state.settings.names !== 'NAMES_GENERATED';
    this.element = form(
      { class: isHost ? 'join inline' : 'join' },
      () => this.submit(),
      this.#needsName
        ? field(isHost ? t('seats-add-someone') : t('seats-your-name'), this.#name)
        : html('p', {}, t('seats-name-is-given')),
      isHost
        ? html('button', {}, t('seats-add'))
        : html('button', { class: 'primary huge' }, t('seats-join')),
      this.#fault,
    );
  }

  get hasName() {
    return !this.element.hidden && Boolean(visiblePart(this.#name.value));
  }

  /** Says whether the person got a seat. Add and Start, pressed together, make one request. */
  submit() {
    return (this.#pending ??= this.#join().finally(() => (this.#pending = undefined)));
  }

  async #join() {
    const player = newPlayer(this.#name.value);
    if (this.#needsName && !visiblePart(player.displayName ?? '')) {
      return this.#refuse(t('seats-name-missing'));
    }
    setText(this.#fault, '');
    try {
      await joinGame(this.#session, player);
    } catch (error) {
      if (this.#session.isHost || !isRefusal(error, 'NAME_TAKEN')) throw error;
      return this.#refuse(t('seats-name-taken'));
    }
    this.#name.value = '';
    this.#onJoined();
    return true;
  }

  /** @param {string} reason */
  #refuse(reason) {
    setText(this.#fault, reason);
    this.#name.focus();
    return false;
  }
}
