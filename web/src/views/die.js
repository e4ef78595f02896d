// The dice of the latest throw, which tumble before they settle.

import { fill, html, sleep, svg } from '../ui/dom.js';
import { formatList, t } from '../ui/messages.js';

const TUMBLE_MS = 600;
const FLICKERS = 6;
/** The pips of each face, as places on a grid of three by three. */
const PIPS = ['', '4', '26', '246', '0268', '02468', '023568'];

/**
 * @param {number} face It is blank for 0.
 * @param {number} sides
 */
function die(face, sides) {
  const pip = (/** @type {number} */ place) =>
    svg('circle', { cx: 27 + 23 * (place % 3), cy: 25 + 23 * Math.floor(place / 3), r: 8.5 });
  return svg(
    'svg',
    { class: 'die', viewBox: '0 0 100 100', 'aria-hidden': 'true' },
    svg('rect', { class: 'edge', x: 3, y: 8, width: 94, height: 90, rx: 22 }),
    svg('rect', { class: 'face', x: 3, y: 2, width: 94, height: 90, rx: 22 }),
    ...(sides < PIPS.length || !face
      ? Array.from(PIPS[face], Number).map(pip)
      : [svg('text', { x: 50, y: 62 }, `${face}`)]),
  );
}

export class DiceTray {
  element = html('div', { class: 'dice', role: 'img' });
  #count;
  #sides;

  /** @param {import('../api/types.js').Dice} dice */
  constructor({ count, sides }) {
    this.#count = count;
    this.#sides = sides;
    this.clear();
  }

  clear() {
    this.element.setAttribute('aria-label', t('turn-no-throw'));
    fill(this.element, ...Array.from({ length: this.#count }, () => die(0, this.#sides)));
  }

  /** @param {number[]} faces */
  show(faces) {
    this.element.setAttribute(
      'aria-label',
      t('turn-throw', { faces: formatList(faces.map(String)) }),
    );
    fill(this.element, ...faces.map((face) => die(face, this.#sides)));
  }

  /**
   * @param {number[]} faces
   * @param {number} speed
   */
  async tumble(faces, speed) {
    const duration = TUMBLE_MS / speed;
    const keyframes = {
      rotate: ['-300deg', '-120deg', '12deg', '0deg'],
      scale: [0.7, 1.25, 0.95, 1],
      translate: ['0 0', '0 -18%', '0 3%', '0 0'],
    };
    for (let flicker = 0; flicker < FLICKERS; flicker++) {
      const any = () => die(1 + Math.floor(Math.random() * this.#sides), this.#sides);
      fill(this.element, ...faces.map(any));
      for (const shown of this.element.children) {
        shown.animate(keyframes, { duration, delay: (-flicker * duration) / FLICKERS });
      }
      await sleep(duration / FLICKERS);
    }
    this.show(faces);
  }
}
