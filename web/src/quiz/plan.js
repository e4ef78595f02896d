// The settings that a lesson comes to. The figures are those of "A timed quiz" in docs/analysis.md.

/** @import { Board, Clock, Deck, Rules, Settings } from '../api/types.js' */
import { MAX_SEATS } from '../game/choices.js';

/**
 * @typedef {object} Plan
 * @property {'race' | 'turns' | 'shared' | 'homework'} mode
 * @property {number} minutes
 * @property {number} players How many take turns.
 * @property {string} [endTime] When homework is due.
 * @property {boolean} [handsOutNames]
 */

const SECONDS_PER_QUESTION = 14;
/** The questions that a board has for one player. If there is time for fewer, the clock ends it. */
const TURNS = { least: 8, most: 130 };
const PASS_PROBABILITY = { strongPupil: 0.9, wholeClass: 0.75 };
/** A guess between two choices is right so often that it must cost more. */
const PAUSE = { usual: '10s', twoChoices: '20s' };
/** A pupil who has walked away must not hold up the class. */
const TURN_TIMEOUT = '60s';

/** @param {Plan} plan */
const isFreePlay = ({ mode }) => mode === 'race' || mode === 'homework';

/**
 * Every throw asks a question, so that knowing matters more than luck.
 * @param {Plan} plan
 * @returns {Rules}
 */
export const rulesOf = (plan) => ({
  challenges: 'CHALLENGES_EVERY_SQUARE',
  finish: 'FINISH_PASS',
  freePlay: isFreePlay(plan),
  playForPlaces: isFreePlay(plan),
});

/**
 * A request for `GenerateBoard`. The leader finishes near the bell, or homework near the deck's end.
 * @param {Plan} plan
 * @param {Deck} deck
 */
export function boardWanted(plan, { questions }) {
  const players = isFreePlay(plan) ? 1 : plan.players;
  const minutesPerRound = (players * SECONDS_PER_QUESTION) / 60;
  const turns = plan.mode === 'homework' ? questions.length : plan.minutes / minutesPerRound;
  return {
    targetMinutes: Math.min(Math.max(turns, TURNS.least), TURNS.most) * minutesPerRound,
    players,
    secondsPerTurn: SECONDS_PER_QUESTION,
    passProbability: PASS_PROBABILITY[isFreePlay(plan) ? 'strongPupil' : 'wholeClass'],
    rules: rulesOf(plan),
    chooseSquares: true,
    chooseSnakes: true,
    chooseLadders: true,
  };
}

/**
 * @param {Plan} plan
 * @param {Deck} deck
 * @param {Board} board
 * @returns {Settings}
 */
export function settingsOf(plan, { questions }, board) {
  const isMostlyTwo =
    questions.filter((it) => it.choices?.length === 2).length > questions.length / 2;
  const pauseAfterFailure = isMostlyTwo ? PAUSE.twoChoices : PAUSE.usual;
  const duration = `${plan.minutes * 60}s`;
  /** @type {Record<Plan['mode'], Clock>} */
  const clocks = {
    race: { duration, pauseAfterFailure },
    homework: { endTime: plan.endTime, pauseAfterFailure },
    turns: { duration, turnTimeout: TURN_TIMEOUT },
    shared: { duration },
  };
  const isShared = plan.mode === 'shared';
  return {
    board,
    rules: rulesOf(plan),
    dice: { count: 1, sides: 6 },
    clock: clocks[plan.mode],
    seats: isShared ? plan.players : MAX_SEATS[isFreePlay(plan) ? 'freePlay' : 'turns'],
    manualStart: !isShared,
    randomOrder: !isFreePlay(plan),
    names: plan.handsOutNames && !isShared ? 'NAMES_GENERATED' : 'NAMES_UNIQUE',
  };
}

/**
 * A lesson's board is made for it, so a question is tied to no square.
 * @param {Deck} deck
 * @returns {Deck}
 */
export const dealtAnywhere = (deck) => ({
  ...deck,
  questions: deck.questions.map((question) => ({ ...question, square: undefined })),
});
