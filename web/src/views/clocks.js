// The time that is left for the turn and for the game.

/** @import { GameState } from '../game/state.js' */
import { serverNow } from '../api/connect.js';
import { formatDate, t } from '../ui/messages.js';
import { timeLeft } from '../ui/words.js';

/** An end that is further off is given as a date. */
const COUNTDOWN_MS = 2 * 3_600_000;
/** @type {Intl.DateTimeFormatOptions} */
const DATE = {
  weekday: 'short',
  day: 'numeric',
  month: 'short',
  hour: 'numeric',
  minute: '2-digit',
};

/** @param {GameState} state */
export function clocksOf({ settings, current, deadline, endTime }) {
  const isTimed = settings.clock?.turnTimeout && deadline && !current?.player.bot;
  const turn = isTimed && t('turn-clock', { time: timeLeft(deadline - serverNow()) });
  return [turn, endTime && untilTheEnd(endTime)].filter(Boolean).join(' · ');
}

/** @param {number} endTime */
function untilTheEnd(endTime) {
  const ms = endTime - serverNow();
  return ms > COUNTDOWN_MS
    ? t('turn-open-until', { date: formatDate(endTime, DATE) })
    : t('turn-game-clock', { time: timeLeft(ms) });
}
