// What a guest sees of the limits on guests.

import { expect, expectTurn, press, test } from './fixtures.js';

test('an address that may start no more games is told why at once', async ({ serve, device }) => {
  // That leaves each address one game in a day.
  const server = await serve('--allow-guests', '--guest-storage', '16MiB');
  await server.game({}, ['Ann', 'Bob']);
  const page = await device(server.url);
  await press(page, 'Play');
  await expect(page.getByText('Your network address has used up its storage')).toBeVisible();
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
