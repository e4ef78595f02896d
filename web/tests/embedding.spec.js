// A game inside another origin's page.

import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { button, expect, test as base } from './fixtures.js';

const MANUAL = readFileSync(new URL('../../docs/embedding.md', import.meta.url), 'utf8');
const SNIPPET = MANUAL.match(/```html\n(.*?)```/s)[1];
const THEME = 'theme-background=10202b&theme-text=fff&theme-accent=ffd166&theme-snake=c0392b';

const test = base.extend({
  /** Starts a site that serves the manual's example, and keeps every message that it is sent. */
  // eslint-disable-next-line no-empty-pattern
  site: async ({}, use) => {
    const servers = [];
    await use(async () => {
      const server = createServer((request, response) => {
        const link = new URL(request.url, 'http://site').searchParams.get('link') ?? '';
        const spy = `<script>heard = []; onmessage = ({ data }) => heard.push(data)</script>`;
        response.setHeader('content-type', 'text/html');
        response.end(spy + SNIPPET.replace(/src="[^"]*"/, `src="${link}"`));
      });
      servers.push(server);
      await once(server.listen(0, '127.0.0.1'), 'listening');
      const origin = `http://127.0.0.1:${server.address().port}`;
      return { origin, framing: (link) => `${origin}/?${new URLSearchParams({ link })}` };
    });
    for (const server of servers) server.close().closeAllConnections();
  },
});

test('an allowed site frames a themed game, and hears of its height and its rolls', async ({
  serve,
  site,
  device,
}) => {
  const shop = await site();
  const server = await serve('--allow-guests', '--allow-origin', shop.origin);
  const board = { squares: 9, jumps: [{ fromSquare: 5, toSquare: 3 }] };
  const game = await server.game({ board, dice: { script: [2, 3, 6] }, seats: 1 }, ['Ann']);
  await game.call('RollDice', { playerId: 'Ann' });
  const seat = game.seat('Ann');
  const page = await device(shop.framing(`${seat}&view=embed&${THEME}&theme-frame=red;x`));
  const frame = page.frameLocator('iframe');
  await expect(frame.getByRole('button')).toHaveText(['Roll']);
  await expect(frame.getByRole('link')).toHaveCount(0);
  await expect(frame.locator('html')).toHaveCSS('background-color', 'rgb(16, 32, 43)');
  await expect(button(frame, 'Roll')).toHaveCSS('background-color', 'rgb(255, 209, 102)');
  await expect(frame.locator('.snake')).toHaveCSS('fill', 'rgb(192, 57, 43)');
  await expect(frame.locator('rect.frame')).toHaveCSS('fill', 'rgb(45, 43, 99)');

  const slack = () => frame.locator('body').evaluate((body) => innerHeight - body.offsetHeight);
  for (const width of [320, 900]) {
    await page.setViewportSize({ width, height: 900 });
    await expect.poll(async () => [0, 1].includes(await slack())).toBe(true);
  }
  await button(frame, 'Roll').click();
  await expect(page.locator('#news')).toHaveText('You are on square 3.');
  await button(frame, 'Roll').click();
  await expect(frame.getByRole('heading', { name: 'Ann wins!' })).toBeVisible();

  const heard = await page.evaluate('heard');
  expect(heard.filter(({ type }) => type === 'snakeladder:roll')).toMatchObject([
    { playerId: 'Ann', faces: [3], fromSquare: 2, toSquare: 3 },
    { playerId: 'Ann', faces: [6], fromSquare: 3, toSquare: 9 },
  ]);
  expect(JSON.stringify(heard)).not.toContain(new URLSearchParams(seat.split('#')[1]).get('seat'));
});

test('any other site gets no game and no message', async ({ serve, site, browser }) => {
  const [shop, stranger] = [await site(), await site()];
  const server = await serve('--allow-guests', '--allow-origin', shop.origin);
  const game = await server.game({ seats: 1 }, ['Ann']);
  const page = await browser.newPage();
  const refusal = page.waitForEvent('console', (line) => line.text().includes('frame-ancestors'));
  await page.goto(stranger.framing(`${game.seat('Ann')}&view=embed`));
  await refusal;
  await expect(page.frameLocator('iframe').locator('.embed')).toHaveCount(0);
  expect(await page.evaluate('heard')).toEqual([]);
  await page.close();
});
