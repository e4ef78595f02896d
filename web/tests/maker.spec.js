import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { button, expect, expectAccessible, expectSquare, PHONE, press, test } from './fixtures.js';
import {
  chooseFile,
  chooseText,
  contents,
  drag,
  expectBoard,
  field,
  note,
  openBoard,
  resize,
  save,
  tap,
  tile,
  write,
} from './maker.js';
import { BINARY } from './server.js';

test('a board is made by hand, kept, saved and played', async ({ server, device }) => {
  const page = await device(server.lanUrl);
  await page.getByRole('link', { name: 'Make your own board' }).click();
  await press(page, 'Clear the board');
  await drag(page, 8, 22);
  await tap(page, 27);
  await press(page, 'Pick its end');
  await tap(page, 10);
  await tap(page, 12);
  await page.getByLabel('Is it special?').selectOption('Roll again');
  for (let square = 1; square <= 6; square++) {
    await write(page, square, 'Spell “ladder”.');
    await page.getByLabel('It is a question').check();
  }
  await drag(page, 15, 29);
  await press(page, 'Undo');
  await page.reload();
  await expect(page.getByText(/With 4 players it takes about \d+ minutes/)).toBeVisible();
  await expect(page.getByText('30 squares, with 1 snake and 1 ladder.')).toBeVisible();
  await expectAccessible(page);

  const file = await save(page, server.folder);
  const saved = `${execFileSync(BINARY, ['board', 'convert', file])}`.replace(/\s/g, '');
  for (const part of [/:8,"to_?square":22/i, /:27,"to_?square":10/i, /:12,"kind":"\w+BOOSTER/]) {
    expect(saved).toMatch(part);
  }

  await press(page, 'Play it');
  await expect(page.getByRole('radio', { name: 'Your own' })).toBeChecked();
  await press(page, 'Play');
  await press(page, 'Roll');
  await expect(page.locator('.question p')).toHaveText('Spell “ladder”.');
  await expectSquare(page, 'Robo', 0);
});

test('a sheet is read, and a bad one is refused with its cause', async ({ server, device }) => {
  const page = await device(`${server.lanUrl}#maker`, PHONE);
  await press(page, 'Open a file');
  await chooseText(page, 'bad.csv', 'Square,To\n3,16\n17,banana\n');
  await expect(page.getByRole('dialog')).toContainText(/Row 3.*banana/);
  await expectAccessible(page);

  const sheet = 'Square;To;Question\r\n3;16;Où est le café, s’il vous plaît ?\r\n17;5;\r\n';
  await chooseText(page, 'class.csv', Buffer.from(`\ufeff${sheet}`, 'utf16le'));
  await expect(page.getByRole('dialog')).toContainText('100 squares, with 1 snake and 1 ladder');
  await press(page, 'See the board');
  await page.getByLabel('Square', { exact: true }).fill('3');
  await expect(note(page)).toHaveValue('Où est le café, s’il vous plaît ?');
  await expect(page.getByLabel('Snake or ladder to')).toHaveValue('16');
  await expectAccessible(page);
});

test('a file that was mended on disk is asked for again', async ({ server, device }) => {
  const page = await device(`${server.lanUrl}#maker`);
  const [dialog, path] = [page.getByRole('dialog'), `${server.folder}/class.csv`];
  writeFileSync(path, 'Square,To\n3,16\n17,banana\n');
  await press(page, 'Open a file');
  await chooseFile(page, path);
  await expect(dialog).toContainText('banana');

  writeFileSync(path, 'Square,To\n3,16\n17,5\n');
  await dialog.getByText('If it is not read as you meant').click();
  await press(page, 'Read it again');
  await expect(dialog).toContainText('That file has changed or moved since you chose it.');
  await chooseFile(page, path);
  await expectBoard(page, '100 squares, with 1 snake and 1 ladder');

  await dialog.getByLabel('Number of squares').fill('20');
  await press(page, 'Read it again');
  await expectBoard(page, '20 squares, with 1 snake and 1 ladder');
  await expect(page.getByLabel('Go to').locator('option')).toHaveText(['class']);
});

test('an impossible board says why, and cannot be played', async ({ server, device }) => {
  const page = await device(`${server.lanUrl}#maker`);
  const report = page.locator('.report');
  await press(page, 'Clear the board');
  for (let square = 23; square <= 28; square++) await drag(page, square, square - 12);
  const wall = 'Nobody can get past the snakes on 23 to 28. Move one of them.';
  await expect(report).toContainText(`This board cannot be played yet.${wall}`);
  await press(page, 'Play it');
  await expect(page.getByRole('alert')).toHaveText(wall);
  await press(page, 'Undo');
  await expect(report).toContainText('it takes about');

  for (const square of [23, 30]) {
    await tap(page, square);
    await page.getByLabel('Is it special?').selectOption('Roll again');
  }
  await drag(page, 30, 2);
  await write(page, 4, 'न'.repeat(520));
  await page.getByLabel('It is a question').check();
  await expect(report.locator('p')).toHaveText([
    'Square 30: Nothing can lead on from the last square. Empty “Snake or ladder to”.',
    'Square 23: A snake or a ladder cannot start on a special square. Empty “Snake or ladder to”, or set “Is it special?” to No.',
    'Square 30: The last square cannot be special. Set “Is it special?” to No.',
    'Square 4: This question is too long. Shorten it by 20 characters.',
  ]);
  await expectAccessible(page);
});

test('a trap, and notes that are too long in all, are explained', async ({ server, device }) => {
  const page = await device(`${server.lanUrl}#maker`);
  const snakes = [23, 24, 25, 26, 27, 28].map((square) => [square, 10]);
  await openBoard(page, 'Trap', { squares: 30, jumps: [[2, 29], ...snakes] });
  await expect(page.locator('.report p')).toHaveText(
    'Whoever comes to 22 can never get past the snakes on 23 to 28. Move one of them.',
  );

  const notes = Array.from({ length: 201 }, (_, at) => ({ square: at + 1, text: 'é'.repeat(500) }));
  await openBoard(page, 'Wordy', { squares: 210, notes });
  await expect(page.locator('.report p')).toHaveText(
    'The notes are too long in all. Shorten them by 500 characters.',
  );
});

test('on a phone, a jump that was typed is kept at the next tap', async ({ server, device }) => {
  const page = await device(`${server.lanUrl}#maker`, PHONE);
  await press(page, 'Clear the board');
  const typeEnd = (end) => page.getByLabel('Snake or ladder to').pressSequentially(end);
  await tile(page, 4).tap({ force: true });
  await typeEnd('15');
  await tile(page, 9).tap({ force: true });
  await expect(field(page, 'Square')).toHaveValue('9');
  await typeEnd('55');
  await tile(page, 20).tap({ force: true });
  await expect(page.getByRole('alert')).toContainText('Square 9 cannot lead to 55.');
  await typeEnd('2');
  // As in Safari, this button is pressed without taking the focus.
  await button(page, 'Print').dispatchEvent('click');
  await expectBoard(page, '30 squares, with 1 snake and 1 ladder');
  await press(page, 'Close');
  await tile(page, 21).tap({ force: true });
  await typeEnd('28');
  await page.reload();
  await expectBoard(page, '30 squares, with 1 snake and 2 ladders');
  expect(await contents(page)).toEqual([
    'Square 4. A ladder up to 15',
    'Square 20. A snake down to 2',
    'Square 21. A ladder up to 28',
  ]);
});

test('a square that the board lacks is refused, and changes no other', async ({
  server,
  device,
}) => {
  const page = await device(`${server.lanUrl}#maker`);
  await write(page, 5, 'Five');
  const before = await contents(page);
  await field(page, 'Square').clear();
  await field(page, 'Square').pressSequentially('55');
  await expect(page.getByText('There is no square 55. Type a square from 1 to 30.')).toBeVisible();
  await note(page).click({ force: true });
  await page.keyboard.type('Fifty-five');
  await expect(page.locator('.square-form :enabled:not(option)')).toHaveCount(1);
  expect(await contents(page)).toEqual(before);
  await tap(page, 5);
  await expect(note(page)).toBeEnabled();
  await expect(note(page)).toHaveValue('Five');
});

test('a board has the same rows here as on the server', async ({ server, device }) => {
  const page = await device(`${server.lanUrl}#maker`);
  for (const squares of [8, 26, 47, 50, 60]) {
    await resize(page, squares);
    const { game } = await server.call('CreateGame', { settings: { board: { squares } } });
    const viewBox = new RegExp(`^-14 -14 ${game.settings.board.columns}28 `);
    await expect(page.locator('.sheet > .picture')).toHaveAttribute('viewBox', viewBox);
  }
});
