// The part of the new game's form that lists the people on this device, and the bots.

/** @import { Player } from '../api/types.js' */
import { avatar } from '../board/creature.js';
import { newPlayer } from '../game/create.js';
import { freeBotName, nameInput } from '../seats/names.js';
import { button, row, settle } from '../ui/controls.js';
import { fill, html } from '../ui/dom.js';
import { t } from '../ui/messages.js';
import { visiblePart } from '../ui/words.js';

/** @typedef {{ name: string, bot: boolean }} Seat */

export class Roster {
  /** @type {Seat[]} Those who sit out too. They are back when the choices have room for them. */
  #seats = [];
  /** @type {Seat[]} */
  #shown = [];
  #list = html('ul', { class: 'roster' });
  #benched = html('small', {}, t('start-bots-sit-out'));
  #addPerson = button(t('start-add-person'), () => this.#add('', false), { icon: 'plus' });
  #addBot = button(t('seats-add-bot'), () => this.#add(this.#botName(), true), { icon: 'bot' });
  #onChange;
  element = html(
    'div',
    { class: 'stack' },
    this.#list,
    this.#benched,
    row(this.#addPerson, this.#addBot),
  );

  /** @param {() => void} onChange Called when the seats have changed, and must be shown again. */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /**
   * Someone who typed no name is "Player 2", or the like.
   * @returns {Player[]}
   */
  players() {
    return this.#shown.map(({ name, bot }, index) =>
      newPlayer(visiblePart(name) ? name : t('start-player', { number: index + 1 }), bot),
    );
  }

  /**
   * @param {Seat[]} seats The list to show and to change.
   * @param {{ hasPeople: boolean, hasBots: boolean }} room
   */
  show(seats, { hasPeople, hasBots }) {
    const before = this.#shown;
    this.#seats = seats;
    this.#shown = seats.filter(({ bot }) => (bot ? hasBots : hasPeople));
    this.#addPerson.hidden = !hasPeople;
    this.#addBot.hidden = !hasBots;
    this.#benched.hidden = hasBots || !seats.some(({ bot }) => bot);
    // While a name is being typed, its field must stay.
    const isSame =
      before.length === this.#shown.length && before.every((s, i) => s === this.#shown[i]);
    if (!isSame) fill(this.#list, ...this.#shown.map((seat, index) => this.#row(seat, index)));
  }

  #firstButton() {
    return this.#addPerson.hidden ? this.#addBot : this.#addPerson;
  }

  #botName() {
    return freeBotName(this.#seats.map(({ name }) => name));
  }

  /**
   * @param {string} name
   * @param {boolean} bot
   */
  #add(name, bot) {
    this.#seats.push({ name, bot });
    this.#onChange();
    if (!bot) this.#list.lastElementChild?.querySelector('input')?.focus();
  }

  /**
   * @param {Seat} seat
   * @param {number} index
   */
  #row(seat, index) {
    const number = index + 1;
    const picture = () => avatar(this.players()[index], index, this.#shown.length);
    const input = nameInput({
      value: seat.name,
      placeholder: t('start-player', { number }),
      enterkeyhint: 'next',
      'aria-label': seat.bot ? t('start-bot-name', { number }) : t('start-player-name', { number }),
    });
    input.addEventListener('input', () => {
      seat.name = input.value;
      input.previousElementSibling?.replaceWith(picture());
      this.#onChange();
    });
    input.addEventListener('keydown', (event) => {
      if (event.key !== 'Enter' || event.isComposing) return;
      event.preventDefault();
      const next = this.#list.children[index + 1]?.querySelector('input');
      (next ?? this.#firstButton()).focus();
    });
    const remove = () => {
      this.#seats.splice(this.#seats.indexOf(seat), 1);
      this.#onChange();
      // The next row has moved up under the pointer.
      settle(this.element);
      this.#firstButton().focus();
    };
    const label = t('start-remove-player', { number });
    return html(
      'li',
      {},
      picture(),
      input,
      seat.bot && html('span', { class: 'tag' }, t('start-bot')),
      button('', remove, { icon: 'close', class: 'quiet', 'aria-label': label }),
    );
  }
}
