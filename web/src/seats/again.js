// Playing again: the host makes the next game, and every device on the finished one follows.

/** @import { Link } from '../game/links.js' */
/** @import { Session } from '../game/session.js' */
import { call, CallError, isRefusal } from '../api/connect.js';
import { Problem } from '../api/refusals.js';
import { currentLink, fragment } from '../game/links.js';
import { sleep } from '../ui/dom.js';
import { t } from '../ui/messages.js';
import { keepTokens } from './tokens.js';

/** The wait between two questions grows by a hundredth of the time spent waiting. */
const POLL_MS = { first: 2000, last: 30_000 };

/** @param {Session} session */
export async function playAgain(session) {
  try {
    await session.writeAsOwner('PlayAgain');
  } catch (error) {
    throw isRefusal(error, 'NOT_ALLOWED') ? new Problem(t('seats-no-next-game')) : error;
  }
  const next = await carryOver(session);
  if (next) goTo(next, session);
}

/**
 * Stores the like of each of this browser's tokens for the game that follows, if there is one.
 * @param {Session} session
 * @returns {Promise<Partial<Link> | undefined>} The session's link, but for that game.
 */
export async function carryOver(session) {
  const { gameId: game } = await session.read('GetNextGame');
  if (!game) return undefined;
  /** @returns {Promise<string | undefined>} */
  async function like(/** @type {string | undefined} */ token) {
    try {
      const request = { gameId: session.gameId };
      return token && (await call('GameService/GetNextGame', request, token)).token;
    } catch (error) {
      if (isRefusal(error, 'BAD_CREDENTIALS', 'PLAYER_NOT_FOUND')) return undefined;
      throw error;
    }
  }
  const { pass, link } = session;
  await keepTokens({ game, host: await like(pass.host) });
  for (const [player, token] of pass.seats) {
    await keepTokens({ game, player, seat: await like(token) });
  }
  const join = await like(pass.join);
  const isInvited = await keepTokens({ game, join });
  return {
    ...link,
    game,
    join: link.join && isInvited ? join : undefined,
    watch: await like(pass.watch),
  };
}

/** @param {Session} session */
export function followNextGame(session) {
  // A host who comes back to a finished game wants that one, for its marks.
  let isVisit = Boolean(session.state.result) && session.isHost && !session.link.view;
  let isWaiting = false;

  async function wait() {
    const since = Date.now();
    while (!session.signal.aborted && session.absence !== 'removed') {
      try {
        const next = await carryOver(session);
        if (next) return isVisit || goTo(next, session);
        isVisit = false;
      } catch (error) {
        if (!(error instanceof CallError)) throw error;
        if (!error.isUnanswered) return;
      }
      await sleep(Math.min(POLL_MS.first + (Date.now() - since) / 100, POLL_MS.last));
      if (document.hidden) await nextEvent(document, 'visibilitychange');
    }
  }

  session.subscribe(() => {
    if (!session.state.result || isWaiting) return;
    isWaiting = true;
    wait();
  });
}

/**
 * The host can go back to the finished game. Anyone else would only be sent on again.
 * @param {Partial<Link>} next
 * @param {Session} session
 */
function goTo(next, { isHost, signal }) {
  if (signal.aborted) return;
  // Big screen may have been pressed since the link was opened.
  const address = fragment({ ...next, view: currentLink().view });
  if (isHost) location.hash = address;
  else location.replace(address);
}

/**
 * @param {EventTarget} target
 * @param {string} type
 */
const nextEvent = (target, type) =>
  new Promise((resume) => target.addEventListener(type, resume, { once: true }));
