// A link may choose the colours of styles/theme.css, as in `theme-accent=1a7f5a`.

/** @import { Link } from '../game/links.js' */

const COLOUR = /^#?([0-9a-f]{3}|[0-9a-f]{6})$/i;

/**
 * @param {Link} link
 * @param {AbortSignal} signal Brings the usual colours back.
 */
export function applyTheme(link, signal) {
  const { classList, style } = document.documentElement;
  for (const [key, value] of Object.entries(link)) {
    if (!key.startsWith('theme-')) continue;
    const digits = value.match(COLOUR)?.[1];
    if (!digits) {
      console.warn(`${key} is left out: it must be 3 or 6 hex digits, such as 1a7f5a.`);
      continue;
    }
    style.setProperty(`--${key}`, `#${digits}`);
    classList.add('themed');
    signal.addEventListener('abort', () => {
      style.removeProperty(`--${key}`);
      classList.remove('themed');
    });
  }
}
