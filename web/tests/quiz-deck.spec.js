import { expect, expectAccessible, PHONE, press, test } from './fixtures.js';
import { translator } from './languages.js';
import { chooseFile, chooseText, field, hold, note, print, save, write } from './maker.js';
import { answer, card, pasteDeck } from './quiz.js';

const questions = (page) => page.locator('.deck .questions > li');

const storedDeck = (page) =>
  page.evaluate(() => {
    const id = new URLSearchParams(location.hash.slice(1)).get('lesson');
    return JSON.parse(localStorage.getItem(`snakeladder:deck:${id}`)).deck;
  });

test('questions are typed, changed, kept, and saved as a sheet that reads back', async ({
  server,
  device,
}) => {
  const page = await device(`${server.lanUrl}#lesson`, PHONE);
  const dialog = page.getByRole('dialog');
  await press(page, 'Type them');
  await field(dialog, 'Question').fill('=1+1, in "words"\nor figures?');
  await press(page, 'Add another');
  await expect(dialog).toContainText('Write the right answer.');
  await dialog.getByLabel('The answer').fill('two\n2');
  await press(page, 'Add another');

  await expect(dialog).toHaveAccessibleName('Question 2');
  await field(dialog, 'Question').fill('Which is odd?');
  await dialog.getByLabel('Multiple choice').check();
  for (const [index, text] of ['2', '1', '-4'].entries()) {
    await field(dialog, `Choice ${index + 1}`).fill(text);
  }
  await press(page, 'Done');
  await expect(dialog).toContainText('Tick the choice that is right.');
  await expectAccessible(page);
  await field(dialog, 'Choice 2 is right').check();
  await press(page, 'Done');
  await page.getByLabel('Keep the choices in this order').check();

  await page.reload();
  await press(page, 'Change question 1');
  await dialog.getByLabel('An explanation').fill('Count.');
  await press(page, 'Done');
  const deck = {
    questions: [
      { text: '=1+1, in "words"\nor figures?', answers: ['two', '2'], explanation: 'Count.' },
      { text: 'Which is odd?', choices: ['2', '1', '-4'], answers: ['1'] },
    ],
    keepChoiceOrder: true,
  };
  expect(await storedDeck(page)).toEqual(deck);
  await expectAccessible(page);

  const file = await save(page, server.folder, 'Save as a sheet');
  await press(page, 'Change question 1');
  await press(page, 'Remove the question');
  await expect(questions(page)).toHaveCount(1);
  await press(page, 'Open a file');
  await page.getByLabel('CSV or text file').setInputFiles(file);
  await expect(page.getByLabel('Name of this quiz')).toHaveValue('My questions (2)');
  expect(await storedDeck(page)).toEqual(deck);
});

test('rows that cannot be read are refused, and lose nothing', async ({ server, device }) => {
  const page = await device(`${server.lanUrl}#lesson`);
  await pasteDeck(page, 'Question\tAnswer\ndog\tchien\ncat\tchat');
  const bad = 'Question\tA\tB\tCorrect\nUp?\tYes\tNo\tA\nDown?\tYes\tNo\tbanana';
  await press(page, 'Paste');
  await page.getByLabel('paste them here').fill(bad);
  await press(page, 'Read the questions');
  await expect(page.getByRole('dialog')).toContainText(/Row 3.*banana/);
  await expect(page.getByLabel('paste them here')).toHaveValue(bad);
  await expect(questions(page)).toHaveText([/dog.*chien/, /cat.*chat/]);
});

test("a question that the server refuses is named in the page's language", async ({
  server,
  device,
}) => {
  const [page, t] = [await device(`${server.lanUrl}#lesson`, { locale: 'fr' }), translator('fr')];
  const button = (id) => page.getByRole('button', { name: t(id) });
  await button('quiz-type').click();
  await page.getByRole('textbox', { name: t('quiz-question') }).fill('Un chien ?');
  await page.getByLabel(t('quiz-answers')).fill('a'.repeat(320));
  await button('quiz-done').click();
  await page.getByLabel(t('quiz-minutes')).fill('2');
  await button('quiz-invite').click();
  await expect(page.locator('.plan .warning')).toHaveText(/^Question 1\s:.* 20 caractères/);
});

test('leaving while the board is being made is no error', async ({ server, device }) => {
  const page = await device(`${server.lanUrl}#lesson`);
  await pasteDeck(page, 'Question\tAnswer\ndog\tchien');
  await hold(page, 'GenerateBoard');
  await press(page, 'Invite the class');
  await expect(page.getByRole('progressbar')).toBeVisible();
  const cancelled = page.waitForEvent('requestfailed');
  await page.evaluate("dispatchEvent(new Event('pagehide'))");
  await cancelled;
  await expect(page.locator('.plan')).not.toHaveAttribute('aria-busy');
  await expect(page.locator('.plan .warning')).toHaveCount(0);
});

test('a paper game has a board, cards, and a key on its own sheet', async ({ server, device }) => {
  const page = await device(`${server.lanUrl}#lesson`);
  await pasteDeck(page, 'Question\tAnswer\nThe largest planet?\tJupiter');
  await page.evaluate('window.print = () => {}; 0');
  await press(page, 'Print a paper game');
  await press(page.getByRole('dialog'), 'Print');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  const sheets = (await print(page)).text.split('\f').filter(Boolean);
  expect(sheets.map((sheet) => sheet.includes('Jupiter'))).toEqual([false, false, true]);
  expect(sheets[1]).toContain('The largest planet?');
  expect(sheets.join()).not.toContain('Run a quiz');
});

test('a board keeps its answers, in a saved file too, and marks itself', async ({
  server,
  device,
}) => {
  const maker = await device(`${server.lanUrl}#maker`);
  const rows = [1, 2, 3, 4, 5, 6].map((square) => `${square},Dog in French?,chien`);
  await press(maker, 'Open a file');
  await chooseText(maker, 'French.csv', ['Square,Question,Answer', ...rows].join('\n'));
  await expect(field(maker, 'Name of this board')).toHaveValue('French');
  await maker.keyboard.press('Escape');
  const key = maker.locator('.square-form .answer-key');
  await expect(key).toContainText('chien');

  // A new question does not inherit the old one's answer, but Undo brings that back.
  await press(maker, 'Clear the square');
  await maker.getByLabel('It is a question').check();
  await expect(key).toHaveCount(0);
  await press(maker, 'Undo');
  await press(maker, 'Undo');
  await expect(key).toContainText('chien');
  await write(maker, 9, 'Cat in French?');
  await maker.getByLabel('It is a question').check();
  await press(maker, 'Set the answer');
  await maker.getByRole('dialog').getByLabel('The answer').fill('chat');
  await press(maker, 'Done');
  const file = await save(maker, server.folder);

  const page = await device(`${server.lanUrl}#maker`);
  await press(page, 'Open a file');
  await chooseFile(page, file);
  await expect(field(page, 'Name of this board')).toHaveValue('French');
  await field(page, 'Square').fill('9');
  await expect(note(page)).toHaveValue('Cat in French?');
  await expect(page.locator('.square-form .answer-key')).toContainText('chat');
  await press(page, 'Play it');
  await press(page, 'Play');
  await press(page, 'Roll');
  await answer(page, 'Chien');
  await expect(card(page)).toContainText('Right!');
});
