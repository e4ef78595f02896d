// Nobody loses their seat or their game, and whoever has lost a seat is told.

import { button, expect, expectAccessible, expectTurn, PHONE, press, test } from './fixtures.js';
import { deviceWith, gameOn, heading, join, linkField } from './joining.js';

const RACE = { seats: 9, rules: { freePlay: true }, names: 'NAMES_UNIQUE' };

const tokenIn = (link, kind) => new URLSearchParams(link.split('#')[1]).get(kind);

const choose = (host, name) => host.locator('.players').getByRole('button', { name }).click();

test('a cut-off or mislabelled link replaces no token that works', async ({ server, device }) => {
  const game = await server.game({}, ['Ann', 'Bob']);
  const link = await game.link('host');
  const page = await device(link.slice(0, -5));
  await expect(page.getByText('This link is incomplete')).toBeVisible();
  await page.goto(link);
  await page.goto(game.seat('Ann'));
  await expectTurn(page, 'Your turn, Ann!');

  const invitation = await game.link('join');
  const spoiled = [
    `${link.slice(0, -5)}…`,
    invitation.replace('join=', 'host='),
    `${invitation.replace('join=', 'seat=')}&player=Ann`,
    game.seat('Bob').slice(0, -1),
  ];
  const stored = () => page.evaluate(() => localStorage['snakeladder:passes']);
  const before = await stored();
  for (const address of spoiled) {
    await page.goto(address);
    await expectTurn(page, 'Your turn, Ann!');
    expect(await stored()).toBe(before);
  }
});

test('a token stays in the address until the page is pressed', async ({ server, device }) => {
  const game = await server.game({}, ['Ann', 'Bob']);
  const chat = await device(game.seat('Ann'), PHONE);
  await expectTurn(chat, 'Your turn, Ann!');
  const browser = await device(chat.url(), PHONE);
  await press(browser, 'Roll');
  await expectTurn(browser, 'Bob’s turn');
  expect(browser.url()).not.toContain('seat=');
});

test('a join whose answer is lost for long still gets its seat', async ({ server, device }) => {
  const game = await server.game({ seats: 2 }, ['Ann']);
  const page = await device('about:blank', PHONE);
  await page.clock.install();
  let tries = 0;
  await page.route('**/JoinGame', async (route) => {
    if (++tries > 10) return route.continue();
    const request = route.request();
    const token = request.headers().authorization.replace('Bearer ', '');
    await server.call('JoinGame', request.postDataJSON(), token);
    await route.abort();
  });
  await page.goto(await game.link('join'));
  await join(page, 'Bob');
  await expectTurn(page, 'Ann’s turn');
  await expect(heading(page, 'Joining…')).toBeVisible();
  await game.call('RollDice', { playerId: 'Ann' });
  const waitAndCount = () => page.clock.fastForward(4000).then(() => tries);
  await expect.poll(waitAndCount, { intervals: [100] }).toBeGreaterThan(10);
  await expectTurn(page, 'Your turn, Bob!');
  expect(await game.events('playerJoined')).toHaveLength(2);
});

test('a proxy’s errors do not replace the game', async ({ server, device }) => {
  const game = await server.game({ dice: { script: [2] } }, ['Ann', 'Bob']);
  const page = await device('about:blank');
  const failures = {
    GetGame: [{ status: 429, body: 'Slow down' }],
    RollDice: [{ status: 502, json: { message: 'Bad gateway' } }],
    StreamEvents: [
      { status: 502, json: { code: 502 } },
      { status: 500, body: 'Oops' },
    ],
  };
  for (const [method, replies] of Object.entries(failures)) {
    await page.route(`**/${method}`, (route) =>
      replies.length ? route.fulfill(replies.shift()) : route.continue(),
    );
  }
  await page.goto(game.seat('Ann'));
  await press(page, 'Roll');
  await expectTurn(page, 'Bob’s turn');
  expect(Object.values(failures).flat()).toEqual([]);
});

test('a removed player is told, and can join again while the link is good', async ({
  server,
  device,
}) => {
  const game = await server.game({ ...RACE, manualStart: true }, ['Bob']);
  const page = await device(await game.link('join'), PHONE);
  const removed = heading(page, 'You were removed from the game');
  async function joinAndBeRemoved() {
    await join(page, 'Ann');
    await expect(
      page.getByText(/You’re in, Ann!|Go, Ann!/).filter({ visible: true }),
    ).toBeVisible();
    const { playerId } = (await game.events('playerJoined')).at(-1).player;
    await game.call('LeaveGame', { playerId });
    await expect(removed).toBeVisible();
  }
  await joinAndBeRemoved();
  await game.call('StartGame');
  await joinAndBeRemoved();
  await page.reload();
  await expect(removed).toBeVisible();
  await expect(button(page, 'Roll')).toHaveCount(0);
  await expectAccessible(page);
  await game.call('RevokeGameTokens', { access: 'ACCESS_JOIN' });
  await expect(page.getByText('This device no longer has a seat')).toBeVisible();
});

