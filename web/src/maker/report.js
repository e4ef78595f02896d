// How long the board takes, or why it cannot be played. The server works out both.

/** @import { Analysis, Board } from '../api/types.js' */
/** @import { Draft } from './draft.js' */
import { call } from '../api/connect.js';
import { describeBoard } from '../board/picture.js';
import { duration, SECONDS_PER_TURN } from '../game/pace.js';
import { field, numberInput } from '../ui/controls.js';
import { fill, html } from '../ui/dom.js';
import { count } from '../ui/words.js';
import { explain, faultsOf } from './faults.js';
import { afterPause } from './waiting.js';

export const MAX_PLAYERS = 100;

/**
 * @param {Board} board
 * @param {number} seats
 * @param {AbortSignal} signal
 * @returns {Promise<Analysis>}
 */
export const analyze = (board, seats, signal) =>
  call('BoardService/AnalyzeBoard', { settings: { board, seats } }, undefined, signal);

export class Report {
  #players = numberInput(4, 1, MAX_PLAYERS);
  #text = html('div', { class: 'stack', role: 'status' });
  element = html('div', { class: 'report' }, this.#text, field('Players', this.#players));

  /** @param {Draft} draft */
  constructor(draft) {
    const refresh = afterPause(async (signal) => {
      const { board } = draft;
      try {
        const analysis = await analyze(board, this.players, signal);
        fill(this.#text, ...findings(analysis, board, this.players));
      } catch (error) {
        if (!signal.aborted) fill(this.#text, refusal(error, board));
      }
    });
    this.#players.oninput = refresh;
    draft.subscribe(refresh);
  }

  get players() {
    return (this.#players.validity.valid && this.#players.valueAsNumber) || 1;
  }

  set players(players) {
    this.#players.valueAsNumber = players;
  }
}

/**
 * @param {Analysis} analysis
 * @param {Board} board
 * @param {number} players
 */
function findings(analysis, board, players) {
  const hasQuestions = board.notes?.some((note) => note.challenge);
  const details = [
    `${describeBoard(board)}.`,
    `The luckiest game takes ${count(analysis.fewestRolls, 'roll')}.`,
    `A turn is taken to last ${SECONDS_PER_TURN} seconds`,
  ].join(' ');
  return [
    html('strong', {}, `With ${count(players, 'player')} it takes ${duration(analysis)}.`),
    html('small', {}, details + (hasQuestions ? ', and half the answers to be right.' : '.')),
  ];
}

/**
 * @param {unknown} error
 * @param {Board} board
 */
const refusal = (error, board) =>
  html(
    'div',
    { class: 'warning' },
    faultsOf(error).length > 0 && html('strong', {}, 'This board cannot be played yet.'),
    ...explain(error, board).map((line) => html('p', {}, line)),
  );
