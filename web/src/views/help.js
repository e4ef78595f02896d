// This game's rules in words, and what is on its board.

/** @import { Session } from '../game/session.js' */
import { badge, EMBLEMS } from '../board/emblems.js';
import { squareList } from '../board/words.js';
import { isPlaying } from '../game/state.js';
import { button, row } from '../ui/controls.js';
import { confirm, openDialog } from '../ui/dialog.js';
import { html } from '../ui/dom.js';
import { t } from '../ui/messages.js';
import { nameOf, plain } from '../ui/words.js';

/** @param {Session} session */
export function openHelp(session) {
  const { settings, result } = session.state;
  const { specials = [], notes = [] } = settings.board;
  const signs = new Set([
    ...specials.map(({ kind }) => kind).filter((kind) => kind in EMBLEMS),
    ...notes.map(({ challenge }) => (challenge ? 'question' : 'note')),
  ]);
  const legend = [...signs].map((kind) => html('li', {}, badge(kind), EMBLEMS[kind].label));
  const leaving = session.mine.filter(isPlaying).map(({ player }) => {
    const leave = () => session.leave(player.playerId);
    const ask = () => confirm(t('help-leave-ask'), t('help-leave-cost'), t('help-leave'), leave);
    return button(t('help-leave-as', { name: nameOf(player) }), ask);
  });
  openDialog(
    t('help-title'),
    html('ul', { class: 'bullets' }, ...session.instructions.map((rule) => html('li', {}, rule))),
    signs.size > 0 && html('ul', { class: 'legend' }, ...legend),
    html('details', {}, html('summary', {}, t('help-squares')), squareList(settings.board)),
    !result && !session.isHost && row(...leaving),
  );
}

/**
 * What each square does, from the lowest.
 * @param {import('../api/types.js').Board} board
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
