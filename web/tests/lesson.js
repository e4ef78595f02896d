// A whole lesson. It finds every control by its message, and so plays in any language.

import { readFileSync } from 'node:fs';
import { expect, expectAccessible, PHONE } from './fixtures.js';

/** No word that is shown is in Latin letters, so any that appears is the page's own. */
const QUESTIONS = {
  '7 × 8 = ?': { right: '56', typed: '५६', wrong: '54', why: '7 × 7 + 7' },
  'ما عاصمة مصر؟': { right: 'القاهرة', wrong: 'دمشق', why: 'تقع على النيل.' },
  'भारत की राजधानी क्या है?': { right: 'दिल्ली', typed: ' दिल्ली', wrong: 'मुंबई', why: 'यमुना।' },
};
const SHEET = [
  'Question,A,B,Answer,Explanation',
  ...Object.entries(QUESTIONS).map(([text, { right, typed, wrong, why }]) =>
    [text, typed ? ',' : [right, wrong], right, why].join(),
  ),
].join('\n');
const [STRONG, WEAK] = ['सीता', 'ليلى'];

/**
 * @param open Opens a link on a new device that speaks the language.
 * @param t Gives a message in that language.
 * @param look Is shown each screen, with a name for it.
 */
export async function playLesson(server, open, t, look = expectAccessible) {
  const button = (page, id) => page.getByRole('button', { name: t(id) });
  const teacher = await open(server.lanUrl);
  await teacher.locator('a[href="#lesson"]').click();
  await button(teacher, 'quiz-open-file').click();
  await look(teacher, 'file');
  const file = { name: '4-Б.csv', mimeType: 'text/csv', buffer: Buffer.from(SHEET) };
  await teacher.getByLabel(t('quiz-file')).setInputFiles(file);
  await expect(teacher.locator('.deck .right bdi')).toHaveText(
    Object.values(QUESTIONS).map(({ right }) => right),
  );
  await teacher.getByLabel(t('quiz-minutes')).fill('2');
  await look(teacher, 'setup');
  await button(teacher, 'quiz-invite').click();

  const link = teacher.getByRole('textbox', { name: t('seats-link') });
  await expect(link).toHaveValue(/join=/);
  async function join(name) {
    const page = await open(await link.inputValue(), PHONE);
    await page.getByLabel(t('seats-your-name')).fill(name);
    await button(page, 'seats-join').click();
    await expect(teacher.locator('.side').getByText(name).first()).toBeVisible();
    return page;
  }
  const [strong, weak] = [await join(STRONG), await join(WEAK)];
  await look(teacher, 'lobby');
  await button(teacher, 'seats-start').click();
  await button(teacher, 'game-projector').click();

  /** Rolls, and answers. Gives what the sheet says of the question. */
  async function play(page, isRight, name) {
    await button(page, 'turn-roll').click();
    const card = page.getByRole('region', { name: t('quiz-card') });
    const question = QUESTIONS[await card.locator('#question').textContent()];
    if (name) await look(page, `${name} question`);
    if (question.typed) {
      await card.getByRole('textbox').fill(isRight ? question.typed : question.wrong);
      await button(card, 'quiz-send').click();
    } else {
      await card.getByRole('button', { name: isRight ? question.right : question.wrong }).click();
    }
    await expect(card.getByRole('heading')).toHaveText(t(isRight ? 'quiz-right' : 'quiz-wrong'));
    await expect(card).toContainText(question.why);
    if (name) await look(page, `${name} verdict`);
    return question;
  }
  const missed = await play(weak, false, 'weak');
  await expect(weak.getByText(t('quiz-solution', { answer: missed.right }))).toBeVisible();

  let answered = 0;
  const readyToRoll = strong.locator('.rolls button[aria-disabled=false]');
  const finished = strong.locator('.rolls:empty');
  do {
    await play(strong, true, answered++ ? undefined : 'strong');
    await expect(readyToRoll.or(finished)).toBeAttached();
  } while (await readyToRoll.count());

  await look(teacher, 'projector');
  await expect(button(teacher, 'questions-marks')).toHaveCount(0);
  const projected = await teacher.locator('body').textContent();
  for (const { why } of Object.values(QUESTIONS)) expect(projected).not.toContain(why);
  expect(projected).not.toMatch(/القاهرة|دمشق|दिल्ली|मुंबई/);

  await button(teacher, 'game-projector').click();
  await button(teacher, 'host-end').click();
  await button(teacher, 'host-end-confirm').click();
  await button(teacher.locator('.ending'), 'questions-marks').click();
  const cells = (name) => teacher.getByRole('row', { name }).getByRole('cell');
  await expect(cells(STRONG)).toHaveText([`${answered}`, `${answered}`, /100/]);
  await expect(cells(WEAK)).toHaveText(['0', '1', /^\D*0\D*$/]);
  await look(teacher, 'marks by pupil');
  await button(teacher, 'quiz-by-question').click();
  await expect(teacher.locator('.marks .questions > li').first()).toContainText(missed.wrong);
  await look(teacher, 'marks by question');
  const downloading = teacher.waitForEvent('download');
  await button(teacher, 'quiz-download-answers').click();
  const csv = readFileSync(await (await downloading).path(), 'utf8');
  expect(csv).toMatch(new RegExp(`^\ufeff[^]*${WEAK}.*${missed.wrong}`));
  expect(csv.split(STRONG)).toHaveLength(answered + 1);

  await button(weak.locator('.ending'), 'questions-marks').click();
  const score = t('quiz-own-score', { name: WEAK, passed: 0, answered: 1 });
  await expect(weak.getByText(score)).toBeVisible();
  await look(weak, 'own marks');
}
