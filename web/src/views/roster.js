// The part of the new game's form that lists the people on this device, and the bots.

/** @import { Player } from '../api/types.js' */
import { avatar } from '../board/creature.js';
import { freeBotName, newPlayer } from '../game/create.js';
import { button, row } from '../ui/controls.js';
import { fill, html } from '../ui/dom.js';
import { visiblePart } from '../ui/words.js';

export const MAX_NAME_LENGTH = 24;

/** @typedef {{ name: string, bot: boolean }} Seat */

export class Roster {
  #list = html('ul', { class: 'roster' });
  #addPerson = button('Add a person', () => this.#add({ name: '', bot: false }), { icon: 'plus' });
  #addBot = button('Add a bot', () => this.#add({ name: this.#botName(), bot: true }), {
    icon: 'bot',
  });
  #onChange;
  element = html('div', { class: 'stack' }, this.#list, row(this.#addPerson, this.#addBot));

  /**
   * @param {Seat[]} seats
   * @param {() => void} onChange
   */
  constructor(seats, onChange) {
    this.seats = seats;
    this.#onChange = onChange;
    this.#draw();
  }

  /**
   * Someone who typed no name is "Player 2", or the like.
   * @returns {Player[]}
   */
  players() {
    return this.seats.map(({ name, bot }, index) =>
      newPlayer(visiblePart(name) ? name : `Player ${index + 1}`, bot),
    );
  }

  /** @param {Seat[]} seats */
  replace(seats) {
    this.seats = seats;
    this.#draw();
  }

  /** @param {boolean} isAllowed */
  allowBots(isAllowed) {
    this.#addBot.hidden = !isAllowed;
    if (!isAllowed && this.seats.some(({ bot }) => bot)) {
      this.replace(this.seats.filter(({ bot }) => !bot));
    }
  }

  #botName() {
    return freeBotName(this.seats.map(({ name }) => name));
  }

  /** @param {Seat} seat */
  #add(seat) {
    this.replace([...this.seats, seat]);
    if (!seat.bot) this.#list.lastElementChild?.querySelector('input')?.focus();
    this.#onChange();
  }

  #draw() {
    fill(this.#list, ...this.seats.map((seat, index) => this.#row(seat, index)));
  }

  /**
   * @param {Seat} seat
   * @param {number} index
   */
  #row(seat, index) {
    const picture = () => avatar(this.players()[index], index, this.seats.length);
    const input = html('input', {
      type: 'text',
      value: seat.name,
      maxlength: MAX_NAME_LENGTH,
      autocomplete: 'off',
      placeholder: `Player ${index + 1}`,
      'aria-label': `Name of ${seat.bot ? 'bot' : 'player'} ${index + 1}`,
      oninput() {
        seat.name = input.value;
        input.previousElementSibling?.replaceWith(picture());
      },
    });
    const remove = () => {
      this.replace(this.seats.filter((other) => other !== seat));
      this.#addPerson.focus();
      this.#onChange();
    };
    const label = `Remove player ${index + 1}`;
    return html(
      'li',
      {},
      picture(),
      input,
      seat.bot && html('span', { class: 'tag' }, 'bot'),
      button('', remove, { icon: 'close', class: 'quiet', 'aria-label': label }),
    );
  }
}
