// What the tests of the quiz do on its pages.

import { randomBytes } from 'node:crypto';
import { expect, press } from './fixtures.js';

export const card = (page) => page.getByRole('region', { name: 'Your question' });

export async function answer(page, text) {
  await card(page).getByRole('textbox').fill(text);
  await press(card(page), 'Answer');
}

export async function pasteDeck(page, text) {
  await press(page, 'Paste');
  await page.getByLabel('paste them here').fill(text);
  await press(page, 'Read the questions');
  await expect(page.getByRole('dialog')).toHaveCount(0);
}

/** Starts a game with a deck and no jumps, in which every throw is a 2. Ids are also names. */
export async function quiz(server, settings, names, questions) {
  const { game, seatTokens, hostToken } = await server.call('CreateGame', {
    settings: { board: { squares: 30 }, dice: { script: [2] }, seats: names.length, ...settings },
    players: names.map((playerId) => ({ playerId })),
    deck: { questions },
    requestId: randomBytes(16).toString('hex'),
  });
  const call = (method, fields) => server.call(method, { gameId: game.uid, ...fields }, hostToken);
  const link = (fields) => `${server.lanUrl}#${new URLSearchParams({ game: game.uid, ...fields })}`;
  return {
    call,
    host: link({ host: hostToken }),
    seat: (player) => link({ seat: seatTokens[player], player }),
    answers: async () => ((await call('GetMarks')).marks ?? []).map((mark) => mark.answer),
    async play(playerId, answer) {
      const { rollNumber } = (await call('RollDice', { playerId })).question;
      await call('AnswerQuestion', { playerId, rollNumber, answer });
    },
  };
}
