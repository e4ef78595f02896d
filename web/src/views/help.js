// This game's rules in words, and its board as a list for those who cannot see the picture.

/** @import { Board, Settings } from '../api/types.js' */
/** @import { Session } from '../game/session.js' */
import { badge, EMBLEMS } from '../board/emblems.js';
import { isPlaying } from '../game/state.js';
import { button, row } from '../ui/controls.js';
import { confirm, openDialog } from '../ui/dialog.js';
import { html } from '../ui/dom.js';
import { mention, plain } from '../ui/words.js';

/** @type {Record<string, string>} */
const PHRASES = {
  FINISH_EXACT: 'You need the exact number to finish.',
  FINISH_BOUNCE: 'If you roll too many at the end, you bounce back.',
  FINISH_PASS: 'You do not need the exact number to finish.',
  ROLL_AGAIN_ON_MAX: 'The highest throw rolls again.',
  ROLL_AGAIN_ON_DOUBLES: 'A double rolls again.',
};

/** @param {Settings} settings */
function rulesInWords({ board, rules }) {
  const hasQuestions = board.notes?.some((note) => note.challenge);
  const sentences = [
    `Roll, and move that many squares. The first to reach ${board.squares} wins.`,
    'Ladders take you up, and snakes take you down.',
    PHRASES[rules.finish ?? ''],
    PHRASES[rules.rollAgain ?? ''],
    rules.forfeitAfter && `${rules.forfeitAfter} lucky throws in a row are one too many.`,
    rules.entryRolls && `You need a ${rules.entryRolls.join(' or a ')} to leave the start.`,
    rules.chainJumps && 'If one snake or ladder ends on another, you take both.',
    rules.capture && 'Land on someone, and they go back to the start.',
    rules.playForPlaces && 'The others play on for second and third place.',
    rules.freePlay && 'There are no turns. Roll whenever you are ready.',
    rules.earnedRolls && 'Each turn costs a roll, which the host hands out.',
    hasQuestions &&
      'Get a question right to climb its ladder, dodge its snake or keep your square. The host decides.',
  ];
  return sentences.filter((sentence) => typeof sentence === 'string');
}

/**
 * What each square does, from the lowest.
 * @param {Board} board
 * @returns {{ square: number, text: string }[]}
 */
export function boardInWords({ jumps = [], specials = [], notes = [] }) {
  const facts = [
    ...jumps.map(({ fromSquare: square, toSquare: to = 0, untilTurn }) => {
      const kind = to > square ? 'A ladder up' : 'A snake down';
      const expiry = untilTurn ? `, until turn ${untilTurn}` : '';
      return { square, text: `${kind} to ${to || 'the start'}${expiry}` };
    }),
    ...specials.map(({ square, kind }) => ({ square, text: EMBLEMS[kind]?.label ?? 'Special' })),
    ...notes.map(({ square, text, challenge }) => {
      const { label } = EMBLEMS[challenge ? 'question' : 'note'];
      return { square, text: text ? `${label}: ${plain(text)}` : label };
    }),
  ];
  return facts.sort((a, b) => a.square - b.square);
}

/** @param {Session} session */
export function openHelp(session) {
  const { settings, result } = session.state;
  const { specials = [], notes = [] } = settings.board;
  const signs = new Set([
    ...specials.map(({ kind }) => kind).filter((kind) => kind in EMBLEMS),
    ...notes.map(({ challenge }) => (challenge ? 'question' : 'note')),
  ]);
  const legend = [...signs].map((kind) => html('li', {}, badge(kind), EMBLEMS[kind].label));
  const squares = boardInWords(settings.board).map(({ square, text }) =>
    html('li', {}, `Square ${square}. ${text}`),
  );
  const leaving = session.mine.filter(isPlaying).map(({ player }) => {
    const leave = () => session.leave(player.playerId);
    const ask = () => confirm('Leave the game?', 'Your piece leaves the board.', 'Leave', leave);
    return button(`Leave the game as ${mention(player)}`, ask);
  });
  openDialog(
    'How to play',
    html('ul', { class: 'bullets' }, ...rulesInWords(settings).map((rule) => html('li', {}, rule))),
    signs.size > 0 && html('ul', { class: 'legend' }, ...legend),
    html(
      'details',
      {},
      html('summary', {}, 'The board, square by square'),
      html('ul', { class: 'bullets' }, ...squares),
    ),
    !result && !session.isHost && row(...leaving),
  );
}
