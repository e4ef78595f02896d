// Nothing that was made in the board maker is lost.

import { basename } from 'node:path';
import { expect, expectAccessible, press, test } from './fixtures.js';
import {
  chooseFile,
  contents,
  drag,
  expectBoard,
  field,
  note,
  openBoard,
  resize,
  save,
  tile,
  write,
} from './maker.js';

const QUIZ = {
  squares: 30,
  columns: 5,
  jumps: [
    { fromSquare: 3, toSquare: 16 },
    { fromSquare: 17, toSquare: 5, untilTurn: 4 },
  ],
  specials: [{ square: 12, kind: 'SPECIAL_KIND_BOOSTER' }],
  notes: [
    { square: 3, text: 'Hop!' },
    { square: 28, text: '7 × 8?', challenge: true },
  ],
};
const QUIZ_IN_WORDS = [
  'Square 3. A ladder up to 16',
  'Square 3. A note: Hop!',
  'Square 12. Roll again',
  'Square 17. A snake down to 5, until turn 4',
  'Square 28. A question: 7 × 8?',
];

const boardNames = (page) => page.getByLabel('Go to').locator('option');

async function anotherTab(page) {
  const tab = await page.context().newPage();
  await tab.goto(page.url());
  return tab;
}

async function expectColumns(page, columns) {
  const top = (square) => tile(page, square).getAttribute('y');
  expect(await top(columns)).toBe(await top(1));
  expect(await top(columns + 1)).not.toBe(await top(1));
}

test('an unfinished board is saved, and opens with its warning', async ({ server, device }) => {
  const page = await device(`${server.lanUrl}#maker`);
  await drag(page, 8, 22);
  await drag(page, 22, 8);
  const file = await save(page, server.folder);

  const elsewhere = await device(`${server.lanUrl}#maker`);
  await press(elsewhere, 'Open a file');
  await chooseFile(elsewhere, file);
  await press(elsewhere, 'See the board');
  expect(await contents(elsewhere)).toEqual(await contents(page));
  await expect(elsewhere.locator('.report')).toContainText(
    'Square 8: The snakes and ladders from here go round in a circle. Move one of them.',
  );
});

test('what a smaller board has no room for comes back, even after a reload', async ({
  server,
  device,
}) => {
  const page = await device(`${server.lanUrl}#maker`);
  await openBoard(page, 'Quiz', QUIZ);
  await resize(page, 5);
  await expect(page.getByText(/^Set aside/)).toContainText(
    '1 snake, 1 ladder, 1 special square, and 1 note',
  );
  await write(page, 3, 'Skip!');
  await page.reload();
  await resize(page, 50);
  expect(await contents(page)).toEqual(QUIZ_IN_WORDS.with(1, 'Square 3. A note: Skip!'));
  await expect(page.getByText(/^Set aside/)).toBeHidden();
  await resize(page, 30);
  await expectColumns(page, 5);
});

test('Undo outlasts a reload', async ({ server, device }) => {
  const page = await device(`${server.lanUrl}#maker`);
  await openBoard(page, 'Quiz', QUIZ);
  await note(page).pressSequentially('Go');
  await press(page, 'Clear the board');
  await page.reload();
  await press(page, 'Undo');
  await expect(note(page)).toHaveValue('Go');
  await press(page, 'Undo');
  expect(await contents(page)).toEqual(QUIZ_IN_WORDS);
});

test('a file opened in one tab outlasts Play in another', async ({ server, device }) => {
  const first = await device(`${server.lanUrl}#maker`);
  await write(first, 2, 'Older');
  const second = await anotherTab(first);
  await openBoard(second, 'Fractions', QUIZ);
  await expect(boardNames(first)).toHaveText(['Fractions', 'Your own board']);
  await press(first, 'Play it');
  await expect(first.getByRole('radio', { name: 'Your own board' })).toBeChecked();
  await expect(first.getByRole('radio', { name: 'Fractions' })).toBeVisible();

  await second.reload();
  await expect(field(second, 'Name of this board')).toHaveValue('Fractions');
  expect(await contents(second)).toEqual(QUIZ_IN_WORDS);
  await second.getByLabel('Go to').selectOption('Your own board');
  expect(await contents(second)).toContain('Square 2. A note: Older');
});

test('two tabs on one board keep each other’s changes', async ({ server, device }) => {
  const first = await device(`${server.lanUrl}#maker`);
  await press(first, 'New board');
  const second = await anotherTab(first);
  await write(second, 2, 'Two');
  await expect.poll(() => contents(first)).toEqual(['Square 2. A note: Two']);
  await write(first, 1, 'One');
  await expect
    .poll(() => contents(second))
    .toEqual(['Square 1. A note: One', 'Square 2. A note: Two']);
});

test('boards are named, copied, saved under their names and deleted', async ({
  server,
  device,
}) => {
  const page = await device(`${server.lanUrl}#maker`);
  await field(page, 'Name of this board').fill('Class 3B');
  await press(page, 'Make a copy');
  await press(page, 'Clear the board');
  await expect(boardNames(page)).toHaveText(['Class 3B', 'Class 3B (2)']);
  expect(basename(await save(page, server.folder))).toBe('Class 3B (2).json');
  await expectAccessible(page);

  await press(page, 'Delete');
  await press(page.getByRole('dialog'), 'Delete');
  await page.reload();
  await expect(boardNames(page)).toHaveText(['Class 3B']);
  await expectBoard(page, '30 squares, with 3 snakes and 3 ladders');
});

test('a browser that is full says that it cannot keep the board', async ({ server, device }) => {
  const page = await device(`${server.lanUrl}#maker`);
  await page.evaluate(() => {
    for (let size = 1 << 22; size > 0; size >>= 1) {
      try {
        localStorage.setItem(`filler ${size}`, 'x'.repeat(size));
      } catch {
        // A smaller piece may still fit.
      }
    }
  });
  await write(page, 2, 'Two');
  await expect(page.getByText('This browser cannot keep your board. Press Save')).toBeVisible();
  expect(await contents(page)).toContain('Square 2. A note: Two');
});

test('the one board of the first storage format opens whole', async ({ server, device }) => {
  const page = await device(`${server.lanUrl}icon.svg`);
  const choices = { where: 'here', board: 'own', finish: 'FINISH_EXACT', dice: '1' };
  const keep = (key, value) =>
    page.evaluate(
      (entry) => localStorage.setItem(...entry),
      [`snakeladder:${key}`, JSON.stringify(value)],
    );
  await keep('board', { ...QUIZ, squares: 50, columns: undefined });
  await keep('setup', { choices });
  await page.goto(server.lanUrl);
  await expect(page.getByLabel('Your own')).toBeChecked();
  await page.getByRole('link', { name: 'Make your own board' }).click();
  await expectBoard(page, '50 squares, with 1 snake and 1 ladder');
  expect(await contents(page)).toEqual(QUIZ_IN_WORDS);
  await expectColumns(page, 8);

  // A tab that has been open since before the upgrade still writes in that format.
  await keep('board', { squares: 12 });
  await page.reload();
  await page.reload();
  await expect(boardNames(page)).toHaveCount(2);
  expect(await contents(page)).toEqual(QUIZ_IN_WORDS);
});
