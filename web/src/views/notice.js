/** @import { View } from '../main.js' */
import { button, row } from '../ui/controls.js';
import { html } from '../ui/dom.js';
import { t } from '../ui/messages.js';

/**
 * A page that says why there is nothing to show, and what to do.
 * @param {string} sentence
 * @returns {View}
 */
export const noticeView = (sentence) => ({
  content: html(
    'div',
    { class: 'card notice' },
    html('h1', { tabindex: -1 }, t('errors-title')),
    html('p', { role: 'alert' }, sentence),
    row(
      html('a', { class: 'button primary', href: location.pathname }, t('errors-to-start')),
      button(t('errors-try-again'), () => location.reload()),
    ),
  ),
});
