// The form for a new game. Its defaults make a good game, so one tap is enough.

/** @import { Board } from '../api/types.js' */
/** @import { Choices } from '../game/choices.js' */
/** @import { View } from '../main.js' */
/** @import { Child } from '../ui/dom.js' */
import { call, isRefusal } from '../api/connect.js';
import { ladder, snake } from '../board/jumps.js';
import { thumbnail } from '../board/picture.js';
import { ADVENTURE, QUICK } from '../game/boards.js';
import { EXCLUDES, settingsOf, SWITCHES } from '../game/choices.js';
import { hostGame } from '../game/create.js';
import { fragment } from '../game/links.js';
import { ownBoards } from '../game/own-boards.js';
import { duration } from '../game/pace.js';
import { allPasses } from '../game/passes.js';
import { card, command, field, form, option, row, select } from '../ui/controls.js';
import { html, setText, svg } from '../ui/dom.js';
import { icon } from '../ui/icons.js';
import { load, save } from '../ui/storage.js';
import { toast } from '../ui/toast.js';
import { count } from '../ui/words.js';
import { messageView } from './notice.js';
import { Roster } from './roster.js';

/** @type {Choices} */
const DEFAULTS = { where: 'here', board: 'classic', undo: 'on', finish: 'FINISH_EXACT', dice: '1' };
const MAX_RECENT_GAMES = 4;

/** @typedef {Record<string, { label: string, board: Board }>} Boards */

/**
 * @param {string | undefined} chosenBoard Default: the one that was chosen last time.
 * @returns {Promise<View>}
 */
export async function setupView(chosenBoard) {
  let presets;
  try {
    ({ presets } = await call('BoardService/ListPresets', {}));
  } catch (error) {
    if (isRefusal(error, 'BAD_CREDENTIALS')) return invitationOnlyView();
    throw error;
  }
  /** @type {Boards} */
  const boards = {
    quick: { label: 'Quick', board: QUICK },
    adventure: { label: 'Adventure', board: ADVENTURE },
    classic: { label: 'Classic', board: presets.classic },
  };
  for (const { id, name, board } of ownBoards()) boards[id] = { label: name, board };
  const heading = banner();
  return {
    content: html(
      'div',
      { class: 'setup' },
      heading,
      recentGames(),
      setupForm(boards, chosenBoard),
    ),
  };
}

function banner() {
  /** @type {(drawing: SVGElement) => SVGElement} */
  const ornament = (drawing) =>
    svg('svg', { class: 'picture', viewBox: '0 0 200 130', 'aria-hidden': 'true' }, drawing);
  const coil = Array.from({ length: 31 }, (_, i) => ({
    x: 50 + 4.8 * i,
    y: 72 - 28 * Math.cos(i / 4),
  }));
  const ends = [
    { x: 40, y: 105 },
    { x: 170, y: 30 },
  ];
  const title = html('h1', { tabindex: -1 }, 'Let’s play!');
  return html('div', { class: 'banner' }, ornament(ladder(ends)), title, ornament(snake(coil, 0)));
}

const invitationOnlyView = () =>
  messageView(
    'Games here are by invitation',
    html('p', {}, 'To play, open the link or scan the code that you were given.'),
    html(
      'p',
      {},
      'If you run this server and want anyone to start a game, add this to its command:',
    ),
    command('--allow-guests'),
    recentGames(),
  );

function recentGames() {
  const passes = allPasses().filter((pass) => pass.summary);
  const links = passes.slice(0, MAX_RECENT_GAMES).map(({ gameId, summary }) => {
    return html(
      'li',
      {},
      html('a', { class: 'button', href: fragment({ game: gameId }) }, summary),
    );
  });
  return links.length > 0 && card('Carry on', 'recent', html('ul', { class: 'row' }, ...links));
}

/**
 * @param {Boards} boards
 * @param {string | undefined} chosenBoard
 */
