import { execFileSync } from 'node:child_process';
import { button, expect, expectSquare, expectTurn, press, test, words } from './fixtures.js';
import { BINARY } from './server.js';

/** With one player it is always their turn, so a roll that was sent twice would be played twice. */
const ALONE = { board: { squares: 50 }, dice: { script: [1] }, seats: 1 };
const MODES = { 'in turns': ALONE, 'in a race': { ...ALONE, rules: { freePlay: true } } };

/** The server gets the next such call, and the page never gets its answer. */
const loseAnswer = (page, server, method, then = (route) => route.abort()) =>
  page.route(
    `**/${method}`,
    async (route) => {
      const request = route.request();
      const token = request.headers().authorization.replace('Bearer ', '');
      await server.call(method, request.postDataJSON(), token);
      await then(route);
    },
    { times: 1 },
  );

for (const [mode, settings] of Object.entries(MODES)) {
  test(`${mode}, a lost answer, a double tap and a second tab make no second roll`, async ({
    server,
    device,
  }) => {
    const game = await server.game(settings, ['Ann']);
    const page = await device(game.seat('Ann'));
    const settled = () => expect(page.locator('[aria-busy], [data-settling]')).toHaveCount(0);
    await loseAnswer(page, server, 'RollDice');
    await press(page, 'Roll');
    await settled();
    expect(await game.events('diceRolled')).toHaveLength(1);

    await button(page, 'Roll').evaluate((roll) => [roll.click(), roll.click()]);
    await settled();
    expect(await game.events('diceRolled')).toHaveLength(2);

    // This tab hears no news, so it still offers the roll that the first tab then makes.
    const stale = await page.context().newPage();
    await stale.route('**/StreamEvents', () => {});
    await stale.goto(page.url());
    await expectSquare(stale, 'Ann', 2);
    await press(page, 'Roll');
    await expectSquare(page, 'Ann', 3);
    await Promise.all([stale.waitForResponse('**/RollDice'), press(stale, 'Roll')]);
    expect(await game.events('diceRolled')).toHaveLength(3);
  });
}

test('a reload during a join gets the same seat', async ({ server, device }) => {
  const game = await server.game({ seats: 5 }, []);
  const page = await device(await game.link('join'));
  await loseAnswer(page, server, 'JoinGame', () => page.reload());
  await page.getByLabel('What is your name?').fill('Ann');
  await press(page, 'Join');
  await expect(page.getByText(words('You’re in, Ann!'))).toBeVisible();
  expect(await game.events('playerJoined')).toHaveLength(1);
});

test('play goes on after a reload, a restart and a lost network', async ({ server, device }) => {
  const game = await server.game(ALONE, ['Ann']);
  const page = await device(game.seat('Ann'));
  await press(page, 'Roll');
  await expectSquare(page, 'Ann', 1);
  await page.goto(server.lanUrl);
  await page.getByRole('link', { name: 'The leader is on square 1 of 50' }).click();
  await expectSquare(page, 'Ann', 1);

  await server.kill();
  await expect(page.getByText('Reconnecting')).toBeVisible();
  await press(page, 'Roll');
  await server.start();
  await expectSquare(page, 'Ann', 2);
  await expect(page.getByText('Reconnecting')).toHaveCount(0);

  await page.context().setOffline(true);
  await game.call('RollDice', { playerId: 'Ann' });
  await page.context().setOffline(false);
  await expectSquare(page, 'Ann', 3);
  await expect(page.locator('.log li', { hasText: 'Ann rolls' })).toHaveCount(3);
});

test('a page whose moves a restored backup has replaced says so', async ({ server, device }) => {
  const game = await server.game(ALONE, ['Ann']);
  const page = await device(game.seat('Ann'));
  const backUp = ['copy', '--from', 'snakeladder.db', '--to', 'backup.db'];
  execFileSync(BINARY, backUp, { cwd: server.folder });
  await press(page, 'Roll');
  await expectSquare(page, 'Ann', 1);

  await page.context().setOffline(true);
  await server.kill();
  await server.start([...server.flags, '--store', 'backup.db']);
  await game.call('RollDice', { playerId: 'Ann' });
  await game.call('RollDice', { playerId: 'Ann' });
  await page.context().setOffline(false);
  await expect(page.getByText('The server has lost the latest moves')).toBeVisible();
  await press(page, 'Try again');
  await expectSquare(page, 'Ann', 2);
});

