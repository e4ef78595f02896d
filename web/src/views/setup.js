// The form for a new game. Its defaults make a good game, so one tap is enough.

/** @import { Board, Deck } from '../api/types.js' */
/** @import { Choices } from '../game/choices.js' */
/** @import { Presets } from '../start/guest.js' */
/** @import { Child } from '../ui/dom.js' */
/** @import { Seat } from './roster.js' */
import { call, isRefusal } from '../api/connect.js';
import { Problem } from '../api/refusals.js';
import { thumbnail } from '../board/picture.js';
import { ADVENTURE, QUICK } from '../game/boards.js';
import { DEFAULTS, inEffect, isPossible, settingsOf } from '../game/choices.js';
import { hostGame } from '../game/create.js';
import { deckOf, ownBoards } from '../game/own-boards.js';
import { minutesOf } from '../game/pace.js';
import { freeBotName } from '../seats/names.js';
import { RULE_NAMES, rulesCard } from '../start/rules.js';
import { button, card, option, row } from '../ui/controls.js';
import { html, setText } from '../ui/dom.js';
import { icon } from '../ui/icons.js';
import { t } from '../ui/messages.js';
import { load, save } from '../ui/storage.js';
import { Roster } from './roster.js';

/** How many players the estimate assumes, when they are yet to be invited. */
const LIKELY_PLAYERS = 4;

/** @typedef {Record<string, { label: string, board: Board, deck?: Deck }>} Boards */

/**
 * It is no `form`, in which Enter would start the game from any field.
 * @param {Presets} presets
 * @param {string | undefined} chosenBoard Default: the one that was chosen last time.
 * @param {string} [where] Where the players are, until this browser has made a choice.
 */
export function setupForm(presets, chosenBoard, where = DEFAULTS.where) {
  const boards = allBoards(presets);
  const { choices, seats } = remembered({ ...DEFAULTS, where });
  choices.board = [chosenBoard, choices.board].find((id) => id && id in boards) ?? DEFAULTS.board;

  const roster = new Roster(refresh);
  const rules = rulesCard(() => {
    for (const name of RULE_NAMES) choices[name] = DEFAULTS[name];
    refresh();
  });
  const inviting = html(
    'div',
    { class: 'stack' },
    option({ name: 'nicknames' }, t('start-nicknames'), t('start-nicknames-hint')),
    option({ name: 'playing' }, t('start-playing'), t('start-playing-hint')),
  );
  const estimate = html('p', { class: 'estimate', role: 'status' });
  const submit = button(t('start-play'), play, { class: 'primary huge' });
  const element = html(
    'div',
    { class: 'new-game', onchange: choose },
    whoCard(inviting, roster.element),
    boardCard(boards),
    rules.element,
    html('div', { class: 'go' }, submit, estimate),
  );
  const settings = (/** @type {number} */ players) =>
    settingsOf(inEffect(choices), boards[choices.board].board, players);

  /** @param {{ target: HTMLInputElement }} event */
  function choose({ target: { name, type, checked, value } }) {
    if (!name) return;
    choices[name] = type === 'checkbox' && !checked ? '' : value;
    const needsSeat = name === 'playing' && checked && seats.invite.every(({ bot }) => bot);
    if (needsSeat) seats.invite.unshift({ name: '', bot: false });
    refresh();
  }

  function refresh() {
    const isInviting = choices.where === 'invite';
    showChoices(element, choices);
    rules.show(choices);
    inviting.hidden = !isInviting;
    const hasPeople = !isInviting || Boolean(choices.playing);
    roster.show(seats[choices.where], { hasPeople, hasBots: !choices.free });
    setText(submit.children[0], isInviting ? t('start-invite') : t('start-play'));
    save('setup', { choices, seats });
    showEstimate();
  }

  let estimated = '';
  async function showEstimate() {
    const least = choices.where === 'invite' ? LIKELY_PLAYERS : 1;
    const players = Math.max(roster.players().length, least);
    const request = { settings: { ...settings(players), seats: players } };
    const question = JSON.stringify(request);
    if (question === estimated) return;
    estimated = question;
    // The estimate is a nicety. If the settings are at fault, Play will say how.
    const analysis = await call('BoardService/AnalyzeBoard', request).catch(() => undefined);
    if (question !== estimated) return;
    if (!analysis) return setText(estimate, '');
    const minutes = minutesOf(analysis);
    setText(
      estimate,
      choices.free
        ? t('start-race-takes', { minutes })
        : t('start-game-takes', { players, minutes }),
    );
  }

  async function play() {
    const players = roster.players();
    if (choices.where === 'here' && !players.length) throw new Problem(t('start-nobody'));
    try {
      await hostGame(settings(players.length), players, { deck: boards[choices.board].deck });
    } catch (error) {
      if (isRefusal(error, 'NAME_TAKEN')) throw new Problem(t('start-same-names'));
      if (isRefusal(error, 'BAD_CREDENTIALS')) throw new Problem(t('start-pass-changed'));
      throw error;
    }
  }

  refresh();
  return element;
}

