// Has the server place snakes and ladders, for a game of so many minutes.

/** @import { Board } from '../api/types.js' */
/** @import { Draft } from './draft.js' */
/** @import { Report } from './report.js' */
import { call, randomId } from '../api/connect.js';
import { SECONDS_PER_TURN } from '../game/pace.js';
import { field, numberInput } from '../ui/controls.js';
import { closeDialog, openDialog } from '../ui/dialog.js';
import { html, set } from '../ui/dom.js';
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
  const optional = (min, max) => set(numberInput(undefined, min, max), { placeholder: 'Any' });
  const [squares, snakes, ladders] = [optional(10, 10_000), optional(0, 1000), optional(0, 1000)];

  /** @param {AbortSignal} signal */
  async function run(signal) {
    const needed = squaresNeeded(draft.board);
    if (squares.valueAsNumber < needed) {
      const advice = 'Raise “Squares”, or leave it empty.';
      return [warning(`Your notes and special squares need ${needed} squares. ${advice}`)];
    }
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
  const explainRefusal = (error) =>
    faultsOf(error).some(({ field }) => field === 'snakes' || field === 'ladders')
      ? ['There is no room for so many snakes and ladders. Ask for fewer, or for more squares.']
      : explain(error, draft.board);

  return () => {
    players.valueAsNumber = report.players;
    const task = { waiting: 'Looking for a board…', run, explain: explainRefusal };
    const wish = slowForm(task, (outcome) => [
      html('div', { class: 'fields' }, field('Minutes', minutes), field('Players', players)),
      html(
        'div',
        { class: 'fields' },
        field('Squares', squares),
        field('Snakes', snakes),
        field('Ladders', ladders),
      ),
      html(
        'small',
        {},
        'Empty boxes are chosen to suit the minutes. The snakes and ladders are replaced. Notes, questions and special squares stay.',
      ),
      outcome,
      html('button', { class: 'primary' }, 'Generate'),
    ]);
    openDialog('Generate a board', wish);
  };
}

/**
 * The last square can have a note, but cannot be special.
 * @param {Board} board
 */
const squaresNeeded = ({ notes = [], specials = [] }) =>
  Math.max(...notes.map(({ square }) => square), ...specials.map(({ square }) => square + 1));
