// The page's messages, read from `locales/` as the server reads them.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const LOCALES = join(import.meta.dirname, '../../locales');

export const languagesOnDisk = () =>
  readdirSync(LOCALES, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name: tag }) => ({
      tag,
      name: new Intl.DisplayNames(tag, { type: 'language' }).of(tag),
      direction: new Intl.Locale(tag).textInfo.direction,
    }));

/** Of two messages with one id, the first counts, so English only fills the gaps. */
export const messagesOnDisk = (tag) =>
  [...new Set([tag, 'en'])]
    .map((each) => join(LOCALES, each, 'page'))
    .flatMap((folder) => readdirSync(folder).map((file) => readFileSync(join(folder, file))))
    .join('\n');