/**
 * Each way to play keeps its own list of those who are on this device.
 * @returns {{ choices: Choices, seats: Record<string, Seat[]> }}
 */
/**
 * @param {Choices} usual
 * @returns {{ choices: Choices, seats: Record<string, Seat[]> }}
 */
function remembered(usual) {
  const person = { name: '', bot: false };
  const usualSeats = { here: [person, { name: freeBotName([]), bot: true }], invite: [] };
  const { choices = usual, seats = usualSeats } = load('setup') ?? {};
  const playing = seats.invite.some((/** @type {Seat} */ { bot }) => !bot) ? 'on' : '';
  // A stored choice that lacks a box had it unticked.
  return { choices: { ...DEFAULTS, undo: '', playing, ...choices }, seats };
}

/** @param {Presets} presets */
function allBoards(presets) {
  /** @type {Boards} */
  const boards = {
    quick: { label: t('start-board-quick'), board: QUICK },
    adventure: { label: t('start-board-adventure'), board: ADVENTURE },
    classic: { label: t('start-board-classic'), board: presets.classic },
  };
  for (const own of ownBoards())
    boards[own.id] = { label: own.name, board: own.board, deck: deckOf(own) };
  return boards;
}

/**
 * A choice that has no room beside the others is shown as off.
 * @param {HTMLElement} parent
 * @param {Choices} choices
 */
function showChoices(parent, choices) {
  const chosen = inEffect(choices);
  const controls = /** @type {NodeListOf<HTMLInputElement>} */ (parent.querySelectorAll('[name]'));
  for (const control of controls) {
    const { name, type, value } = control;
    control.disabled = !isPossible(name, choices);
    if (type === 'checkbox' || type === 'radio') control.checked = chosen[name] === value;
    else control.value = chosen[name] ?? '';
  }
}

/**
 * @param {string} title
 * @param {string} className
 * @param {...Child} children
 */
const group = (title, className, ...children) =>
  html('div', { class: className, role: 'radiogroup', 'aria-label': title }, ...children);

/** @param {...Child} children */
function whoCard(...children) {
  const where = (/** @type {string} */ value) => ({ type: 'radio', name: 'where', value });
  const places = group(
    t('start-where'),
    'tiles',
    option(where('here'), t('start-here'), t('start-here-hint')),
    option(where('invite'), t('start-own-devices'), t('start-own-devices-hint')),
  );
  return card(t('start-who'), 'who', places, ...children);
}

/** @param {Boards} boards */
function boardCard(boards) {
  const tiles = Object.entries(boards).map(([value, { label, board }]) => {
    const size = t('start-squares', { count: board.squares });
    const tile = option({ type: 'radio', name: 'board', value }, label, size);
    tile.querySelector('strong')?.setAttribute('dir', 'auto');
    tile.prepend(html('span', { class: 'thumbnail', 'aria-hidden': 'true' }, thumbnail(board)));
    return tile;
  });
  const make = html(
    'a',
    { class: 'button', href: '#maker' },
    icon('pencil'),
    t('start-make-board'),
  );
  const title = t('start-which-board');
  return card(title, 'which', group(title, 'tiles boards', ...tiles), row(make));
}
