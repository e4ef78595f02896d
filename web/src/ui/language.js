import { html, svg } from './dom.js';
import { language, languages, t } from './messages.js';
import { save } from './storage.js';

const GLOBE = 'M12 3a9 9 0 1 0 .1 0zM3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18';

/** A globe for the header, which opens the browser's own list. A choice reloads the page. */
export function languageSwitch() {
  const list = html(
    'select',
    { 'aria-label': t('common-language') },
    ...languages.map(({ tag, name }) =>
      html('option', { value: tag, lang: tag, selected: tag === language }, name),
    ),
  );
  list.addEventListener('change', () => {
    save('language', list.value);
    location.reload();
  });
  const globe = svg(
    'svg',
    { class: 'icon', viewBox: '0 0 24 24', 'aria-hidden': 'true' },
    svg('path', { d: GLOBE }),
  );
  return html('div', { class: 'language' }, globe, list);
}
