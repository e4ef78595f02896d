import { spawnSync } from 'node:child_process';
import {
  button,
  expect,
  expectAccessible,
  expectSquare,
  expectTurn,
  PHONE,
  press,
  test,
  words,
} from './fixtures.js';
import { join, scan } from './joining.js';
import { BINARY } from './server.js';

test('a host invites two phones over plain http, and they play to the end', async ({
  server,
  device,
}) => {
  const host = await device(server.lanUrl);
  expect(await host.evaluate('isSecureContext')).toBe(false);
  await host.getByText('House rules, class play').click();
  await host.getByLabel('If a roll goes past').selectOption('Win anyway');
  await host.getByLabel('On their own devices').check();
  await host.getByLabel('Quick').check();
  await expect(host.getByText(/With 4 players it takes about \d+ minute/)).toBeVisible();
  await expectAccessible(host);
  await press(host, 'Invite players');

  const invitation = await host.getByRole('textbox', { name: 'Link' }).inputValue();
  expect(await scan(host)).toBe(invitation);
  await press(host, 'Start the game');
  await expect(host.getByRole('alert')).toContainText('Nobody has joined yet. Invite someone');
  await press(host, 'Copy link');
  await host.getByLabel('Add someone').press('Control+V');
  expect(invitation).toContain(await host.getByLabel('Add someone').inputValue());
  await expect(host.getByLabel('Add someone')).toHaveValue(/^http/);
  await host.getByLabel('Add someone').clear();

  const ann = await device(invitation, PHONE);
  const bob = await device(invitation, { ...PHONE, colorScheme: 'dark' });
  await expectAccessible(ann);
  await join(ann, 'Ann');
  await expect(ann.getByText(words('You’re in, Ann!'))).toBeVisible();
  await join(bob, 'ann');
  await expect(bob.getByRole('alert')).toContainText('Someone here has that name already');
  await join(bob, 'Bob');
  await expect(host.getByRole('heading', { name: '2 players' })).toBeVisible();
  await expectAccessible(host);
  await press(host, 'Start the game');

  await expectTurn(ann, 'Your turn, Ann!');
  await expectTurn(bob, 'Ann’s turn');
  await expect(button(bob, 'Roll')).toBeDisabled();
  await expect(host.locator('.chance')).toHaveText([/5\d% to win/, /4\d% to win/]);
  for (const page of [host, ann, bob]) await expectAccessible(page);

  const winner = (page) => page.getByRole('heading', { name: /wins!/ });
  for (let turn = 0; ; turn++) {
    const page = [ann, bob][turn % 2];
    const ready = page.getByText('Your turn').filter({ visible: true });
    await expect(ready.or(winner(page))).toBeVisible();
    if (await winner(page).isVisible()) break;
    await press(page, 'Roll');
    await expect(ready).toHaveCount(0);
  }
  for (const page of [host, ann, bob]) {
    await expect(winner(page)).toHaveText(await winner(ann).textContent());
  }
  await expectAccessible(bob);

  await ann.getByText('Are the dice fair?').click();
  await expect(ann.getByText('Over plain http a browser cannot check')).toBeVisible();
  const [record] = await Promise.all([
    ann.waitForEvent('download'),
    press(ann, 'Download the record'),
  ]);
  await record.saveAs(`${server.folder}/${record.suggestedFilename()}`);
  const [, ...args] = (await ann.locator('.trust code').textContent()).split(' ');
  expect(args).toContain('--commitment');
  expect(spawnSync(BINARY, args, { cwd: server.folder }).status).toBe(0);
  expect(server.log).not.toContain(new URLSearchParams(invitation.split('#')[1]).get('join'));

  await press(host, 'Play again');
  await expect(host.getByRole('textbox', { name: 'Link' })).not.toHaveValue(invitation);
});

test('one person plays a bot by keyboard alone, on a server with no flags', async ({
  serve,
  device,
}) => {
  const page = await device((await serve()).url);
  const tabTo = async (target) => {
    await expect(target).toBeVisible();
    for (let presses = 0; presses < 30; presses++) {
      if (await target.evaluate((element) => element === element.ownerDocument.activeElement))
        return;
      await page.keyboard.press('Tab');
    }
    throw new Error('The Tab key does not reach it.');
  };
  await tabTo(page.getByLabel('Name of player 1'));
  await page.keyboard.type('Cy');
  await tabTo(button(page, 'Play'));
  await page.keyboard.press('Enter');
  await tabTo(button(page, 'Roll'));
  await page.keyboard.press('Space');
  await expect(page.getByRole('log')).toContainText(/Cy rolls \d.*Robo rolls \d/);
  await expectTurn(page, 'Your turn, Cy!');
  await expect(button(page, 'Roll')).toBeFocused();

  await tabTo(button(page, 'Undo'));
  await page.keyboard.press('Enter');
  await expectSquare(page, 'Cy', 0);
  await expectSquare(page, 'Robo', 0);
});

