import { svg } from './dom.js';

/** Strokes on a grid of 24. */
const PATHS = {
  bot: 'M5 9h14v10H5zM12 9V5M9 13v1M15 13v1M2 13v3M22 13v3M11 4h2',
  check: 'M4 13l5 5L20 7',
  close: 'M6 6l12 12M18 6L6 18',
  copy: 'M9 9h11v11H9zM15 5V4H4v11h1',
  die: 'M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3zM8.5 15.5h.1M12 12h.1M15.5 8.5h.1',
  download: 'M12 4v11M7 11l5 5 5-5M5 20h14',
  help: 'M8.5 8.5a3.5 3.5 0 1 1 5.5 2.9c-1.2.8-2 1.4-2 3.1M12 19v.1',
  invite: 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2v2M20 14v.1M14 20h.1M18 18h2v2',
  muted: 'M4 9v6h4l5 4V5L8 9zM17 9l5 6M22 9l-5 6',
  pencil: 'M4 20l1-5L16 4l4 4L9 19zM14 6l4 4',
  plus: 'M12 5v14M5 12h14',
  print: 'M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z',
  screen: 'M3 5h18v11H3zM8 20h8M12 16v4',
  skip: 'M5 6l9 6-9 6zM18 6v12',
  sound: 'M4 9v6h4l5 4V5L8 9zM16.5 9a4 4 0 0 1 0 6M19 6a8 8 0 0 1 0 12',
  stop: 'M6 21V4M6 5h13l-3 4 3 4H6',
  undo: 'M9 5L4 10l5 5M4 10h11a5 5 0 0 1 0 10h-3',
  zoom: 'M10 4a6 6 0 1 0 .1 0zM15 15l5 5',
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export const icon = (name) =>
  svg(
    'svg',
    { class: 'icon', viewBox: '0 0 24 24', 'aria-hidden': 'true' },
    svg('path', { d: PATHS[name] }),
  );
