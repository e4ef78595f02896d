import { button, expect, expectAccessible, PHONE, press, test } from './fixtures.js';
import { hold } from './maker.js';
import { answer, card, quiz } from './quiz.js';

const RACE = { rules: { freePlay: true } };
const RIVER = {
  text: 'Which river is the <b>longest</b>?',
  choices: ['Nile', 'Rhine', 'Thames'],
  answers: ['Nile'],
  explanation: 'It is over 6,000 km long.',
};
const COLOUR = { text: 'Red and blue make?', answers: ['purple', 'violet'] };

test('a question and its verdict outlast a reload, with the pause', async ({ server, device }) => {
  const clock = { pauseAfterFailure: '600s' };
  const game = await quiz(server, { ...RACE, clock }, ['Ann'], [RIVER]);
  const page = await device(game.seat('Ann'), PHONE);
  await press(page, 'Roll');
  await expect(card(page).getByRole('heading')).toHaveText(RIVER.text);
  const choices = await card(page).getByRole('button').allTextContents();
  await page.reload();
  await expect(card(page).getByRole('button')).toHaveText(choices);
  await press(page, 'Rhine');
  const verdict = /Not this time.*You said: Rhine.*The answer: \W?Nile.*6,000 km/;
  await expect(card(page).getByRole('status')).toHaveText(verdict);
  await page.reload();
  await expect(card(page).getByRole('status')).toHaveText(verdict);
  await expect(page.locator('.rolls button')).toBeDisabled();
  expect(await game.answers()).toEqual(['Rhine']);
});

test('only the first tap answers, even if its reply is lost', async ({ server, device }) => {
  const game = await quiz(server, RACE, ['Ann'], [RIVER]);
  const page = await device(game.seat('Ann'), PHONE);
  await press(page, 'Roll');
  const lost = Promise.withResolvers();
  const loseReply = async (route) => {
    await route.fetch({ url: route.request().url().replace(server.lanUrl, server.url) });
    lost.resolve(route.abort());
  };
  await page.route('**/AnswerQuestion', loseReply, { times: 1 });
  await button(page, 'Nile').dblclick();
  await lost.promise;
  await expect(card(page)).toContainText('Right!');

  await press(page, 'Roll');
  await expect(button(page, 'Thames')).toBeEnabled();
  await page.context().setOffline(true);
  await press(page, 'Thames');
  await button(page, 'Nile').dispatchEvent('click');
  await expect(card(page)).toContainText('Sending your answer…');
  await page.context().setOffline(false);
  await expect(card(page)).toContainText('You said: Thames');
  expect(await game.answers()).toEqual(['Nile', 'Thames']);
});

test('a keyboard is enough, and the key that rolls does not answer', async ({ server, device }) => {
  const questions = [
    { ...RIVER, square: 2, choices: ['Nile', 'Rhine'], answers: ['Nile', 'Rhine'] },
    { ...COLOUR, square: 4 },
  ];
  const game = await quiz(server, RACE, ['Ann'], questions);
  const page = await device(game.seat('Ann'));
  await button(page, 'Roll').press('Enter');
  await expect(card(page).getByRole('heading')).toBeFocused();
  const last = await card(page).getByRole('button').last().textContent();
  for (const key of ['Enter', 'ArrowUp', 'Enter']) await page.keyboard.press(key);
  await expect(page.locator('.rolls [aria-disabled=false]:not([data-settling])')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(card(page).getByRole('textbox')).toBeFocused();
  await expect(card(page).getByRole('textbox')).toHaveAccessibleDescription(COLOUR.text);
  await page.keyboard.type('\n Violet\n');
  await expect(card(page).getByRole('status')).toContainText('Right!');
  expect(await game.answers()).toEqual([last, 'Violet']);
});

test('with turns, the others see the question and never its answer', async ({ server, device }) => {
  const game = await quiz(server, {}, ['Ann', 'Bob'], [COLOUR]);
  const [ann, bob] = [await device(game.seat('Ann')), await device(game.seat('Bob'))];
  await press(ann, 'Roll');
  await expect(bob.getByText(COLOUR.text)).toBeVisible();
  await answer(ann, 'green');
  await expect(card(ann)).toContainText(/purple\W* or \W*violet/);
  await expect(button(bob, 'Roll')).toBeEnabled();
  await expect(bob.locator('body')).not.toContainText(/green|purple|violet/);

  // The host's verdict comes first, so Bob's answer is too late, and he is told.
  await press(bob, 'Roll');
  const release = await hold(bob, 'AnswerQuestion');
  await answer(bob, 'purple');
  await game.call('ResolveChallenge', { playerId: 'Bob', passed: false });
  release();
  await expect(bob.getByRole('alert')).toContainText('decided already');
  await expect(card(bob)).toBeHidden();
});

test('the host follows the marks, and accepts an answer', async ({ server, device }) => {
  const game = await quiz(server, RACE, ['Ann', 'Bob', 'Cy'], [COLOUR]);
  await game.play('Ann', 'mauve');
  await game.play('Bob', 'Mauve');
  const page = await device(game.host, PHONE);
  await press(page, 'Marks');
  await game.play('Cy', 'purple');
  await expect(page.getByRole('row', { name: 'Cy 1 1 100%' })).toBeVisible();
  await press(page, 'By question');
  const question = page.locator('.marks .questions > li');
  await expect(question).toContainText(/1 of 3 right.*“mauve”, 2 times/);
  await button(page, 'Accept “mauve”').dblclick();
  await expect(question).toContainText('3 of 3 right');
  await expectAccessible(page);
  await press(page, 'By pupil');
  await expect(page.getByRole('row', { name: 'Bob 1 1 100%' })).toBeVisible();
  await press(page, 'By question');
  await press(page, 'Accept “mauve”');
  await expect(question).toContainText('1 of 3 right');
});

test('the host can delete a quiz once it has ended, and only then', async ({ server, device }) => {
  const game = await quiz(server, {}, ['Ann', 'Bob'], [{ text: '7 × 8?', answers: ['56'] }]);
  await game.play('Ann', '56');
  const host = await device(game.host, PHONE);
  await press(host, 'Marks');
  await expect(host.getByRole('row', { name: 'Ann 1 1 100%' })).toBeVisible();
  await expect(button(host, 'Delete the game and its marks')).toHaveCount(0);

  await game.call('EndGame');
  await host.goto(server.lanUrl);
  await host.getByRole('link', { name: /Ann and Bob/ }).click();
  await press(host, 'Marks');
  await press(host, 'Delete the game and its marks');
  await expectAccessible(host);
  expect(await game.answers()).toEqual(['56']);
  await press(host, 'Delete');
  await expect(host.getByRole('link', { name: /Run a quiz/ })).toBeVisible();
  await expect(host.getByText('Marks from finished quizzes')).toHaveCount(0);
  await expect(game.answers()).rejects.toThrow(/BAD_CREDENTIALS/);
});
