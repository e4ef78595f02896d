// What the host, the projector and a classmate see of a quiz that marks itself.

import { readFileSync } from 'node:fs';
import { button, expect, expectSquare, expectTurn, PHONE, press, test } from './fixtures.js';
import { quiz } from './quiz.js';

const QUESTIONS = [{ text: 'Which river flows through Cairo?', answers: ['Nile'] }];
const RACE = { rules: { freePlay: true } };

test('a projector shows the race, and no answer or verdict', async ({ server, device }) => {
  const game = await quiz(server, RACE, ['Ann', 'Bob', 'Cy'], QUESTIONS);
  const host = await device(`${game.host}&view=projector`);
  await game.play('Ann', 'Thames');
  await game.call('RollDice', { playerId: 'Cy' });
  await game.play('Bob', 'Nile');
  await expectSquare(host, 'Bob', 2);
  await expect(host.locator('.log')).toContainText('Ann rolls');
  await expect(host.locator('body')).not.toContainText(/Nile|Thames|Cairo|passes|fails/);
  for (const name of ['Right', 'Marks']) await expect(button(host, name)).toHaveCount(0);

  await press(host, 'Players');
  await press(host, 'Cy');
  await press(host, 'Right');
  await expectSquare(host, 'Cy', 2);

  await press(host, 'Big screen');
  await expect(button(host, 'Marks')).toBeVisible();
  await host.getByText('Are the dice fair?').click();
  const saving = host.waitForEvent('download');
  await press(host, 'Download the record');
  const record = readFileSync(await (await saving).path(), 'utf8');
  expect(record).toContain('challengeResolved');
  expect(record).not.toMatch(/Nile|Thames/);
});

test('a question that the deck does not answer still goes to the host', async ({
  server,
  device,
}) => {
  const board = { squares: 30, notes: [{ square: 2, text: 'Sing a song.', challenge: true }] };
  const game = await quiz(server, { ...RACE, board }, ['Ann', 'Bob'], QUESTIONS);
  const [host, ann] = [await device(game.host), await device(game.seat('Ann'), PHONE)];
  await press(ann, 'Roll');
  await expect(ann.getByText('Tell the host your answer')).toBeVisible();
  await expect(host.locator('.question')).toContainText('Sing a song.');
  await press(host, 'Right');
  await expectSquare(ann, 'Ann', 2);
});

test('homework has a date, a pause after a wrong answer, and marks at the finish', async ({
  server,
  device,
}) => {
  const endTime = new Date(Date.now() + 3 * 86_400_000).toISOString();
  const settings = {
    board: { squares: 4 },
    rules: { freePlay: true, playForPlaces: true },
    clock: { endTime, pauseAfterFailure: '600s' },
  };
  const game = await quiz(server, settings, ['Ann', 'Bob'], QUESTIONS);
  await game.play('Bob', 'Thames');
  const page = await device(game.seat('Bob'), PHONE);
  await expect(page.getByRole('button', { name: /^Wait 9:\d\d$/ })).toBeDisabled();
  await expect(page.getByRole('timer')).toContainText('Open until');

  for (let answers = 0; answers < 2; answers++) await game.play('Ann', 'Nile');
  const ann = await device(game.seat('Ann'), PHONE);
  await expectTurn(ann, 'You have finished');
  await expect(button(ann, 'Marks')).toBeVisible();
  await expectTurn(await device(game.host), '1 of 2 has finished');
});
