// What a person can choose for a new game, and the settings that it comes to.

/** @import { Board, Rules, Settings } from '../api/types.js' */

/** A bot waits while the roll before its own is shown. */
const BOT_DELAY = '2.5s';
export const MAX_SEATS = { turns: 100, freePlay: 1000 };
/** The rule counts totals, and these are the ones that two dice make when either shows a six. */
const SEVEN_OR_MORE = [7, 8, 9, 10, 11, 12];

/** @typedef {Record<string, string>} Choices By the name of their field. A ticked box is `on`. */

/** @type {Choices} */
export const DEFAULTS = {
  where: 'here',
  board: 'classic',
  undo: 'on',
  finish: 'FINISH_EXACT',
  dice: '1',
};

/** @type {Record<string, (choices: Choices) => unknown>} */
const CONDITIONS = {
  entryOne: ({ entry, dice }) => entry && dice === '1',
  forfeit: ({ again }) => again,
  nicknames: ({ where }) => where === 'invite',
  shuffle: ({ free }) => !free,
  turnSeconds: ({ free }) => !free,
  undo: ({ free, earned }) => !free && !earned,
};

/**
 * Whether the other choices leave room for this one.
 * @param {string} name
 * @param {Choices} choices
 */
export const isPossible = (name, choices) =>
  !(name in CONDITIONS) || Boolean(CONDITIONS[name](choices));

/**
 * The choices that count. The others are remembered, and count again when there is room for them.
 * @param {Choices} choices
 * @returns {Choices}
 */
export const inEffect = (choices) =>
  Object.fromEntries(
    Object.entries(choices).filter(([name, value]) => value && isPossible(name, choices)),
  );

/**
 * @param {Choices} choices Those in effect.
 * @param {Board} board
 * @param {number} players How many are seated from the start.
 * @returns {Settings}
 */
export function settingsOf(choices, board, players) {
  const { where, free, dice, turnSeconds, minutes } = choices;
  // With no turns there is none to miss, so such a square becomes a plain one.
  const specials = board.specials?.filter(({ kind }) => !free || kind !== 'SPECIAL_KIND_MISS_TURN');
  const isOpen = where === 'invite';
  return {
    board: { ...board, specials },
    rules: rulesOf(choices),
    dice: { count: Number(dice), sides: 6 },
    seats: isOpen ? MAX_SEATS[free ? 'freePlay' : 'turns'] : players,
    manualStart: isOpen,
    randomOrder: Boolean(choices.shuffle),
    names: choices.nicknames ? 'NAMES_GENERATED' : 'NAMES_UNIQUE',
    clock: {
      botDelay: BOT_DELAY,
      turnTimeout: turnSeconds && `${turnSeconds}s`,
      duration: minutes && `${Number(minutes) * 60}s`,
    },
  };
}

/**
 * @param {Choices} choices
 * @returns {Rules}
 */
function rulesOf(choices) {
  const hasOneDie = choices.dice === '1';
  const entryRolls = hasOneDie ? (choices.entryOne ? [1, 6] : [6]) : SEVEN_OR_MORE;
  return {
    finish: choices.finish,
    entryRolls: choices.entry ? entryRolls : [],
    rollAgain: choices.again && (hasOneDie ? 'ROLL_AGAIN_ON_MAX' : 'ROLL_AGAIN_ON_DOUBLES'),
    forfeitAfter: choices.forfeit ? 3 : 0,
    capture: Boolean(choices.capture),
    playForPlaces: Boolean(choices.places),
    allowUndo: Boolean(choices.undo),
    freePlay: Boolean(choices.free),
    earnedRolls: Boolean(choices.earned),
  };
}
