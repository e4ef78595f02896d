// What a guest sees of the limits on guests, and of the pass.

import { createHash } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { button, expect, expectAccessible, expectTurn, PHONE, press, test } from './fixtures.js';
import { codeOn, enterCode, enterPass, heading, join } from './joining.js';

const PASS = 'ladders & snakes 4 all';

test('an address that may start no more games is told why at once', async ({ serve, device }) => {
  // That leaves each address one game in a day.
  const server = await serve('--allow-guests', '--guest-storage', '16MiB');
  await server.game({}, ['Ann', 'Bob']);
  const page = await device(server.url);
  await press(page, 'Play');
  await expect(page.getByText('Your network address has used up its share')).toBeVisible();
});

test('a seat that the host has emptied can be taken again', async ({ server, device }) => {
  const game = await server.game({ seats: 2, rules: { freePlay: true } }, ['Ann', 'Pest']);
  await game.call('LeaveGame', { playerId: 'Pest' });
  const page = await device(await game.link('join'));
  await page.getByLabel('What is your name?').fill('Bob');
  await press(page, 'Join');
  await expectTurn(page, 'Go, Bob!');
  await expect(page.locator('.players li', { hasText: 'Pest' })).toHaveCount(0);
});

test('the pass is asked for once, and those without it can join', async ({ serve, device }) => {
  const server = await serve('--guest-pass', PASS);
  const host = await device(`${server.lanUrl}#maker`);
  await host.getByText('Start a game of your own').click();
  await enterPass(host, 'ladders…');
  await expect(host.getByRole('alert')).toContainText('That is not the pass');
  await enterPass(host, PASS);
  await expect(heading(host, 'Make a board')).toBeVisible();
  await host.goto(`${server.lanUrl}#pass=${encodeURIComponent(PASS.slice(0, -1))}`);
  await host.reload();
  await host.getByLabel('On their own devices').check();
  await press(host, 'Invite players');

  const pupil = await device(server.lanUrl, PHONE);
  await expect(pupil.getByLabel('Have a code')).toBeInViewport();
  await expect(button(pupil, 'Play')).toHaveCount(0);
  await expectAccessible(pupil);
  await enterCode(pupil, await codeOn(host).textContent());
  await join(pupil, 'Ann');
  await expect(heading(pupil, 'You’re in, Ann!')).toBeVisible();
});

test('the guests’ key gives a new browser the host’s games', async ({
  serve,
  device,
}, testInfo) => {
  const key = `sk_${'7'.repeat(43)}`;
  const keys = testInfo.outputPath('keys');
  writeFileSync(keys, `@guests ${createHash('sha256').update(key).digest('hex')}`);
  const server = await serve('--guest-pass', PASS, '--api-keys', keys);
  const link = `${server.url}#${new URLSearchParams({ pass: PASS, key })}`;
  const yesterday = await device(link);
  await expect(yesterday.getByLabel('On their own devices')).toBeChecked();
  await yesterday.getByLabel('All on this device').check();
  expect(yesterday.url()).not.toMatch(/pass|key/);
  await press(yesterday, 'Play');
  await expectTurn(yesterday, 'Your turn');

  const today = await device(link);
  await today.getByRole('link', { name: 'Player 1 and Robo' }).click();
  await today.locator('.players').getByRole('button', { name: 'Player 1' }).click();
  await press(today, 'Move to another device');
  await press(today, 'Move to this device');
  await press(today, 'Roll');
  await expect(today.getByRole('log')).toContainText('Player 1 rolls');

  // Games from elsewhere are found on every page of the list, and it is not all read each time.
  for (let count = 0; count < 24; count++) await server.game({}, ['Ann', 'Bob'], PASS);
  await today.goto(server.url);
  await expect(today.locator('.recent li')).toHaveCount(25);
  const lists = [];
  today.on('request', (call) => call.url().endsWith('ListGames') && lists.push(call));
  await today.reload();
  await expect(today.locator('.recent li')).toHaveCount(25);
  expect(lists).toHaveLength(1);
});
