// What the host can do in a running game, for everyone and for one player.

/** @import { Player } from '../api/types.js' */
/** @import { Session } from '../game/session.js' */
import { isRefusal } from '../api/connect.js';
import { isPlaying } from '../game/state.js';
import { button, card, row } from '../ui/controls.js';
import { closeDialog, confirm, openDialog } from '../ui/dialog.js';
import { html, set } from '../ui/dom.js';
import { count, mention } from '../ui/words.js';
import { openSeatLink } from './invite.js';

/** @param {Session} session */
export function hostPanel(session) {
  const { state } = session;
  const { allowUndo, earnedRolls } = state.settings.rules;
  // Bots may roll while the host reaches for Undo, which takes their rolls back too.
  const undo = () => session.host('UndoRoll');
  const skip = () =>
    session.host('SkipTurn', { playerId: state.currentId, expectedSequence: state.sequence });
  const end = () =>
    confirm('End the game now?', 'Whoever is furthest ahead wins.', 'End the game', () =>
      session.host('EndGame'),
    );
  const grantAll = button('A roll for everyone', () => grantEveryone(session), { icon: 'plus' });
  const element = card(
    'You are the host',
    'host',
    row(
      earnedRolls && set(grantAll, { class: 'primary' }),
      allowUndo && button('Undo', undo, { icon: 'undo' }),
      !state.isFreePlay && button('Skip turn', skip, { icon: 'skip' }),
      button('End now', end, { icon: 'stop' }),
    ),
    html(
      'small',
      {},
      `Choose a player in the list to ${earnedRolls ? 'give rolls or ' : ''}remove them.`,
    ),
  );
  session.subscribe(() => (element.hidden = !session.isHost || !state.isRunning));
  return element;
}

/**
 * A few calls at a time, which leaves the browser connections to spare.
 * @param {Session} session
 */
async function grantEveryone(session) {
  const waiting = session.state.players.filter((state) => isPlaying(state) && !state.player.bot);
  async function work() {
    for (let next; (next = waiting.shift());) {
      await session.grantRolls(next.player.playerId, 1).catch((error) => {
        if (!isRefusal(error, 'NOT_PLAYING')) throw error;
      });
    }
  }
  await Promise.all([work(), work()]);
}

/**
 * @param {Session} session
 * @param {Player} player
 */
export function openPlayerMenu(session, player) {
  const { state } = session;
  const { playerId } = player;
  const name = mention(player);
  const seated = state.player(playerId);
  if (!seated || state.result || !isPlaying(seated)) {
    return openDialog(name, html('p', {}, 'This player’s game is over.'));
  }
  const grant = (/** @type {number} */ rolls) =>
    button(`Give ${count(rolls, 'roll')}`, () =>
      session.grantRolls(playerId, rolls).then(closeDialog),
    );
  const remove = () =>
    confirm(`Remove ${name}?`, 'Their piece leaves the board for good.', 'Remove', () =>
      session.leave(playerId),
    );
  const mayGrant = state.isRunning && state.settings.rules.earnedRolls && !player.bot;
  return openDialog(
    name,
    mayGrant && row(grant(1), grant(3), grant(10)),
    row(
      !player.bot &&
        button('Link for another device', () => openSeatLink(session, player), { icon: 'invite' }),
      button('Remove from the game', remove, { icon: 'close' }),
    ),
  );
}
