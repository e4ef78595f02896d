// The window onto a board. A board too large to read in it is magnified, and scrolls.

/** @import { Grid } from './grid.js' */
import { button } from '../ui/controls.js';
import { html, mayAnimate, setText } from '../ui/dom.js';
import { t } from '../ui/messages.js';
import { CELL, MARGIN } from './grid.js';

/** Below this many pixels to a square, its number cannot be read. */
const MIN_CELL_PX = 22;
const ZOOMED_CELL_PX = 44;

export class Viewport {
  #grid;
  #sheet;
  #window;
  #toggle;
  #wantsZoom = true;
  #square = 0;

  /**
   * @param {Grid} grid
   * @param {...Element} layers
   */
  constructor(grid, ...layers) {
    this.#grid = grid;
    this.#sheet = html('div', { class: 'sheet' }, ...layers);
    this.#window = html('div', { class: 'window', role: 'group', 'aria-label': t('board-label') });
    this.#window.append(this.#sheet);
    const toggle = () => {
      this.#wantsZoom = !this.#wantsZoom;
      this.#fit();
    };
    this.#toggle = button(t('board-whole'), toggle, { icon: 'zoom', class: 'zoom', hidden: true });
    const shape = { class: 'viewport', dir: 'ltr', '--aspect': grid.width / grid.height };
    this.element = html('div', shape, this.#window, this.#toggle);
    new ResizeObserver(() => this.#fit()).observe(this.element);
  }

  /**
   * Scrolls a magnified board so that this square is in the middle.
   * @param {number} square
   * @param {boolean} isSmooth
   */
  show(square, isSmooth = mayAnimate()) {
    this.#square = square;
    if (!this.element.classList.contains('zoomed')) return;
    const { x, y } = this.#grid.centre(square);
    const scale = ZOOMED_CELL_PX / CELL;
    this.#window.scrollTo({
      left: (x + MARGIN) * scale - this.#window.clientWidth / 2,
      top: (y + MARGIN) * scale - this.#window.clientHeight / 2,
      behavior: isSmooth ? 'smooth' : 'instant',
    });
  }

  #fit() {
    const { width, height } = this.#grid;
    const room = this.element.getBoundingClientRect();
    const fitted = Math.min(room.width / width, room.height / height);
    const isCramped = fitted * CELL < MIN_CELL_PX;
    const isZoomed = isCramped && this.#wantsZoom;
    const scale = isZoomed ? ZOOMED_CELL_PX / CELL : fitted;
    this.#sheet.style.width = `${Math.floor(width * scale)}px`;
    this.#sheet.style.height = `${Math.floor(height * scale)}px`;
    this.element.classList.toggle('zoomed', isZoomed);
    this.#window.tabIndex = isZoomed ? 0 : -1;
    this.#toggle.hidden = !isCramped;
    setText(this.#toggle.children[1], isZoomed ? t('board-whole') : t('board-zoom'));
    this.show(this.#square, false);
  }
}
