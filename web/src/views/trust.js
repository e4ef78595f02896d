// The game's record, the command that verifies it, and the page's own check of the dice.

/** @import { Session } from '../game/session.js' */
import { advice } from '../api/refusals.js';
import { checkThrows } from '../game/fairness.js';
import { button, command, row } from '../ui/controls.js';
import { download, html, setText } from '../ui/dom.js';
import { t } from '../ui/messages.js';

const FILE = 'snakeladder-game.json';
/** A longer game is checked on request, or a whole class would download its record at once. */
const MAX_EVENTS_UNASKED = 2000;

/** @param {Session} session */
export function trustPanel(session) {
  const { state } = session;
  // The record is for passing on, so even the host's has none of a deck's answers.
  const record = async () => (await session.read('ExportGame', { withoutAnswers: true })).record;
  const save = async () => download(FILE, JSON.stringify(await record(), null, 2));
  // The command goes into a terminal, so only a commitment of the right form is shown in it.
  const noted = session.pass.commitment?.match(/^[0-9a-f]{64}$/)?.[0];
  const title = html('summary', {}, t('trust-title'));
  const verdict = html('p', { role: 'status' });
  const checkNow = button(t('trust-check'), check, { icon: 'check', hidden: true });

  async function check() {
    setText(verdict, t('trust-checking'));
    try {
      const { throws: count, fault } = await checkThrows(await record(), noted);
      const passed = noted ? t('trust-checked-sealed', { count }) : t('trust-checked', { count });
      setText(verdict, fault ?? passed);
      setText(title, fault ? t('trust-failed') : t('trust-passed'));
      if (fault) element.open = true;
    } catch (error) {
      setText(verdict, advice(error));
      checkNow.hidden = false;
    }
  }

  const element = html(
    'details',
    { class: 'card trust' },
    title,
    html(
      'div',
      { class: 'stack' },
      verdict,
      row(checkNow, button(t('trust-download'), save, { icon: 'download' })),
      html('p', {}, t('trust-command')),
      command(`snakeladder verify ${FILE}${noted ? ` --commitment ${noted}` : ''}`),
    ),
  );

  let isSettled = false;
  session.subscribe(() => {
    if (isSettled) return;
    const obstacle = obstacleToChecking(session);
    isSettled = Boolean(state.result);
    if (obstacle) setText(verdict, obstacle);
    else if (state.sequence <= MAX_EVENTS_UNASKED) check();
    else {
      setText(verdict, t('trust-long'));
      checkNow.hidden = false;
    }
  });
  return element;
}

/** @param {Session} session */
function obstacleToChecking({ state }) {
  if (!state.commitment) return t('trust-no-secret');
  if (!state.result) return t('trust-sealed');
  if (state.isImported) return t('trust-imported');
  if (!crypto.subtle) return t('trust-plain-http');
  return undefined;
}
