// Has the server place snakes and ladders, for a game of so many minutes.

/** @import { Board } from '../api/types.js' */
/** @import { Draft } from './draft.js' */
/** @import { Report } from './report.js' */
import { call, isRefusal, randomId } from '../api/connect.js';
import { SECONDS_PER_TURN } from '../game/pace.js';
import { field, form, numberInput } from '../ui/controls.js';
import { closeDialog, openDialog } from '../ui/dialog.js';
import { html } from '../ui/dom.js';
import { count } from '../ui/words.js';
import { resized } from './draft.js';
import { analyze } from './report.js';

const MAX_ROUNDS = 3;
const TOLERANCE = 0.05;

/**
 * @typedef {{ squares: number, snakes: number, ladders: number, minutes: number }} Wish
 */

/**
 * @param {Draft} draft
 * @param {Report} report
 */
export function openGenerator(draft, { players }) {
  const { squares } = draft.board;
  const jumps = Math.min(Math.ceil(squares / 12), 100);
  const minutes = Math.ceil((squares * players * SECONDS_PER_TURN) / 270);
  const inputs = {
    squares: numberInput(squares, 10, 10_000),
    minutes: numberInput(minutes, 1, 10_000),
    snakes: numberInput(jumps, 0, 1000),
    ladders: numberInput(jumps, 0, 1000),
  };
  async function generate() {
    const numbers = Object.entries(inputs).map(([name, input]) => [name, Number(input.value)]);
    draft.replace(await boardFor(Object.fromEntries(numbers), draft.board, players));
    closeDialog();
  }
  for (const input of Object.values(inputs)) input.required = true;
  openDialog(
    'Generate a board',
    form(
      { class: 'stack' },
      generate,
      html(
        'div',
        { class: 'fields' },
        field('Squares', inputs.squares),
        field(`Minutes, for ${count(players, 'player')}`, inputs.minutes),
        field('Snakes', inputs.snakes),
        field('Ladders', inputs.ladders),
      ),
      html('small', {}, 'It replaces the snakes and ladders. Your notes and questions stay.'),
      html('button', { class: 'primary' }, 'Generate'),
    ),
  );
}

/**
 * The server aims at the turns of one piece on a bare board. A race between several ends sooner,
 * and questions hold it up, so the aim is corrected by what each try comes to.
 * @param {Wish} wish
 * @param {Board} earlier
 * @param {number} players
 */
async function boardFor({ minutes, ...shape }, earlier, players) {
  const kept = resized(earlier, shape.squares);
  const wantedTurns = (minutes * 60) / SECONDS_PER_TURN;
  const seed = randomId();
  let target = (wantedTurns / players) * players ** 0.3;
  /** @type {Board | undefined} */
  let board;
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const request = { ...shape, seed, targetExpectedTurns: Math.max(1, target) };
    /** @type {{ board: Board } | undefined} */
    const reply = await call('BoardService/GenerateBoard', request).catch((error) => {
      if (!board || !isRefusal(error, 'NO_BOARD_FOUND')) throw error;
    });
    if (!reply) break;
    const starts = new Set(reply.board.jumps?.map((jump) => jump.fromSquare));
    const specials = kept.specials?.filter(({ square }) => !starts.has(square));
    board = { ...reply.board, specials, notes: kept.notes };
    const { expectedGameTurns = wantedTurns } = await analyze(board, players);
    if (Math.abs(expectedGameTurns / wantedTurns - 1) < TOLERANCE) break;
    target *= wantedTurns / expectedGameTurns;
  }
  return board ?? earlier;
}