function setupForm(boards, chosenBoard) {
  const saved = load('setup') ?? {};
  /** Each way to play keeps a list of its own. A teacher who invites a class takes no seat. */
  const seats = saved.seats ?? {
    here: [
      { name: '', bot: false },
      { name: 'Robo', bot: true },
    ],
    invite: [],
  };
  let where = saved.choices?.where ?? DEFAULTS.where;
  const roster = new Roster(seats[where], refresh);
  const estimate = html('p', { class: 'estimate', role: 'status' });
  const submit = html('button', { class: 'primary huge' });
  const element = form(
    { onchange: refresh },
    play,
    whoCard(roster),
    boardCard(boards),
    rulesCard(),
    html('div', { class: 'go' }, submit, estimate),
  );
  const control = (/** @type {string} */ name) =>
    /** @type {HTMLInputElement} */ (element.elements.namedItem(name));
  const choices = () => /** @type {Choices} */ (Object.fromEntries(new FormData(element)));
  const settings = (/** @type {number} */ players) =>
    settingsOf(choices(), boards[choices().board].board, players);

  function refresh() {
    seats[where] = roster.seats;
    if (where !== choices().where) roster.replace(seats[(where = choices().where)]);
    const excluded = Object.entries(EXCLUDES).flatMap(([name, them]) => choices()[name] && them);
    for (const name of Object.values(EXCLUDES).flat()) {
      control(name).disabled = excluded.includes(name);
    }
    roster.allowBots(!choices().free);
    setText(submit, where === 'invite' ? 'Invite players' : 'Play');
    save('setup', { choices: choices(), seats });
    showEstimate();
  }

  let latestEstimate = 0;
  async function showEstimate() {
    const turn = ++latestEstimate;
    const players = Math.max(roster.seats.length, where === 'invite' ? 4 : 1);
    const request = { settings: { ...settings(players), seats: players } };
    // The estimate is a nicety. If the settings are at fault, Play will say how.
    const analysis = await call('BoardService/AnalyzeBoard', request).catch(() => undefined);
    if (turn !== latestEstimate) return;
    const who = choices().free ? 'The race takes' : `With ${count(players, 'player')} it takes`;
    setText(estimate, analysis ? `${who} ${duration(analysis)}.` : '');
  }

  async function play() {
    refresh();
    const players = roster.players();
    if (where === 'here' && !players.length) return toast('Add a person or a bot, and then play.');
    if (new Set(players.map((player) => player.playerId)).size < players.length) {
      return toast('Two players have the same name. Change one of them.');
    }
    await hostGame(settings(players.length), players);
  }

  const restored = saved.choices ?? DEFAULTS;
  for (const name of Object.keys(SWITCHES)) control(name).checked = Boolean(restored[name]);
  for (const [name, value] of Object.entries({ ...DEFAULTS, ...restored })) {
    if (control(name)) control(name).value = `${value}`;
  }
  if (chosenBoard) control('board').value = chosenBoard;
  if (!choices().board) control('board').value = DEFAULTS.board;
  refresh();
  return element;
}

/**
 * @param {string} title
 * @param {string} className
 * @param {...Child} children
 */
const group = (title, className, ...children) =>
  html('div', { class: className, role: 'radiogroup', 'aria-label': title }, ...children);

/** @param {Roster} roster */
function whoCard(roster) {
  const where = (/** @type {string} */ value) => ({ type: 'radio', name: 'where', value });
  return card(
    'Who is playing?',
    'who',
    group(
      'Where the players are',
      'tiles',
      option(where('here'), 'All on this device', 'Take turns on one screen.'),
      option(where('invite'), 'On their own devices', 'Send a link or a QR code.'),
    ),
    roster.element,
  );
}

/** @param {Boards} boards */
function boardCard(boards) {
  const tiles = Object.entries(boards).map(([value, { label, board }]) => {
    const tile = option({ type: 'radio', name: 'board', value }, label, `${board.squares} squares`);
    tile.prepend(html('span', { class: 'thumbnail', 'aria-hidden': 'true' }, thumbnail(board)));
    return tile;
  });
  const make = html(
    'a',
    { class: 'button', href: '#maker' },
    icon('pencil'),
    'Make your own board',
  );
  return card('Which board?', 'which', group('Board', 'tiles boards', ...tiles), row(make));
}

function rulesCard() {
  const switches = (/** @type {string[]} */ ...names) =>
    names.map((name) => option({ name }, SWITCHES[name].label, SWITCHES[name].hint));
  /** @type {(title: string, ...children: Child[]) => HTMLElement} */
  const section = (title, ...children) =>
    html('fieldset', {}, html('legend', {}, title), ...children);
  const finishes = {
    FINISH_EXACT: 'Stay, and try again',
    FINISH_BOUNCE: 'Bounce back',
    FINISH_PASS: 'Win anyway',
  };
  /** @type {(numbers: number[], unit: string) => Record<string, string>} */
  const limits = (numbers, unit) =>
    Object.fromEntries(numbers.map((number) => [number, count(number, unit)]));
  /** @type {(name: string, options: Record<string, string>) => HTMLElement} */
  const clock = (name, options) => {
    const element = select(options, { name });
    element.prepend(html('option', { value: '', selected: true }, 'No limit'));
    return element;
  };
  const sections = [
    section(
      'House rules',
      ...switches('again', 'capture', 'entry', 'places', 'undo'),
      field('If a roll goes past the last square', select(finishes, { name: 'finish' })),
      field('Dice', select({ 1: 'One', 2: 'Two' }, { name: 'dice' })),
    ),
    section(
      'For a class or a crowd',
      ...switches('free', 'earned'),
      html('small', {}, 'Neither goes with Undo. A race has no bots and no missed turns.'),
    ),
    section(
      'Clock',
      field('Roll for a slow player after', clock('turnSeconds', limits([15, 30, 60], 'second'))),
      field('End the game, from now, in', clock('minutes', limits([5, 10, 20, 45], 'minute'))),
    ),
  ];
  return html(
    'details',
    { class: 'card rules' },
    html('summary', {}, 'House rules, class play and clocks'),
    html('div', { class: 'columns' }, ...sections),
  );
}
