// What the host can do in a running game, for everyone and for one player.

/** @import { PlayerState } from '../api/types.js' */
/** @import { Session } from '../game/session.js' */
import * as commands from '../game/commands.js';
import { isPlaying } from '../game/state.js';
import { aimedButton, button, card, row } from '../ui/controls.js';
import { closeDialog, confirm, openDialog } from '../ui/dialog.js';
import { html, set } from '../ui/dom.js';
import { language, t } from '../ui/messages.js';
import { nameOf, plain } from '../ui/words.js';
import { openSeatLink } from './invite.js';
import { marksButton } from './questions.js';

/** @param {Session} session */
export function hostPanel(session) {
  const { state } = session;
  const { allowUndo, earnedRolls } = state.settings.rules;
  const grant = aimedButton(t('host-grant-everyone'), { icon: 'plus', class: 'primary' });
  const undo = aimedButton(t('host-undo'), { icon: 'undo' });
  const skip = aimedButton(t('host-skip'), { icon: 'skip' });
  const end = button(t('host-end'), () => askToEnd(session), { icon: 'stop' });
  const element = card(
    t('host-title'),
    'host',
    row(
      earnedRolls && grant,
      allowUndo && undo,
      !state.isFreePlay && skip,
      marksButton(session),
      button(t('host-players'), () => openPlayerChoice(session), { class: 'projector-only' }),
      end,
    ),
    html('small', {}, t('host-hint')),
  );
  session.subscribe(() => {
    element.hidden = !session.isHost || !state.isRunning;
    if (element.hidden) return;
    grant.aim(commands.grantEveryone(session));
    undo.aim(commands.undo(session));
    skip.aim(commands.skip(session));
    set(skip, { 'aria-disabled': `${Boolean(state.current?.challenged)}` });
    end.classList.toggle('primary', state.hasEveryoneFinished);
  });
  return element;
}

/** @param {Session} session */
function askToEnd(session) {
  const { present } = session.state;
  const count = present.filter(({ challenged }) => challenged).length;
  const outcome = present.some(({ place }) => place) ? t('host-end-places') : t('host-end-leader');
  const cost = count ? t('host-end-open-questions', { count }) : outcome;
  confirm(t('host-end-ask'), cost, t('host-end-confirm'), () => commands.end(session));
}

/**
 * The projector's list follows the race, so the host chooses from one that keeps still.
 * @param {Session} session
 */
function openPlayerChoice(session) {
  const choices = session.state.present
    .map(({ player }) => ({ name: nameOf(player), id: player.playerId }))
    .sort((a, b) => a.name.localeCompare(b.name, language))
    .map(({ name, id }) => button(name, () => openPlayerMenu(session, id), { dir: 'auto' }));
  openDialog(t('host-players'), row(...choices));
}

/**
 * @param {Session} session
 * @param {string} playerId
 */
export function openPlayerMenu(session, playerId) {
  const { state } = session;
  const seated = state.player(playerId);
  if (!seated) return;
  const { player } = seated;
  const name = nameOf(player);
  if (!isPlaying(seated)) {
    openDialog(name, html('p', {}, t('host-player-done')));
    return;
  }
  const grant = (/** @type {number} */ count) =>
    button(t('host-grant', { count }), () =>
      commands.grant(session, playerId, count).then(closeDialog),
    );
  const remove = () =>
    confirm(t('host-remove-ask', { name }), t('host-remove-cost'), t('host-remove-confirm'), () =>
      session.leave(playerId),
    );
  const mayGrant = state.isRunning && state.settings.rules.earnedRolls && !player.bot;
  openDialog(
    name,
    seated.challenged && verdictChoice(session, seated),
    mayGrant && row(grant(1), grant(3), grant(10)),
    row(
      !player.bot &&
        button(t('host-move'), () => openSeatLink(session, player), { icon: 'invite' }),
      button(t('host-remove'), remove, { icon: 'close' }),
    ),
  );
}

/**
 * The host may settle any open question, even one that would mark itself.
 * @param {Session} session
 * @param {PlayerState} challenged
 */
function verdictChoice(session, challenged) {
  const judge = (/** @type {boolean} */ passed) => async () => {
    await commands.judge(session, challenged, passed).send();
    closeDialog();
  };
  const text = session.state.noteOn(challenged.square)?.text;
  return html(
    'div',
    { class: 'stack' },
    html('p', { dir: 'auto' }, text ? plain(text) : t('turn-question-waiting')),
    row(
      button(t('questions-right'), judge(true), { icon: 'check', class: 'primary' }),
      button(t('questions-wrong'), judge(false), { icon: 'close' }),
    ),
  );
}
