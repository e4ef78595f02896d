// The form that turns the open deck into a game, or into sheets to print.

/** @import { Board } from '../api/types.js' */
/** @import { Plan } from './plan.js' */
/** @import { Shelf } from './shelf.js' */
import { call, isRefusal, randomId, serverNow } from '../api/connect.js';
import { advice } from '../api/refusals.js';
import { hostGame, newPlayer } from '../game/create.js';
import { layOut, openPrintDialog } from '../maker/sheets.js';
import { slowForm, warning } from '../maker/waiting.js';
import { button, field, numberInput, option } from '../ui/controls.js';
import { fill, html, set, setText } from '../ui/dom.js';
import { t } from '../ui/messages.js';
import { load, save } from '../ui/storage.js';
import { boardWanted, dealtAnywhere, rulesOf, settingsOf } from './plan.js';

const DEFAULTS = { mode: 'race', minutes: '10', teams: '4', names: '' };
const DAY_MS = 86_400_000;
const HOMEWORK_DAYS = { usual: 7, most: 28 };
const PLAYERS_AT_A_TABLE = 4;

/**
 * @param {Shelf} shelf
 * @param {HTMLElement} printout
 * @param {AbortSignal} signal
 */
export function lessonCard(shelf, printout, signal) {
  const saved = { ...DEFAULTS, ...load('lesson') };
  const minutes = set(numberInput(saved.minutes, 1, 120), { name: 'minutes', required: true });
  const teams = set(numberInput(saved.teams, 1, 100), { name: 'teams', required: true });
  const names = html('textarea', { name: 'names', rows: 3, dir: 'auto' }, saved.names);
  const due = dueInput();
  const handOut = { name: 'handOut', checked: Boolean(saved.handOut) };
  /** @type {[HTMLElement, Plan['mode'][]][]} Each field, with the modes that ask for it. */
  const fields = [
    [field(t('quiz-minutes'), minutes), ['race', 'turns', 'shared']],
    [field(t('quiz-teams'), teams), ['turns']],
    [field(t('quiz-names'), names), ['shared']],
    [field(t('quiz-due'), due), ['homework']],
    [html('small', {}, t('quiz-keep-running')), ['homework']],
    [option(handOut, t('quiz-hand-out'), t('quiz-hand-out-hint')), ['race', 'turns']],
  ];
  const slots = html('div', { class: 'stack' });
  const start = html('button', { class: 'primary huge' });
  const choices = () =>
    /** @type {Record<string, any>} */ (Object.fromEntries(new FormData(element)));

  async function run() {
    const { mode, handOut } = choices();
    const players = mode === 'shared' ? playersOf(names.value) : [];
    if (mode === 'shared' && !players.length) return [warning(t('quiz-needs-names'))];
    /** @type {Plan} */
    const plan = {
      mode,
      minutes: minutes.valueAsNumber,
      players: players.length || teams.valueAsNumber,
      endTime: mode === 'homework' ? new Date(due.value).toISOString() : undefined,
      handsOutNames: Boolean(handOut),
    };
    if (Date.parse(plan.endTime ?? '') < serverNow()) return [warning(t('quiz-past'))];
    const deck = dealtAnywhere(shelf.deck);
    const settings = settingsOf(plan, deck, await generate(plan, signal));
    return hostGame(settings, players, { deck, startsAtOnce: mode === 'homework' });
  }

  /**
   * @param {Plan} plan
   * @param {AbortSignal} cancel
   * @returns {Promise<Board>}
   */
  async function generate(plan, cancel) {
    const request = { ...boardWanted(plan, shelf.deck), seed: randomId() };
    return (await call('BoardService/GenerateBoard', request, undefined, cancel)).board;
  }

  /** @param {AbortSignal} cancel */
  async function fetchSheets(cancel) {
    /** @type {Plan} */
    const plan = { mode: 'shared', minutes: minutes.valueAsNumber, players: PLAYERS_AT_A_TABLE };
    const page = { title: shelf.own?.name, rules: rulesOf(plan), deck: dealtAnywhere(shelf.deck) };
    fill(printout, ...(await layOut(await generate(plan, cancel), page, cancel)));
  }
  const print = () =>
    openPrintDialog({ fetchSheets, explain }, html('p', {}, t('quiz-print-hint')));

  const element = slowForm({ waiting: t('quiz-preparing'), run, explain }, (outcome) => [
    html('h2', { id: 'modes' }, t('quiz-how')),
    modes(saved.mode),
    slots,
    outcome,
    start,
    button(t('quiz-print'), print, { icon: 'print' }),
  ]);
  element.classList.add('card', 'plan');

  function showMode() {
    const { mode } = choices();
    fill(slots, ...fields.map(([element, modes]) => modes.includes(mode) && element));
    /** @type {Record<string, string>} */
    const labels = { shared: t('quiz-play'), homework: t('quiz-set-homework') };
    setText(start, labels[mode] ?? t('quiz-invite'));
  }
  element.addEventListener('change', ({ target }) => {
    if (/** @type {HTMLInputElement} */ (target).name === 'mode') showMode();
    save('lesson', { ...load('lesson'), handOut: undefined, ...choices() });
  });
  showMode();
  shelf.subscribe(() => {
    element.hidden = !shelf.deck.questions.length;
    fill(printout);
  });
  return element;
}

/** @param {string} chosen */
function modes(chosen) {
  /** @type {(value: Plan['mode'], label: string, hint: string) => HTMLElement} */
  const mode = (value, label, hint) =>
    option({ type: 'radio', name: 'mode', value, checked: value === chosen }, label, hint);
  return html(
    'div',
    { class: 'tiles', role: 'radiogroup', 'aria-labelledby': 'modes' },
    mode('race', t('quiz-race'), t('quiz-race-hint')),
    mode('turns', t('quiz-turns'), t('quiz-turns-hint')),
    mode('shared', t('quiz-shared'), t('quiz-shared-hint')),
    mode('homework', t('quiz-homework'), t('quiz-homework-hint')),
  );
}

function dueInput() {
  /** The field takes a local time with no zone. */
  const inDays = (/** @type {number} */ days) => {
    const time = new Date(serverNow() + days * DAY_MS);
    return new Date(+time - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
  };
  const [min, max] = [inDays(0), inDays(HOMEWORK_DAYS.most)];
  const value = inDays(HOMEWORK_DAYS.usual).replace(/\d\d$/, '00');
  return html('input', { type: 'datetime-local', required: true, min, max, value });
}

/** @param {string} lines */
const playersOf = (lines) =>
  lines.split('\n').flatMap((line) => (line.trim() ? newPlayer(line) : []));

/** @param {unknown} error */
function explain(error) {
  if (isRefusal(error, 'NAME_TAKEN')) return [t('start-same-names')];
  if (isRefusal(error, 'BAD_CREDENTIALS')) return [t('start-pass-changed')];
  if (isRefusal(error, 'NO_BOARD_FOUND')) return [t('quiz-no-board')];
  return [advice(error)];
}
