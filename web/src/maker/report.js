// How long the board takes, or why it cannot be played. The server works out both.

/** @import { Analysis, Board } from '../api/types.js' */
/** @import { Draft } from './draft.js' */
import { call } from '../api/connect.js';
import { describeBoard } from '../board/picture.js';
import { minutesOf, SECONDS_PER_TURN } from '../game/pace.js';
import { field, numberInput } from '../ui/controls.js';
import { fill, html } from '../ui/dom.js';
import { t } from '../ui/messages.js';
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
  element = html('div', { class: 'report' }, this.#text, field(t('maker-players'), this.#players));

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
  const seconds = SECONDS_PER_TURN;
  const sentences = [
    describeBoard(board),
    t('maker-luckiest', { rolls: analysis.fewestRolls }),
    hasQuestions ? t('maker-pace-with-questions', { seconds }) : t('maker-pace', { seconds }),
  ];
  return [
    html('strong', {}, t('maker-takes', { players, minutes: minutesOf(analysis) })),
    html('small', {}, sentences.join(' ')),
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
    faultsOf(error).length > 0 && html('strong', {}, t('maker-unplayable')),
    ...explain(error, board).map((line) => html('p', {}, line)),
  );
