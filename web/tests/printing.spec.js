import { expect, press, test } from './fixtures.js';
import { drag, hold, print, write } from './maker.js';

const expectLaidOut = (page) => expect(page.locator('.printout img')).toBeAttached();

test('a board prints on one sheet, with its title and its questions', async ({
  server,
  device,
}) => {
  const page = await device(`${server.lanUrl}#maker`);
  const dialog = page.getByRole('dialog');
  await write(page, 3, 'Which river is the longest?\nA. Nile\nB. Rhine');
  await page.evaluate('window.print = () => (window.prints = (window.prints ?? 0) + 1); 0');
  for (const [choice, paper] of [
    ['A4', 'A4'],
    ['Letter', 'letter'],
  ]) {
    await press(page, 'Print');
    await dialog.getByLabel('Title').fill(`Rivers on ${choice}`);
    await dialog.getByLabel('Paper').selectOption(choice);
    await press(dialog, 'Print');
    await expect(dialog).toHaveCount(0);
    const sheet = await print(page);
    expect(sheet).toMatchObject({ pages: 1, paper });
    expect(sheet.text).toMatch(new RegExp(`^Rivers on ${choice}\n`));
    expect(sheet.text).toContain('Which river is the longest?\nA. Nile\nB. Rhine\n');
    expect(sheet.text).toContain('exactly on 30 wins');
    expect(sheet.text).not.toContain('Make a board');
  }
  expect(await page.evaluate('prints')).toBe(2);
});

test('the dialog remembers the title and the paper', async ({ server, device }) => {
  const page = await device(`${server.lanUrl}#maker`, { locale: 'en-GB' });
  await press(page, 'Print');
  await expect(page.getByLabel('Paper')).toHaveValue('PAPER_A4');
  await page.getByLabel('Title').fill('Class 3B');
  await page.getByLabel('Paper').selectOption('Letter');
  await page.reload();
  await press(page, 'Print');
  await expect(page.getByLabel('Title')).toHaveValue('Class 3B');
  await expect(page.getByLabel('Paper')).toHaveValue('PAPER_LETTER');
});

test('the browser’s own Print gives the board on screen', async ({ server, device }) => {
  const page = await device(`${server.lanUrl}#maker`);
  await write(page, 3, 'Apples');
  await expectLaidOut(page);
  expect((await print(page)).text).toMatch(/Apples[^]*How to play/);

  // Before the server has laid the page out, and when it refuses to, the board is still printed.
  const release = await hold(page, 'RenderBoard');
  await write(page, 3, 'Pears');
  await press(page, 'Generate');
  const early = await print(page);
  expect(early.pages).toBe(1);
  expect(early.text).toContain('Square 3. A note: Pears');
  expect(early.text).not.toMatch(/Apples|Make a board|Generate/);
  await press(page, 'Close');
  release();
  await expectLaidOut(page);
  expect((await print(page)).text).toMatch(/Pears[^]*How to play/);

  await drag(page, 16, 3);
  await press(page, 'Print');
  await press(page.getByRole('dialog'), 'Print');
  await expect(page.getByRole('dialog')).toContainText('go round in a circle');
  expect((await print(page)).text).toContain('Square 16. A snake down to 3');
});
