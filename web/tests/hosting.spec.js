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
  await expect(ann.locator('.name')).toHaveText(['Ann', 'Bob']);
  await press(host, 'End now');
  await press(host, 'End the game');
  await expect(ann.getByRole('heading', { name: words('Ann wins!') })).toBeFocused();
  await expect(ann.locator('.podium bdi')).toHaveText(['Ann', 'Bob']);
});

test('an open question has not earned its square, and gives no lead', async ({
  server,
  device,
}) => {
  const board = { squares: 30, notes: [{ square: 6, challenge: true }] };
  const settings = { board, dice: { script: [4, 6, 6] }, rules: { freePlay: true } };
  const game = await server.game(settings, ['Ann', 'Bob', 'Cy']);
  const host = await device(await game.link('host'));
  for (const playerId of ['Ann', 'Bob', 'Cy']) await game.call('RollDice', { playerId });
  await expect(host.getByText('1 more question is waiting')).toBeVisible();
  await expectSquare(host, 'Bob', 0);
  await host.reload();
  await expectTurn(host, 'Ann is in the lead');
  await choose(host, 'Cy');
  await host.getByRole('dialog').getByRole('button', { name: 'Right' }).click();
  await expectTurn(host, 'Cy is in the lead');

  await press(host, 'End now');
  await expect(host.getByRole('dialog')).toContainText('1 question is still unmarked');
  await press(host, 'End the game');
  await expect(host.locator('.podium bdi')).toHaveText(['Cy', 'Ann', 'Bob']);
  await expect(host.locator('.square')).toHaveText([/ 6$/, / 4$/, / 0$/]);
  await expect(host.getByText('A roll whose question was still open')).toBeVisible();
});

test('a removed player’s name is nowhere on the projector', async ({ server, device }) => {
  const settings = { dice: { script: [2, 5] }, rules: { freePlay: true }, seats: 3 };
  const game = await server.game(settings, ['Ann', 'Rude']);
  await game.call('StartGame');
  const host = await device(`${await game.link('host')}&view=projector`);
  for (const playerId of ['Ann', 'Rude']) await game.call('RollDice', { playerId });
  await expectTurn(host, 'Rude is in the lead');
  await press(host, 'Players');
  await press(host, 'Rude');
  await press(host, 'Remove from the game');
  await press(host, 'Remove');
  await expectTurn(host, 'Ann is in the lead');
  await expect(host.locator('body')).not.toContainText('Rude');
  await expect(host.locator('.piece')).toHaveCount(1);

  await game.call('EndGame');
  await host.reload();
  await expect(host.locator('.log')).toContainText('Ann wins');
  await expect(host.locator('body')).not.toContainText('Rude');
});

test('a player who is removed on the way to a ladder leaves no piece', async ({
  server,
  device,
}) => {
  const board = { squares: 30, jumps: [{ fromSquare: 12, toSquare: 20 }] };
  const settings = { board, dice: { sides: 12, script: [12] }, rules: { freePlay: true } };
  const game = await server.game(settings, ['Ann', 'Rude']);
  const page = await device(await game.link('watch'), { reducedMotion: 'no-preference' });
  await expect(page.locator('.piece')).toHaveCount(2);
  await game.call('RollDice', { playerId: 'Rude' });
  await game.call('LeaveGame', { playerId: 'Rude' });
  // Ann sets out later on the same way, so she is the last to arrive.
  await game.call('RollDice', { playerId: 'Ann' });
  await expectSquare(page, 'Ann', 20);
  await expect(page.locator('.piece.moving')).toHaveCount(0);
  await expect(page.locator('.piece')).toHaveCount(1);
});

test('in a race a player keeps their own verdict, and the host hears when all have finished', async ({
  server,
  device,
}) => {
  const board = { squares: 4, notes: [{ square: 2, challenge: true }] };
  const rules = { freePlay: true, playForPlaces: true };
  const game = await server.game({ board, rules, dice: { script: [2, 4, 2] }, seats: 9 }, [
    'Ann',
    'Bob',
  ]);
  await game.call('StartGame');
  const [host, ann] = [
    await device(await game.link('host')),
    await device(game.seat('Ann'), PHONE),
  ];
  await press(ann, 'Roll');
  await press(host, 'Right');
  await expectSquare(ann, 'Ann', 2);
  await game.call('RollDice', { playerId: 'Bob' });
  await expectSquare(ann, 'Bob', 4);
  await expect(ann.locator('.latest')).toContainText(/Ann.* 2/);
  await press(ann, 'Roll');
  await expectTurn(host, 'Everyone has finished!');
  await expectTurn(host, 'Press “End now”');
});

test('the die shows only a throw that stands, and chances end with a winner', async ({
  server,
  device,
}) => {
  const rules = { allowUndo: true, playForPlaces: true };
  const settings = { board: { squares: 5 }, dice: { script: [3, 5] }, rules };
  const game = await server.game(settings, ['Ann', 'Bob', 'Cy']);
  const host = await device(await game.link('host'));
  const pips = host.locator('.die circle');
  await expect(host.locator('.chance')).toHaveCount(3);
  await expect(pips).toHaveCount(0);
  await game.call('RollDice', { playerId: 'Ann' });
  await expect(pips).toHaveCount(3);
  await press(host, 'Undo');
  await expect(pips).toHaveCount(0);
  await game.call('RollDice', { playerId: 'Ann' });
  await expectSquare(host, 'Ann', 5);
  await expect(host.locator('.chance')).toHaveCount(0);
});

test('the clock counts from the start, and the help explains it', async ({ server, device }) => {
  const clock = { duration: '600s', turnTimeout: '90s' };
  const game = await server.game({ clock, manualStart: true }, ['Ann', 'Bob']);
  const ann = await device(game.seat('Ann'), PHONE);
  await press(ann, 'How to play');
  await expect(ann.getByRole('dialog')).toContainText('90 seconds for each roll');
  await expect(ann.getByRole('dialog')).toContainText('10 minutes');
  await press(ann, 'Close');
  await game.call('StartGame');
  await expect(ann.getByRole('timer')).toHaveText(/1:\d\d for this turn · Game ends in 9:\d\d/);
});
