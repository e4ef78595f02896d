// Getting into a game: by a QR code, a join code or a link, and into the next one together.

import { expect, expectAccessible, expectTurn, PHONE, press, test } from './fixtures.js';
import { codeOn, enterCode, gameOn, heading, join, linkField, scan } from './joining.js';

const RACE = { seats: 9, rules: { freePlay: true }, names: 'NAMES_UNIQUE' };

test('a class joins by QR code and by code over plain http, and plays again together', async ({
  server,
  device,
}) => {
  const host = await device(server.lanUrl);
  expect(await host.evaluate('isSecureContext')).toBe(false);
  await host.getByLabel('On their own devices').check();
  await press(host, 'Invite players');
  const ann = await device(await scan(host), PHONE);
  await join(ann, 'Ann');
  await expect(heading(ann, 'You’re in, Ann!')).toBeVisible();
  await expect(host.locator('.sign .address')).toHaveText(new URL(server.lanUrl).host);

  const bob = await device(server.lanUrl);
  await enterCode(bob, 'KXF7-M4TD');
  await expect(bob.getByRole('alert')).toContainText('No game has that code');
  await enterCode(bob, (await codeOn(host).textContent()).toLowerCase().replace('-', ' '));
  await join(bob, ' a\u200bnn');
  await expect(bob.getByRole('alert')).toContainText('If it is you, ask the host');
  await expectAccessible(bob);
  await join(bob, 'Bob');
  await expect(heading(bob, 'You’re in, Bob!')).toBeVisible();
  const first = await gameOn(host, server);
  await first.call('JoinGame', { player: { playerId: 'Pest' }, requestId: 'x'.repeat(32) });
  await press(host, 'To watch');
  await expect(linkField(host)).toHaveValue(/watch=/);
  const projector = await device(`${await linkField(host).inputValue()}&view=projector`);

  await host.getByLabel('Add someone').fill('Cy');
  await expectAccessible(host);
  await press(host, 'Start the game');
  await press(ann, 'Roll');
  await expectTurn(bob, 'Your turn, Bob!');
  await first.call('LeaveGame', { playerId: 'Pest' });
  await first.call('EndGame');
  await host.getByRole('button', { name: 'Play again' }).dblclick();

  await expect(heading(ann, 'You’re in, Ann!')).toBeVisible();
  await expect(heading(bob, 'You’re in, Bob!')).toBeVisible();
  await expect(heading(projector, 'You are watching')).toBeVisible();
  await expect(projector.locator('html')).toHaveClass(/projector/);
  await expect(projector.locator('.name')).toHaveText(['Bob', 'Cy', 'Ann']);
  await press(host, 'Start the game');
  await press(bob, 'Roll');
  await expectTurn(host, 'Your turn, Cy!');

  await host.goBack();
  await expect(heading(host, /wins!/)).toBeVisible();
  await host.goto(server.lanUrl);
  await expect(host.locator('.recent a')).toHaveCount(1);
});

test('Play again works on a server with no flags', async ({ serve, device }) => {
  const server = await serve();
  const page = await device(server.url);
  await press(page, 'Play');
  await (await gameOn(page, server)).call('EndGame');
  await press(page, 'Play again');
  await expect(page.locator('.name')).toHaveText(['Robo', 'Player 1']);
  await expectTurn(page, 'Your turn, Player 1!');
});

test('a game that gives out names asks for none', async ({ server, device }) => {
  const host = await device(server.lanUrl);
  await host.getByLabel('On their own devices').check();
  await host.getByLabel('Give out friendly names').check();
  await press(host, 'Invite players');
  const pupil = await device(await linkField(host).inputValue(), PHONE);
  await expect(pupil.getByText('You will be given a name')).toBeVisible();
  await expect(pupil.getByRole('textbox')).toHaveCount(0);
  await press(pupil, 'Join');
  await expect(host.locator('.name')).toHaveText(/^\p{Lu}\p{Ll}+ \p{Lu}\p{Ll}+$/u);
  const name = await host.locator('.name').textContent();
  await expect(heading(pupil, `You’re in, ${name}!`)).toBeVisible();
});

test('a cancelled invitation stops, and is replaced on every screen', async ({
  server,
  device,
}) => {
  const game = await server.game(RACE, []);
  await game.call('StartGame');
  const host = await device(await game.link('host'));
  const projector = await device(`${await game.link('host')}&view=projector`);
  const oldCode = await codeOn(projector).textContent();
  expect(projector.url()).not.toContain('host=');
  await press(host, 'Invite');
  const old = await linkField(host).inputValue();
  const [ann, stranger] = [await device(old, PHONE), await device(old, PHONE)];
  await join(ann, 'Ann');
  await expectTurn(ann, 'Go, Ann!');

  await press(host, 'Cancel this link');
  await expect(stranger.getByText('no longer works. Ask the host for a new link')).toBeVisible();
  await expectAccessible(stranger);
  await expect(codeOn(projector)).not.toHaveText(oldCode);
  await expect(codeOn(host)).toHaveText(await codeOn(projector).textContent());
  await stranger.goto(await scan(projector));
  await expect(stranger.getByLabel('What is your name?')).toBeVisible();
  await ann.reload();
  await press(ann, 'Roll');
  await expect.poll(() => game.events('diceRolled')).toHaveLength(1);
});

test('someone who cannot join is told why', async ({ server, device }) => {
  const game = await server.game({ seats: 2, manualStart: true }, ['Ann', 'Bob']);
  const page = await device(await game.link('join'), PHONE);
  await expect(heading(page, 'The game is full')).toBeVisible();
  await game.call('LeaveGame', { playerId: 'Bob' });
  await expect(page.getByLabel('What is your name?')).toBeVisible();
  await game.call('StartGame');
  await expect(page.getByText('It is too late to join. If you were playing')).toBeVisible();
  await expectTurn(page, 'Ann’s turn');
});

test('a long name is cut between two emoji', async ({ server, device }) => {
  const game = await server.game(RACE, []);
  const page = await device(await game.link('join'), PHONE);
  const family = '👨‍👩‍👧‍👦';
  await join(page, `Jo${family.repeat(30)}`);
  await expect(heading(page, 'You’re in')).toBeVisible();
  const [{ player }] = await game.events('playerJoined');
  expect(player.displayName).toBe(`Jo${family.repeat(10)}`);
});

test("a pupil who holds Enter on a wrong code leaves the school's tries to the others", async ({
  server,
  device,
}) => {
  const page = await device(server.lanUrl);
  const tries = [];
  page.on('request', (call) => call.url().endsWith('RedeemJoinCode') && tries.push(Date.now()));
  await page.getByLabel('Have a code').fill('KXF7-M4TD');
  while (tries.length < 6) await page.keyboard.press('Enter', { delay: 20 });
  expect(tries[5] - tries[4]).toBeGreaterThan(4000);
  await expect(page.getByRole('alert')).toContainText('No game has that code');
});
