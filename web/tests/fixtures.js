// What every test uses: servers, devices, and the check for accessibility.

import { basename, join } from 'node:path';
import { expect, test as base } from '@playwright/test';
import axe from 'axe-core';
import { languagesOnDisk, messagesOnDisk } from './languages.js';
import { Server } from './server.js';

export { expect };

export const PHONE = { viewport: { width: 320, height: 600 }, hasTouch: true, isMobile: true };

export const test = base.extend({
  /** Starts a server with these flags. */
  // eslint-disable-next-line no-empty-pattern
  serve: async ({}, use) => {
    const servers = [];
    await use((...flags) => {
      servers.push(new Server());
      return servers.at(-1).start(flags);
    });
    await Promise.all(servers.map((server) => server.remove()));
  },

  server: async ({ serve }, use) => use(await serve('--allow-guests')),

  /** Opens a link in a browser of its own. Any error in the page's code fails the test. */
  device: async ({ browser }, use) => {
    const [contexts, faults] = [[], []];
    await use(async (url, options) => {
      const context = await browser.newContext({ reducedMotion: 'reduce', ...options });
      contexts.push(context);
      context.on('weberror', (error) => faults.push(error.error().stack));
      context.on('console', (message) => {
        // The browser also logs each refused call, which is no fault of the page.
        const isNetwork = message.text().startsWith('Failed to load resource');
        if (message.type() === 'error' && !isNetwork) faults.push(message.text());
      });
      if (process.env.PAGE_FROM_DISK) await serveFromDisk(context);
      const page = await context.newPage();
      await page.goto(url);
      return page;
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(faults).toEqual([]);
  },
});

/** Lets a change to a script, a style or a message be tried without building the binary again. */
async function serveFromDisk(context) {
  await context.route(/\.(js|css)$/, (route) => {
    const { pathname } = new URL(route.request().url());
    return route.fulfill({ path: join(import.meta.dirname, '../src', pathname) });
  });
  await context.route('**/locales.json', (route) => route.fulfill({ json: languagesOnDisk() }));
  await context.route('**/locales/*.ftl', (route) =>
    route.fulfill({ body: messagesOnDisk(basename(route.request().url(), '.ftl')) }),
  );
}

export const button = (page, name) => page.getByRole('button', { name, exact: true });

export const press = (page, name) => button(page, name).click();

/** Names are set off in sentences by invisible marks, which this passes over. */
export const words = (text) =>
  new RegExp([...text].map((c) => c.replace(/[.*+?^$()[\]{}|\\]/, '\\$&')).join('[\u2068\u2069]?'));

export const expectTurn = (page, text) =>
  expect(page.getByRole('region', { name: 'The turn' })).toContainText(words(text));

export const expectSquare = (page, name, square) =>
  expect(page.locator('.players li', { hasText: name }).locator('.square')).toHaveText(
    `on square ${square}`,
  );

/** Fails on any fault that axe-core finds, and on a page that is wider than its screen. */
export async function expectAccessible(page) {
  await page.evaluate(axe.source);
  // Preloading would copy imported styles into the page, which its policy forbids.
  const run = 'axe.run({ resultTypes: ["violations"], preload: false })';
  const { violations } = await page.evaluate(run);
  const faults = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  expect(faults).toEqual([]);
  const width = await page.evaluate('document.documentElement.scrollWidth');
  expect(width).toBeLessThanOrEqual(page.viewportSize().width);
}
