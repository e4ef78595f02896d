// The page on which a teacher sets up a quiz. It is loaded only when someone opens it.

/** @import { View } from '../main.js' */
import { fragment } from '../game/links.js';
import { html } from '../ui/dom.js';
import { t } from '../ui/messages.js';
import { deckCard } from './deck.js';
import { lessonCard } from './lesson.js';
import { Shelf } from './shelf.js';
import { sourcesCard } from './sources.js';

/**
 * @param {string} deckId
 * @param {AbortSignal} signal
 * @returns {View}
 */
export function lessonView(deckId, signal) {
  const shelf = new Shelf(deckId, signal);
  shelf.subscribe(() => {
    // After a reload, each tab shows the deck that it showed before.
    const address = fragment({ lesson: shelf.own?.id ?? '' });
    if (location.hash !== address && !signal.aborted) history.replaceState(null, '', address);
  });
  const printout = html('div', { class: 'printout' });
  return {
    content: html(
      'div',
      { class: 'lesson' },
      html('h1', { tabindex: -1 }, t('quiz-title')),
      sourcesCard(shelf),
      deckCard(shelf),
      lessonCard(shelf, printout, signal),
      printout,
    ),
  };
}
