// Takes a seat in a game, however badly the network behaves.

/** @import { CallError } from '../api/connect.js' */
/** @import { Player } from '../api/types.js' */
/** @import { Session } from '../game/session.js' */
import { randomId } from '../api/connect.js';
import { addSeat } from '../game/passes.js';
import { sleep } from '../ui/dom.js';

const ASK_AGAIN_MS = 2000;

/**
 * The request is stored first, so that a reload can repeat it and get the same seat.
 * @param {Session} session
 * @param {Player} player
 * @param {string} requestId
 */
export async function joinGame(session, player, requestId = randomId()) {
  session.remember((pass) => (pass.joining = { player, requestId }));
  session.notify();
  try {
    const reply = await askForSeat(session, { player, requestId });
    if (reply.seatToken) takeSeat(session, player.playerId, reply.seatToken);
    await session.shown(reply);
  } finally {
    if (!session.signal.aborted) session.remember((pass) => delete pass.joining);
    session.notify();
  }
}

/**
 * It asks until there is an answer, since the game may be waiting for this player.
 * @param {Session} session
 * @param {object} request
 */
async function askForSeat(session, request) {
  for (;;) {
    try {
      return await session.write('JoinGame', request, session.pass.host ?? session.pass.join);
    } catch (error) {
      const { isUnanswered, isLongWait } = /** @type {CallError} */ (error);
      if (!isUnanswered || isLongWait || session.signal.aborted) throw error;
      await sleep(ASK_AGAIN_MS);
    }
  }
}

/**
 * @param {Session} session
 * @param {string} playerId
 * @param {string} token
 */
function takeSeat(session, playerId, token) {
  const isReturning = Boolean(session.absence) && !session.isHost;
  session.remember((pass) => {
    if (isReturning) pass.seats = [];
    addSeat(pass, playerId, token);
    delete pass.hasLeft;
  });
  // A stream with the seat's own token ends when the seat is lost, which is how the page hears.
  if (!session.isHost) session.reconnect();
}
