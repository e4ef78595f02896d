// The page's messages, read from `locales/` as the server reads them.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { FluentBundle, FluentResource } from '@fluent/bundle';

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

/** Gives a function like the page's `t`, with which a test finds controls in any language. */
export function translator(tag, source = messagesOnDisk(tag)) {
  const bundle = new FluentBundle(`${tag}-u-nu-latn`);
  bundle.addResource(new FluentResource(source));
  return (id, args) => {
    const text = bundle.formatPattern(bundle.getMessage(id).value, args);
    const escaped = text.replace(/[.*+?^$()[\]{}|\\]/g, '\\$&');
    // The page leaves out the marks around an argument where it can.
    return new RegExp(`^${escaped.replace(/[\u2068\u2069]/g, '[\u2068\u2069]*')}$`);
  };
}
