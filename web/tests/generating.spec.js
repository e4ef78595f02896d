import { expect, expectAccessible, PHONE, press, test } from './fixtures.js';
import { contents, expectBoard, hold, openBoard, write } from './maker.js';

/** Its searches have one seed, so each run does the same work. */
async function openMaker(server, device, options) {
  const page = await device(`${server.lanUrl}#maker`, options);
  await page.route('**/GenerateBoard', (route) =>
    route.continue({ postData: { ...route.request().postDataJSON(), seed: 'spring' } }),
  );
  return page;
}

async function generate(page, wish = {}) {
  const dialog = page.getByRole('dialog');
  if (!(await dialog.isVisible())) await press(page, 'Generate');
  for (const [label, value] of Object.entries(wish))
    await dialog.getByLabel(label).fill(`${value}`);
  await press(dialog, 'Generate');
}

test('the size follows the minutes, unless it is given', async ({ server, device }) => {
  const page = await openMaker(server, device);
  const report = page.locator('.report');
  await generate(page);
  await expect(report).toContainText(
    'about 10 minutes.A board of 56 squares, with 5 snakes and 5 ladders',
  );
  await generate(page, { Minutes: 5 });
  await expect(report).toContainText('about 5 minutes.A board of 30 squares');
  await generate(page, { Minutes: 8, Players: 3, Squares: 64, Snakes: 6, Ladders: 5 });
  await expect(report).toContainText(
    '3 players it takes about 8 minutes.A board of 64 squares, with 6 snakes and 5 ladders',
  );
});

test('notes and special squares stay, and their time is counted', async ({ server, device }) => {
  const page = await openMaker(server, device);
  const squares = [2, 5, 8, 11, 14, 17, 20, 23, 26];
  await openBoard(page, 'Quiz', {
    squares: 40,
    specials: squares.map((square) => ({ square, kind: 'SPECIAL_KIND_MISS_TURN' })),
    notes: squares.map((square) => ({ square: square + 7, text: 'Why?', challenge: true })),
  });
  const before = await contents(page);
  await generate(page, { Squares: 30 });
  await expect(page.getByRole('dialog')).toContainText(
    'Your notes and special squares need 33 squares.',
  );
  expect(await contents(page)).toEqual(before);

  await generate(page, { Squares: '' });
  await expect(page.locator('.report')).toContainText(
    /about 10 minutes\.A board of \d+ squares, with [1-9] snakes/,
  );
  expect((await contents(page)).filter((line) => !/snake|ladder/.test(line))).toEqual(before);
});

test('minutes that cannot be met are refused, with the nearest', async ({ server, device }) => {
  const page = await openMaker(server, device, PHONE);
  const dialog = page.getByRole('dialog');
  await generate(page, { Minutes: 15, Squares: 30, Snakes: 0, Ladders: 0 });
  await expect(dialog).toContainText(
    /No such board takes so long\. The nearest takes about 5\.\d minutes\. Ask for more squares/,
  );
  await expectAccessible(page);
  await generate(page, { Snakes: 40 });
  await expect(dialog).toContainText('There is no room for so many snakes and ladders.');
  await expectBoard(page, '30 squares, with 3 snakes and 3 ladders');
});

test('waiting shows progress, and closing cancels', async ({ server, device }) => {
  const page = await openMaker(server, device);
  const release = await hold(page, 'GenerateBoard');
  await generate(page);
  await expect(page.getByRole('progressbar', { name: 'Looking for a board…' })).toBeVisible();
  const cancelled = page.waitForEvent('requestfailed', (call) =>
    call.url().endsWith('GenerateBoard'),
  );
  await press(page, 'Close');
  await cancelled;
  await write(page, 2, 'Two');
  release();
  await expect(page.locator('.report')).toContainText('30 squares, with 3 snakes and 3 ladders');
  expect(await contents(page)).toContain('Square 2. A note: Two');
  await expect(page.getByRole('alert')).toHaveCount(0);
});
