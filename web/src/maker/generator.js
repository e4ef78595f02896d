// Has the server place snakes and ladders, for a game of so many minutes.

/** @import { CallError } from '../api/connect.js' */
/** @import { Board } from '../api/types.js' */
/** @import { Draft } from './draft.js' */
/** @import { Report } from './report.js' */
import { call, isRefusal, randomId } from '../api/connect.js';
import { SECONDS_PER_TURN } from '../game/pace.js';
import { field, numberInput } from '../ui/controls.js';
import { closeDialog, openDialog } from '../ui/dialog.js';
import { html, set } from '../ui/dom.js';
import { t } from '../ui/messages.js';
import { explain, faultsOf } from './faults.js';
import { MAX_PLAYERS } from './report.js';
import { slowForm, warning } from './waiting.js';

/**
 * @param {Draft} draft
 * @param {Report} report
 * @returns {() => void} Opens the dialog, which keeps its numbers for another try.
 */
export function generator(draft, report) {
  const minutes = set(numberInput(10, 1, 10_000), { required: true });
  const players = set(numberInput(undefined, 1, MAX_PLAYERS), { required: true });
  /** @type {(min: number, max: number) => HTMLInputElement} */
  const optional = (min, max) =>
    set(numberInput(undefined, min, max), { placeholder: t('maker-any') });
  const [squares, snakes, ladders] = [optional(10, 10_000), optional(0, 1000), optional(0, 1000)];

  /** @param {AbortSignal} signal */
  async function run(signal) {
    const needed = squaresNeeded(draft.board);
    if (squares.valueAsNumber < needed) return [warning(t('maker-needs-squares', { needed }))];
    const request = {
      board: draft.board,
      targetMinutes: minutes.valueAsNumber,
      players: players.valueAsNumber,
      secondsPerTurn: SECONDS_PER_TURN,
      ...(squares.value ? { squares: squares.valueAsNumber } : { chooseSquares: true }),
      ...(snakes.value ? { snakes: snakes.valueAsNumber } : { chooseSnakes: true }),
      ...(ladders.value ? { ladders: ladders.valueAsNumber } : { chooseLadders: true }),
      seed: randomId(),
    };
    const { board } = await call('BoardService/GenerateBoard', request, undefined, signal);
    report.players = request.players;
    draft.lay(board);
    return closeDialog();
  }

  /** @param {unknown} error */
  function explainRefusal(error) {
    if (isRefusal(error, 'NO_BOARD_FOUND')) {
      return [noBoard(/** @type {CallError} */ (error), minutes.valueAsNumber)];
    }
    const isCrowded = faultsOf(error).some(({ field }) => ['snakes', 'ladders'].includes(field));
    return isCrowded ? [t('maker-no-room')] : explain(error, draft.board);
  }

  return () => {
    players.valueAsNumber = report.players;
    const task = { waiting: t('maker-looking'), run, explain: explainRefusal };
    const wish = slowForm(task, (outcome) => [
      html(
        'div',
        { class: 'fields' },
        field(t('maker-minutes'), minutes),
        field(t('maker-players'), players),
      ),
      html(
        'div',
        { class: 'fields' },
        field(t('maker-squares'), squares),
        field(t('maker-snakes'), snakes),
        field(t('maker-ladders'), ladders),
      ),
      html('small', {}, t('maker-generate-hint')),
      outcome,
      html('button', { class: 'primary' }, t('maker-generate')),
    ]);
    openDialog(t('maker-generate-title'), wish);
  };
}

/**
 * @param {CallError} error
 * @param {number} minutes
 */
function noBoard({ metadata }, minutes) {
  const nearest = Number(metadata.nearest_minutes);
  if (!nearest) return t('maker-no-board');
  return nearest < minutes
    ? t('maker-no-long-board', { nearest })
    : t('maker-no-short-board', { nearest });
}

/**
 * The last square can have a note, but cannot be special.
 * @param {Board} board
 */
const squaresNeeded = ({ notes = [], specials = [] }) =>
  Math.max(...notes.map(({ square }) => square), ...specials.map(({ square }) => square + 1));
