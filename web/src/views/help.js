// This game's rules in words, and what is on its board.

/** @import { Session } from '../game/session.js' */
import { badge, EMBLEMS } from '../board/emblems.js';
import { squareList } from '../board/words.js';
import { isPlaying } from '../game/state.js';
import { button, row } from '../ui/controls.js';
import { confirm, openDialog } from '../ui/dialog.js';
import { html } from '../ui/dom.js';
import { t } from '../ui/messages.js';
import { nameOf } from '../ui/words.js';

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
