// The card of house rules and clocks. Closed, it still names every rule that is not the usual one.

/** @import { Choices } from '../game/choices.js' */
/** @import { Child } from '../ui/dom.js' */
import { DEFAULTS, inEffect } from '../game/choices.js';
import { button, field, option, row, select } from '../ui/controls.js';
import { fill, html, setText } from '../ui/dom.js';
import { formatUnit, t } from '../ui/messages.js';

/** @typedef {Record<string, [label: string, hint: string]>} Switches By the name of the choice. */

/** @type {Switches} */
const SWITCHES = {
  again: [t('start-again'), t('start-again-hint')],
  forfeit: [t('start-forfeit'), t('start-forfeit-hint')],
  entry: [t('start-entry'), t('start-entry-hint')],
  entryOne: [t('start-entry-one'), t('start-entry-one-hint')],
  capture: [t('start-capture'), t('start-capture-hint')],
  places: [t('start-places'), t('start-places-hint')],
  shuffle: [t('start-shuffle'), t('start-shuffle-hint')],
  undo: [t('start-undo'), t('start-undo-hint')],
  free: [t('start-free'), t('start-free-hint')],
  earned: [t('start-earned'), t('start-earned-hint')],
};

/** @type {Switches} */
const WITH_TWO_DICE = {
  ...SWITCHES,
  again: [t('start-again-two'), t('start-again-two-hint')],
  forfeit: [t('start-forfeit-two'), t('start-forfeit-hint')],
  entry: [t('start-entry-two'), t('start-entry-two-hint')],
};

/** @type {Record<string, string>} */
const FINISHES = {
  FINISH_EXACT: t('start-finish-exact'),
  FINISH_BOUNCE: t('start-finish-bounce'),
  FINISH_PASS: t('start-finish-pass'),
};

/** The choices that this card holds. */
export const RULE_NAMES = [...Object.keys(SWITCHES), 'finish', 'dice', 'turnSeconds', 'minutes'];

/** @param {Choices} choices */
const switchesFor = ({ dice }) => (dice === '2' ? WITH_TWO_DICE : SWITCHES);

/**
 * @param {() => void} reset Puts the usual rules back.
 * @returns {{ element: HTMLElement, show: (choices: Choices) => void }}
 */
export function rulesCard(reset) {
  const boxes = new Map(
    Object.entries(SWITCHES).map(([name, words]) => [name, option({ name }, ...words)]),
  );
  const switches = (/** @type {string[]} */ ...names) => names.map((name) => boxes.get(name));
  const tags = html('span', { class: 'row' });
  const usual = button(t('start-usual-rules'), reset, { class: 'small' });
  const dice = select({ 1: t('start-one-die'), 2: t('start-two-dice') }, { name: 'dice' });
  const sections = [
    section(
      t('start-house-rules'),
      ...switches('again', 'forfeit', 'entry', 'entryOne', 'capture'),
      field(t('start-finish'), select(FINISHES, { name: 'finish' })),
      field(t('start-dice'), dice),
    ),
    section(t('start-turns'), ...switches('shuffle', 'undo', 'places', 'free', 'earned')),
    section(
      t('start-clocks'),
      field(t('start-turn-clock'), clock('turnSeconds', [15, 30, 60], 'second')),
      field(t('start-game-clock'), clock('minutes', [5, 10, 20, 45], 'minute')),
    ),
  ];
  const element = html(
    'details',
    { class: 'card rules' },
    html('summary', {}, t('start-rules'), tags),
    html('div', { class: 'columns' }, ...sections),
    row(usual),
  );

  /** @param {Choices} choices */
  function show(choices) {
    for (const [name, box] of boxes) {
      const [label, hint] = box.querySelectorAll('strong, small');
      setText(label, switchesFor(choices)[name][0]);
      setText(hint, switchesFor(choices)[name][1]);
    }
    fill(tags, ...unusual(choices).map((text) => html('span', { class: 'tag' }, text)));
  }
  return { element, show };
}

/**
 * A few words for each rule that a newcomer would not expect.
 * @param {Choices} choices
 */
function unusual(choices) {
  const chosen = inEffect(choices);
  const { finish, dice, turnSeconds, minutes } = chosen;
  const ticked = Object.entries(switchesFor(choices)).filter(
    ([name]) => chosen[name] && !DEFAULTS[name] && !(name === 'entry' && chosen.entryOne),
  );
  return [
    ...ticked.map(([, [label]]) => label),
    !chosen.undo && t('start-tag-no-undo'),
    finish === 'FINISH_BOUNCE' && t('start-tag-bounce'),
    finish === 'FINISH_PASS' && t('start-tag-pass'),
    dice === '2' && t('start-tag-two-dice'),
    turnSeconds && t('start-tag-turn-clock', { count: Number(turnSeconds) }),
    minutes && t('start-tag-game-clock', { count: Number(minutes) }),
  ].filter(Boolean);
}

/** @type {(title: string, ...children: Child[]) => HTMLElement} */
const section = (title, ...children) =>
  html('fieldset', {}, html('legend', {}, title), ...children);

/**
 * @param {string} name
 * @param {number[]} limits
 * @param {'second' | 'minute'} unit
 */
function clock(name, limits, unit) {
  const labels = Object.fromEntries(limits.map((limit) => [limit, formatUnit(limit, unit)]));
  const element = select(labels, { name });
  element.prepend(html('option', { value: '' }, t('start-no-limit')));
  return element;
}