test('a piece walks, climbs and slides, and ends where the server says', async ({
  server,
  device,
}) => {
  const jumps = [
    { fromSquare: 2, toSquare: 12 },
    { fromSquare: 13, toSquare: 5 },
  ];
  const settings = { board: { squares: 16, jumps }, dice: { script: [2, 1] }, seats: 1 };
  const game = await server.game(settings, ['Ann']);
  const page = await device(game.seat('Ann'), { reducedMotion: 'no-preference' });
  await page.evaluate(`{
    const animate = Element.prototype.animate;
    window.moves = [];
    Element.prototype.animate = function (frames, timing) {
      if (this.matches('.piece')) moves.push(frames.length);
      return animate.call(this, frames, timing);
    };
  }`);
  const squareUnderPiece = () =>
    page.evaluate(`{
      const { x, y, width, height } = document.querySelector('.piece .body rect').getBoundingClientRect();
      const tile = document.elementsFromPoint(x + width / 2, y + height / 2).find((e) => e.matches('.picture g > rect'));
      [...tile.parentNode.children].indexOf(tile) + 1;
    }`);
  for (const square of [12, 5]) {
    await press(page, 'Roll');
    await expectSquare(page, 'Ann', square);
    expect(await squareUnderPiece()).toBe(square);
  }
  const [twoHops, ladder, oneHop, snake] = await page.evaluate('moves');
  expect([twoHops, ladder, oneHop]).toEqual([5, 2, 3]);
  expect(snake).toBeGreaterThan(20);

  await page.emulateMedia({ reducedMotion: 'reduce' });
  await press(page, 'Roll');
  await expectSquare(page, 'Ann', 7);
  expect(await page.evaluate('moves.length')).toBe(4);
});

test('names and notes stay text', async ({ server, device }) => {
  const markup = '<img src=x onerror=alert(1)>';
  const notes = [{ square: 1, text: `${markup}<b>bold</b>` }];
  const settings = { board: { squares: 9, notes }, dice: { script: [1] } };
  const game = await server.game(settings, [markup, '\u202eevil', '\u3164', '__proto__']);
  const page = await device(game.seat(markup), PHONE);
  await press(page, 'Roll');
  await expect(page.locator('.note p')).toHaveText(notes[0].text);
  await expect(page.locator('.name')).toHaveText([markup, 'evil', 'No name', '__proto__']);
  await expect(page.locator('main img')).toHaveCount(0);
  expect(await page.locator('main').textContent()).not.toContain('\u202e');
  await expectAccessible(page);
});

test('the page checks every throw, and notices one that was changed', async ({
  server,
  device,
}) => {
  const dice = { count: 2, sides: 3, weights: [1, 0, 5] };
  const game = await server.game({ dice, rules: { freePlay: true }, seats: 3 }, ['Ann']);
  const link = (await game.link('watch')).replace('classroom.test', '127.0.0.1');
  const page = await device(link);
  await expect(page.getByText('You are watching')).toBeVisible();
  await game.call('StartGame');
  await game.call('JoinGame', { player: { playerId: 'Late', entropy: 'é' } });
  for (const playerId of ['Ann', 'Late', 'Late', 'Ann']) await game.call('RollDice', { playerId });
  await game.call('EndGame');
  await page.getByText('The dice were fair').click();
  await expect(page.getByText('checked 4 throws against the secret that was sealed')).toBeVisible();

  const forgeries = {
    'Roll 3 does not follow': (events) => {
      const { faces } = events.filter((event) => event.diceRolled)[2].diceRolled;
      faces[1] = 4 - faces[1];
    },
    'not the one that was promised': (events) => {
      events.at(-1).gameFinished.result.diceSecret = '00'.repeat(32);
    },
  };
  for (const [verdict, forge] of Object.entries(forgeries)) {
    const json = await game.call('ExportGame');
    forge(json.record.events);
    await page.route('**/ExportGame', (route) => route.fulfill({ json }));
    await page.reload();
    await expect(page.getByText(verdict)).toBeVisible();
  }
});

test('the page follows a random order, and checks it', async ({ server, device }) => {
  const names = Array.from('ABCDEFGHIJKL', (letter) => `Team ${letter}`);
  const game = await server.game({ randomOrder: true, manualStart: true }, ['Gone', ...names]);
  const page = await device((await game.link('host')).replace('classroom.test', '127.0.0.1'));
  await expect(page.locator('.name')).toHaveCount(13);
  await game.call('LeaveGame', { playerId: 'Gone' });
  await game.call('StartGame');
  const [{ turnOrder }] = await game.events('gameStarted');
  await expect(page.locator('.name')).toHaveText(turnOrder);
  await game.call('RollDice', { playerId: turnOrder[0] });
  await expectTurn(page, `${turnOrder[1]}’s turn`);
  await game.call('EndGame');
  await expect(page.getByText('The dice were fair')).toBeVisible();

  const json = await game.call('ExportGame');
  json.record.events.find((event) => event.gameStarted).gameStarted.turnOrder.reverse();
  await page.route('**/ExportGame', (route) => route.fulfill({ json }));
  await page.reload();
  await expect(page.getByText('The order of play does not follow')).toBeVisible();
});
