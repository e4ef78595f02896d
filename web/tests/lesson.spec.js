import { expect, expectTurn, PHONE, press, test } from './fixtures.js';
import { translator } from './languages.js';
import { playLesson } from './lesson.js';
import { answer, card, pasteDeck } from './quiz.js';

for (const locale of ['ar', 'hi']) {
  test(`a lesson runs from a sheet to its marks, in ${locale}`, async ({ server, device }) => {
    const open = (url, options) => device(url, { ...options, locale });
    await playLesson(server, open, translator(locale));
  });
}

/** The request that creates the game, once this button has been pressed. */
async function created(page, label) {
  const sending = page.waitForRequest('**/CreateGame');
  await press(page, label);
  return (await sending).postDataJSON();
}

test('times tables are played on one device, with no file', async ({ server, device }) => {
  const page = await device(`${server.lanUrl}#lesson`);
  await press(page, 'Times tables');
  await press(page, 'Use these tables');
  await expect(page.getByRole('heading', { name: '90 questions' })).toBeVisible();
  await page.getByLabel('On this device').check();
  await press(page, 'Play');
  await expect(page.getByText('Write at least one name.')).toBeVisible();
  await page.getByLabel('The names of the players').fill('Owls\nowls');
  await press(page, 'Play');
  await expect(page.getByText('Two players have the same name.')).toBeVisible();
  await page.getByLabel('The names of the players').fill('Owls\n\nFoxes');
  const { settings } = await created(page, 'Play');
  expect(settings.clock).toEqual({ duration: '600s' });

  const askedFor = new Set();
  for (const offBy of [0, 1]) {
    await page.getByRole('button', { name: /^Roll for/ }).click();
    const [a, b] = (await page.locator('#question').textContent()).match(/\d+/g);
    askedFor.add(await card(page).locator('small').textContent());
    await answer(page, `${a * b + offBy}`);
    await expect(card(page)).toContainText(offBy ? 'Not this time' : 'Right!');
  }
  expect([...askedFor].sort()).toEqual(['A question for Foxes', 'A question for Owls']);
});

test('homework needs no host, and a true-or-false guess costs more', async ({ server, device }) => {
  const teacher = await device(`${server.lanUrl}#lesson`, { timezoneId: 'Asia/Kolkata' });
  await pasteDeck(teacher, 'Question\tA\tB\tCorrect\nIs ice cold?\tYes\tNo\tA');
  await teacher.getByLabel('Homework').check();
  const day = new Date(Date.now() + 3 * 86_400_000).toISOString().slice(0, 10);
  await teacher.getByLabel('Open until').fill(`${day}T18:00`);
  const { settings } = await created(teacher, 'Set the homework');
  expect(settings.clock).toEqual({ endTime: `${day}T12:30:00.000Z`, pauseAfterFailure: '20s' });
  const link = teacher.getByRole('textbox', { name: 'Link' });
  await expect(link).toHaveValue(/join=/);
  const [invitation, address] = [await link.inputValue(), teacher.url()];
  await teacher.goto('about:blank');

  const pupil = await device(invitation, PHONE);
  await pupil.getByLabel('What is your name?').fill('Ann');
  await press(pupil, 'Join');
  await expectTurn(pupil, 'Go, Ann!');
  await press(pupil, 'Roll');
  await press(pupil, 'Yes');
  await expect(card(pupil)).toContainText('Right!');

  await teacher.goto(address.replace(/&invite.*/, ''));
  await press(teacher, 'Marks');
  await expect(teacher.getByRole('row', { name: 'Ann 1 1 100%' })).toBeVisible();
});
