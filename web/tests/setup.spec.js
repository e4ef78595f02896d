// Setting up a game holds no surprises.

import { button, expect, expectAccessible, PHONE, press, test } from './fixtures.js';
import { gameOn } from './joining.js';

const openRules = (page) => page.getByText('House rules, class play').click();

test('the choices for a class become the game’s settings', async ({ server, device }) => {
  const page = await device(server.lanUrl, PHONE);
  await page.getByLabel('Adventure').check();
  await openRules(page);
  await page.getByLabel('Roll for a slow player').selectOption('30 seconds');
  for (const rule of ['Everyone rolls', 'must be earned', 'A six rolls', 'Roll a six to start']) {
    await page.getByLabel(rule).check();
  }
  await page.getByRole('combobox', { name: 'Dice' }).selectOption('Two');
  await expect(page.getByLabel('Roll 7 or more to start')).toBeChecked();
  await page.getByLabel('End the game after').selectOption('10 minutes');
  await expectAccessible(page);
  await press(page, 'Play');
  const { settings, players } = await gameOn(page, server);
  expect(players.map(({ player }) => player.displayName)).toEqual(['Player 1']);
  expect(settings).toMatchObject({
    rules: {
      freePlay: true,
      earnedRolls: true,
      rollAgain: 'ROLL_AGAIN_ON_DOUBLES',
      entryRolls: [7, 8, 9, 10, 11, 12],
    },
    clock: { duration: '600s' },
    language: 'en',
    names: 'NAMES_UNIQUE',
  });
  expect(settings.clock.turnTimeout).toBeUndefined();
});

test('a choice that is ticked and unticked loses nothing, and remembered rules show', async ({
  server,
  device,
}) => {
  const page = await device(server.lanUrl);
  const undo = page.getByLabel('Rolls can be taken back');
  await openRules(page);
  for (const rule of ['A six rolls', 'Three sixes', 'a six to start', 'a 1 or a 6', 'Shuffle']) {
    await page.getByLabel(rule).check();
  }
  for (const rule of ['Everyone rolls at once', 'Rolls must be earned']) {
    await page.getByLabel(rule).check();
    await expect(undo).toBeDisabled();
    await expect(undo).not.toBeChecked();
    await page.reload();
    await expect(page.locator('.rules summary')).toContainText(`${rule}No undo`);
    await openRules(page);
    await page.getByLabel(rule).uncheck();
  }
  await press(page, 'Play');
  const { settings, players } = await gameOn(page, server);
  expect(players.filter(({ player }) => player.bot)).toHaveLength(1);
  expect(settings).toMatchObject({
    rules: { allowUndo: true, forfeitAfter: 3, entryRolls: [1, 6] },
    randomOrder: true,
  });

  await page.goto(server.lanUrl);
  await expect(page.locator('.rules .tag')).toHaveCount(4);
  await openRules(page);
  await press(page, 'Go back to the usual rules');
  await expect(page.locator('.rules .tag')).toHaveCount(0);
});

test('the host says whether they play, and Enter in a name starts nothing', async ({
  server,
  device,
}) => {
  const page = await device(server.lanUrl);
  await page.getByLabel('On their own devices').check();
  await expect(page.getByLabel('Name of player')).toHaveCount(0);
  await page.getByLabel('I am playing too').check();
  for (const [index, name] of ['Mum', 'MUM '].entries()) {
    if (index) await page.keyboard.press('Enter');
    await page.getByLabel(`Name of player ${index + 1}`).fill(name);
    await page.keyboard.press('Enter');
    await expect(button(page, 'Add a person')).toBeFocused();
  }
  await press(page, 'Invite players');
  await expect(page.getByRole('alert')).toContainText('Two players have the same name');
  await press(page, 'Remove player 2');
  await press(page, 'Invite players');
  await expect(page.locator('.name')).toHaveText(['Mum']);
});

test('every call is in the page’s language, and not the browser’s', async ({ server, device }) => {
  const page = await device('about:blank', { locale: 'fi' });
  const languages = new Map();
  page.on('request', (request) => {
    const method = request.url().match(/Service\/(\w+)$/)?.[1];
    if (method) languages.set(method, request.headers()['accept-language']);
  });
  await page.goto(server.lanUrl);
  await press(page, 'Play');
  await expect.poll(() => languages.get('StreamEvents')).toBe('en');
  expect(new Set(languages.values())).toEqual(new Set(['en']));
});
