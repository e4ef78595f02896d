// The switch for a big screen. Its layout is in styles/projector.css.

/** @import { Link } from '../game/links.js' */
/** @import { Session } from '../game/session.js' */
import { button } from '../ui/controls.js';
import { set } from '../ui/dom.js';
import { t } from '../ui/messages.js';

const { classList } = document.documentElement;

export const isProjector = () => classList.contains('projector');

/**
 * The choice is kept in the address, so that it outlasts a reload and can be sent as a link.
 * @param {Session} session
 * @param {Link} link
 * @param {AbortSignal} signal
 */
export function projectorToggle(session, link, signal) {
  const element = button(t('game-projector'), toggle, { icon: 'screen', class: 'quiet wide-only' });
  /** @param {boolean} isOn */
  function show(isOn) {
    set(element, { 'aria-pressed': `${classList.toggle('projector', isOn)}` });
    session.notify();
  }
  function toggle() {
    const address = new URLSearchParams(location.hash.slice(1));
    if (isProjector()) address.delete('view');
    else address.set('view', 'projector');
    history.replaceState(null, '', `#${address}`);
    show(!isProjector());
  }
  show(link.view === 'projector');
  signal.addEventListener('abort', () => classList.remove('projector'));
  return element;
}