test('a stream that falls silent, as in a phone’s sleep, is opened again', async ({
  server,
  device,
}) => {
  const game = await server.game(ALONE, ['Ann']);
  const page = await device('about:blank');
  await page.clock.install();
  await page.route('**/StreamEvents', () => {}, { times: 1 });
  await Promise.all([page.waitForRequest('**/StreamEvents'), page.goto(game.seat('Ann'))]);
  await game.call('RollDice', { playerId: 'Ann' });
  await expectSquare(page, 'Ann', 0);
  await page.clock.fastForward('05:00');
  await expectSquare(page, 'Ann', 1);
});

test('eight tabs leave a connection for a roll, and all of them see it', async ({
  server,
  device,
}) => {
  const game = await server.game({ dice: { script: [2] } }, ['Ann', 'Bob']);
  const tabs = [await device(game.seat('Ann'))];
  while (tabs.length < 8) {
    const tab = await tabs[0].context().newPage();
    await tab.goto(tabs[0].url());
    await expectTurn(tab, 'Your turn');
    tabs.push(tab);
  }
  await press(tabs[0], 'Roll');
  for (const tab of tabs) await expectSquare(tab, 'Ann', 2);
});

test('an extra roll outlasts a reload, however long ago it was earned', async ({
  server,
  device,
}) => {
  const rules = { freePlay: true, earnedRolls: true, rollAgain: 'ROLL_AGAIN_ON_MAX' };
  const settings = { board: { squares: 30 }, dice: { script: [6, 1] }, rules };
  const game = await server.game(settings, ['Ann', 'Bob']);
  await game.call('GrantRolls', { playerId: 'Ann', count: 1 });
  const ann = await device(game.seat('Ann'));
  await press(ann, 'Roll');
  await expectSquare(ann, 'Ann', 6);
  for (let i = 0; i < 210; i++) await game.call('GrantRolls', { playerId: 'Bob', count: 1 });
  await ann.reload();
  await expectTurn(ann, 'Roll again!');
  await press(ann, 'Roll');
  await expectSquare(ann, 'Ann', 7);
  await expectTurn(ann, 'No rolls left');
});

test('events with no update, as an earlier release writes them, are shown', async ({
  server,
  device,
}) => {
  const game = await server.game({ board: { squares: 30 }, dice: { script: [2] } }, ['Ann', 'Bob']);
  const ann = await device(game.seat('Ann'));
  await ann.route('**/StreamEvents', (route) => {
    const asked = route.request().postDataBuffer().toString('latin1');
    const postData = Buffer.from(asked.replace('"withUpdate":true', '"withUpdate":null'), 'latin1');
    return route.continue({ postData });
  });
  await ann.reload();
  await press(ann, 'Roll');
  await expectSquare(ann, 'Ann', 2);
  await expectTurn(ann, 'Bob’s turn');
});

for (const file of ['ui/dom.js', 'locales/en.ftl', 'views/game.js']) {
  test(`a page that loses the network before ${file} comes back with it`, async ({
    server,
    browser,
  }) => {
    const game = await server.game({}, ['Ann', 'Bob']);
    // Not a `device`, since the browser reports the failure as an error.
    const page = await browser.newPage();
    await page.route(`**/${file}`, (route) => route.abort(), { times: 1 });
    const failed = page.waitForEvent('requestfailed');
    await page.goto(game.seat('Ann'));
    await failed;
    await expect(page.locator('.loading')).toHaveCount(0);
    await page.context().setOffline(true);
    await page.context().setOffline(false);
    await expectTurn(page, 'Your turn, Ann!');
    await page.close();
  });
}
