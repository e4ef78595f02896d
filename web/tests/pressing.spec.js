// One press does one thing, to what was aimed at.

import { button, expect, expectSquare, expectTurn, press, test } from './fixtures.js';

const PLAIN = { board: { squares: 50 }, dice: { script: [1] } };

/** Stops the page's timers, so that however slow the machine is, no time passes between clicks. */
async function pauseClock(page) {
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 1000);
}

/** A slow double click, whose second half comes when the page already shows what the first did. */
async function clickTwice(page, name, hasActed) {
  await button(page, name).click({ trial: true });
  const { x, y, width, height } = await button(page, name).boundingBox();
  const click = () => page.mouse.click(x + width / 2, y + height / 2);
  await pauseClock(page);
  await click();
  await expect.poll(hasActed).toBe(true);
  await page.clock.runFor(300);
  await click();
  await page.clock.resume();
  await expect(page.locator('[aria-busy], [data-settling]')).toHaveCount(0);
}

const lines = (page) => page.locator('.log li').count();

/** The log gains its line as soon as the page has taken in the event. */
async function expectOnce(page, name, game, kind) {
  const [before, shown] = [(await game.events(kind)).length, await lines(page)];
  await clickTwice(page, name, async () => (await lines(page)) > shown);
  expect(await game.events(kind), name).toHaveLength(before + 1);
}

test('a double click rolls, undoes and skips once', async ({ server, device }) => {
  const game = await server.game({ ...PLAIN, rules: { allowUndo: true } }, ['Ann', 'Bob', 'Cy']);
  const page = await device(await game.link('host'));
  await expectTurn(page, 'Ann’s turn');
  for (const name of ['Ann', 'Bob', 'Cy']) {
    await page.goto(game.seat(name));
    await page.reload();
    await expectTurn(page, 'Ann');
  }
  await game.call('RollDice', { playerId: 'Ann' });
  await expectTurn(page, 'Bob’s turn');
  await expectOnce(page, 'Roll for Bob', game, 'diceRolled');
  await expectOnce(page, 'Undo', game, 'rollUndone');
  await expectOnce(page, 'Skip turn', game, 'turnSkipped');
});

test('a double click marks one answer, and the list keeps still', async ({ server, device }) => {
  const board = { squares: 50, notes: [{ square: 1, challenge: true }] };
  const names = ['Ann', 'Bob', 'Cy'];
  const game = await server.game({ ...PLAIN, board, rules: { freePlay: true } }, names);
  const host = await device(await game.link('host'));
  for (const playerId of names.toReversed()) await game.call('RollDice', { playerId });
  await expect(host.getByText('2 more questions')).toBeVisible();
  await expectOnce(host, 'Right', game, 'challengeResolved');
  await expect(host.getByText('A question for Bob')).toBeVisible();
  await expect(host.locator('.name')).toHaveText(names);
  await expect(host.locator('.rank')).toHaveText(['2', '3', '1']);
});

test('a late Undo passes over a bot’s roll, but never a person’s', async ({ server, device }) => {
  const settings = { ...PLAIN, rules: { allowUndo: true }, seats: 3, clock: { botDelay: '3s' } };
  const game = await server.game(settings, ['Ann', 'Bob']);
  await game.call('JoinGame', { player: { playerId: 'Robo', bot: true } });
  await game.call('RollDice', { playerId: 'Ann' });
  const host = await device(await game.link('host'));
  const undoAfter = async (overtake) => {
    const hold = (route) => overtake().then(() => route.continue());
    await host.route('**/UndoRoll', hold, { times: 1 });
    await press(host, 'Undo');
  };
  await undoAfter(() => game.call('RollDice', { playerId: 'Bob' }));
  await expect(host.getByRole('alert')).toContainText('The game moved on');
  expect(await game.events('rollUndone')).toEqual([]);

  await undoAfter(() => expect.poll(() => game.events('diceRolled')).toHaveLength(3));
  await expect.poll(() => game.events('rollUndone')).toHaveLength(2);
  await expectTurn(host, 'Bob’s turn');
  await expectSquare(host, 'Ann', 1);
});

test('a roll for everyone, cut off and pressed again, gives each one roll', async ({
  server,
  device,
}) => {
  const names = Array.from({ length: 30 }, (_, index) => `Pupil ${index + 1}`);
  const game = await server.game({ ...PLAIN, rules: { freePlay: true, earnedRolls: true } }, names);
  const host = await device(await game.link('host'));
  const cutOff = async (route) => {
    const token = route.request().headers().authorization.replace('Bearer ', '');
    const { commands } = route.request().postDataJSON();
    await server.call('Batch', { commands: commands.slice(0, 12) }, token);
    await route.fulfill({ status: 500, json: { code: 'internal', message: 'Cut off.' } });
  };
  await host.route('**/Batch', cutOff, { times: 1 });
  const hands = host.locator('.hand');
  await press(host, 'A roll for everyone');
  await expect(hands.filter({ hasText: '1 roll' })).toHaveCount(12);
  await press(host, 'A roll for everyone');
  await expect(hands).toHaveText(names.map(() => '1 roll'));
  await press(host, 'A roll for everyone');
  await expect(hands).toHaveText(names.map(() => '2 rolls'));
});