test('a seat that is moved leaves the device that had it', async ({ server, device }) => {
  const game = await server.game(RACE, []);
  await game.call('StartGame');
  const host = await device(await game.link('host'));
  const phone = await device(await game.link('join'), PHONE);
  await join(phone, 'Ann');
  await choose(host, 'Ann');
  await press(host, 'Move to another device');
  await press(host, 'Move to this device');
  await expect(heading(phone, 'Your seat has moved to another device')).toBeVisible();
  await expect(button(phone, 'Roll')).toHaveCount(0);
  await press(host, 'Roll');
  await expect.poll(() => game.events('diceRolled')).toHaveLength(1);

  await choose(host, 'Ann');
  await press(host, 'Move to another device');
  await press(host, 'Make a link for the new device');
  const tablet = await device(await linkField(host).inputValue());
  await press(host, 'Close');
  await expect(button(host, 'Roll')).toHaveCount(0);
  await press(tablet, 'How to play');
  await tablet.getByRole('button', { name: 'Leave the game' }).click();
  await press(tablet, 'Leave');
  await expect(heading(tablet, 'You have left the game')).toBeVisible();
});

test('a host’s browser lets go of a seat that was moved from elsewhere', async ({
  server,
  device,
}) => {
  const game = await server.game({}, ['Ann', 'Bob']);
  const host = await device(await game.link('host'));
  await expectTurn(host, 'Ann’s turn');
  await host.goto(game.seat('Ann'));
  await expectTurn(host, 'Your turn, Ann!');
  await game.call('IssueSeatToken', { playerId: 'Ann' });
  await press(host, 'Roll');
  await expect(host.getByRole('alert')).toContainText('That seat is no longer on this device');
  await host.reload();
  await expectTurn(host, 'Ann’s turn');
});

test('the host of a long game is asked to keep their link', async ({ server, device }) => {
  const game = await server.game({ clock: { duration: `${10 * 86_400}s` } }, ['Ann', 'Bob']);
  const link = await game.link('host');
  const page = await device(link);
  await press(page, 'Your link as the host');
  await expect(linkField(page)).toHaveCount(0);
  await press(page, 'Show the link');
  await expect(linkField(page)).toHaveValue(link);
  await press(page, 'Close');
  await press(page, 'I have kept it');
  await page.reload();
  await expectTurn(page, 'Ann’s turn');
  await expect(heading(page, 'Keep your link')).toBeHidden();
});

test('Carry on has every unfinished game and finished quiz, however many have ended', async ({
  server,
  device,
}) => {
  const passOf = async (game) => ({
    gameId: game.id,
    host: tokenIn(await game.link('host'), 'host'),
    seats: [],
  });
  const passes = [];
  const deck = { questions: [{ text: '7 × 8?', answers: ['56'] }] };
  const request = { deck, players: [{ playerId: 'Quiz' }], requestId: 'x'.repeat(32) };
  const { game: quiz, hostToken } = await server.call('CreateGame', request);
  await server.call('CancelGame', { gameId: quiz.uid }, hostToken);
  passes.unshift({ gameId: quiz.uid, host: hostToken, seats: [] });
  for (let index = 0; index < 40; index++) {
    const game = await server.game({}, [`Ann ${index}`, 'Bob']);
    if (index >= 5) await game.call('EndGame');
    passes.unshift(await passOf(game));
  }
  const page = await deviceWith(device, server, { passes });
  await page.getByText('2 older games').click();
  await page.reload();
  const labels = [4, 3, 2, 1, 0].map((index) => `Ann ${index} and Bob`);
  await expect(page.locator('.recent strong')).toHaveText([...labels, 'Quiz']);
  await expectAccessible(page);
  expect(await page.evaluate(() => JSON.parse(localStorage['snakeladder:passes']).length)).toBe(36);
  await page.getByRole('link', { name: 'A quiz of 1 question' }).click();
  await expect(button(page, 'Play again')).toBeVisible();
});

test('a pass and the choices in the first release’s form still open', async ({
  server,
  device,
}) => {
  const game = await server.game({}, ['ann', 'bob']);
  const pass = {
    gameId: game.id,
    seats: [['ann', tokenIn(game.seat('ann'), 'seat')]],
    host: tokenIn(await game.link('host'), 'host'),
    join: tokenIn(await game.link('join'), 'join'),
    summary: '\u2068ann\u2069 and \u2068bob\u2069, 100 squares',
  };
  const ticked = { again: 'on', entry: 'on' };
  const lists = { finish: 'FINISH_BOUNCE', dice: '1', turnSeconds: '30', minutes: '20' };
  const setup = {
    choices: { where: 'invite', board: 'quick', ...ticked, ...lists },
    seats: { here: [], invite: [{ name: 'Mum', bot: false }] },
  };
  const page = await deviceWith(device, server, { passes: [pass], setup });
  await page.getByRole('link', { name: 'ann and bob' }).click();
  await expectTurn(page, 'Your turn, ann!');
  await expect(button(page, 'Skip turn')).toBeVisible();

  await page.goto(server.lanUrl);
  await press(page, 'Invite players');
  const { settings, players } = await gameOn(page, server);
  expect(players.map(({ player }) => player.displayName)).toEqual(['Mum']);
  expect(settings).toMatchObject({
    board: { squares: 30 },
    rules: { rollAgain: 'ROLL_AGAIN_ON_MAX', entryRolls: [6], finish: 'FINISH_BOUNCE' },
    clock: { turnTimeout: '30s', duration: '1200s' },
  });
  expect(settings.rules.allowUndo).toBeUndefined();
});
