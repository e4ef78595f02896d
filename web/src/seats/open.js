// Opens the game that a link names, and looks after this browser's place in it.

/** @import { Link } from '../game/links.js' */
import { advice, Problem } from '../api/refusals.js';
import { passFor } from '../game/passes.js';
import { Session } from '../game/session.js';
import { openDialog } from '../ui/dialog.js';
import { t } from '../ui/messages.js';
import { toast } from '../ui/toast.js';
import { invitePanel } from '../views/invite.js';
import { followNextGame } from './again.js';
import { joinGame } from './join.js';
import { keepTokens } from './tokens.js';

/**
 * Stores the link's tokens.
 * @param {Link} link
 * @returns {Promise<Link>} The rest of it, which is safe to show.
 */
export async function enter({ host, seat, player, ...link }) {
  const { game, join } = link;
  if (await keepTokens({ game, host, join, seat, player })) return link;
  const pass = passFor(game);
  if (!pass.host && !pass.join && !pass.seats.length)
    throw new Problem(t('errors-bad-credentials'));
  toast(t('errors-bad-credentials'));
  return link;
}

/**
 * @param {Link} link
 * @param {AbortSignal} signal
 */
export async function openGame({ invite, ...link }, signal) {
  const session = await Session.open(link, signal);
  signal.throwIfAborted();
  if (invite !== undefined && session.isHost) openDialog(t('seats-invite'), invitePanel(session));
  const { joining } = session.pass;
  if (joining) joinGame(session, joining.player, joining.requestId).catch((e) => toast(advice(e)));
  // A host reads with the host's token, so would not hear of a seat that was moved elsewhere.
  const unchecked = session.isHost ? session.pass.seats : [];
  for (const [, token] of unchecked) session.write('GetNextGame', {}, token).catch(() => {});
  followNextGame(session);
  return session;
}
