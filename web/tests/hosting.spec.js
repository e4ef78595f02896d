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

const QUIZ = {
  squares: 30,
  jumps: [{ fromSquare: 2, toSquare: 20 }],
  notes: [{ square: 2, text: 'What is 7 × 8?', challenge: true }],
};

const choose = (host, name) => host.locator('.players').getByRole('button', { name }).click();

test('the host grants, judges, skips, removes and ends', async ({ server, device }) => {
  const settings = { board: QUIZ, dice: { script: [2] }, rules: { earnedRolls: true } };
  const game = await server.game(settings, ['Ann', 'Bob', 'Cy']);
  const host = await device(await game.link('host'));
  const ann = await device(game.seat('Ann'), PHONE);
  await expectTurn(ann, 'No rolls left');
  await expect(button(ann, 'Roll')).toBeDisabled();
  expect(host.url() + ann.url()).not.toMatch(/host=|seat=/);

  await press(host, 'A roll for everyone');
  await choose(host, 'Ann');
  await expectAccessible(host);
  await press(host, 'Give 3 rolls');
  await expectTurn(ann, '4 rolls left');
  await press(ann, 'Roll');
  await expect(ann.getByText('What is 7 × 8?', { exact: true })).toBeInViewport();
  await expect(button(ann, 'Right')).toHaveCount(0);
  await expectAccessible(ann);
  await press(host, 'Right');
  await expectSquare(ann, 'Ann', 20);
  await expect(ann.locator('.players li').first()).toContainText('3 rolls');

  await game.call('RollDice', { playerId: 'Bob' });
  await press(host, 'Not this time');
  await expectTurn(host, 'Cy’s turn');
  await expectSquare(host, 'Bob', 2);
  await press(host, 'Skip turn');
  await expectTurn(ann, 'Your turn');

  await choose(host, 'Cy');
  await press(host, 'Remove from the game');
  await press(host, 'Remove');
  await expect(ann.locator('.players li').last()).toContainText('left');
  await press(host, 'End now');
  await press(host, 'End the game');
  await expect(ann.getByRole('heading', { name: words('Ann wins!') })).toBeFocused();
  await expect(ann.locator('.podium bdi')).toHaveText(['Ann', 'Bob', 'Cy']);
});

test('a cancelled link stops, while seats and the new link work', async ({ server, device }) => {
  const game = await server.game({ seats: 9, rules: { freePlay: true } }, []);
  await game.call('StartGame');
  const host = await device(await game.link('host'));
  await press(host, 'Invite');
  const link = host.getByRole('textbox', { name: 'Link' });
  const old = await link.inputValue();
  const [ann, stranger] = [await device(old, PHONE), await device(old, PHONE)];
  await ann.getByLabel('What is your name?').fill('Ann');
  await press(ann, 'Join');
  await expectTurn(ann, 'Go, Ann!');

  await press(host, 'Cancel this link');
  await expect(stranger.getByText('no longer works. Ask the host for a new link')).toBeVisible();
  await expectAccessible(stranger);
  await expect(link).not.toHaveValue(old);
  await stranger.goto(await link.inputValue());
  await expect(stranger.getByLabel('What is your name?')).toBeVisible();
  await ann.reload();
  await press(ann, 'Roll');
  await expect(ann.getByRole('log')).toContainText('Ann rolls');

  await press(host, 'Close');
  await choose(host, 'Ann');
  await press(host, 'Link for another device');
  const tablet = await device(await link.inputValue());
  await press(tablet, 'Roll');
  await expect.poll(() => game.events('diceRolled')).toHaveLength(2);
});

test('a projector shows a whole class in large type, with nothing to scroll', async ({
  server,
  device,
}) => {
  const names = Array.from({ length: 30 }, (_, index) => `Pupil ${index + 1}`);
  const game = await server.game({ rules: { freePlay: true }, dice: { script: [2, 3] } }, names);
  const page = await device(await game.link('watch'), { viewport: { width: 1920, height: 1080 } });
  await press(page, 'Big screen');
  await page.reload();
  for (const playerId of names) await game.call('RollDice', { playerId });
  await expectSquare(page, 'Pupil 30', 3);
  await expect(page.locator('.name')).toHaveCount(30);
  for (const name of [page.locator('.name').first(), page.locator('.name').last()]) {
    await expect(name).toBeInViewport({ ratio: 1 });
    const size = await name.evaluate((e) => e.computedStyleMap().get('font-size').value);
    expect(size).toBeGreaterThanOrEqual(28);
  }
  await expect(page.locator('.crowds text')).toHaveText(['+14', '+14']);
  await expectAccessible(page);
});

test('the choices for a class become the game’s settings', async ({ server, device }) => {
  const page = await device(server.lanUrl, PHONE);
  await page.getByLabel('Adventure').check();
  await page.getByText('House rules, class play').click();
  await page.getByLabel('Roll for a slow player').selectOption('30 seconds');
  await page.getByLabel('Everyone rolls at once').check();
  await expect(page.getByLabel('Rolls can be taken back')).toBeDisabled();
  await page.getByLabel('Rolls must be earned').check();
  await page.getByLabel('A six rolls again').check();
  await page.getByRole('combobox', { name: 'Dice' }).selectOption('Two');
  await page.getByLabel('End the game').selectOption('10 minutes');
  await expectAccessible(page);
  await press(page, 'Play');
  await expect(page.getByRole('timer')).toHaveText(/Game ends in 9:\d\d/);
  await expect(page.locator('.name')).toHaveText(['Player 1']);
  await press(page, 'How to play');
  for (const rule of ['same on every die', 'Whenever you like', 'Each turn costs a roll']) {
    await expect(page.getByRole('dialog')).toContainText(rule);
  }
  await expectAccessible(page);
});

test('an open question has not earned its square, and gives no lead', async ({
  server,
  device,
}) => {
  const board = { squares: 30, notes: [{ square: 6, challenge: true }] };
  const settings = { board, dice: { script: [4, 6] }, rules: { freePlay: true } };
  const game = await server.game(settings, ['Ann', 'Bob']);
  const host = await device(await game.link('host'));
  for (const playerId of ['Ann', 'Bob']) await game.call('RollDice', { playerId });
  await expectSquare(host, 'Bob', 6);
  await expectTurn(host, 'Ann is in the lead');
  await host.reload();
  await expectTurn(host, 'Ann is in the lead');
  await press(host, 'Right');
  await expectTurn(host, 'Bob is in the lead');
});
