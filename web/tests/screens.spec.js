// The board and the class stay in view, on small phones and on projectors.

import { button, expect, expectAccessible, expectSquare, PHONE, press, test } from './fixtures.js';

const CLASS = Array.from({ length: 30 }, (_, index) => `Alexandra ${index + 1}`);
const QUESTION = { square: 3, text: 'Which river flows through Cairo?', challenge: true };
const PHONES = [
  { width: 320, height: 454 },
  { width: 375, height: 553 },
  { width: 667, height: 331 },
];
const PROJECTORS = [
  { width: 1024, height: 768 },
  { width: 1920, height: 1080 },
];

/** Whether nothing lies over the middle of this element, and it is on the screen. */
const isUncovered = (locator) =>
  locator.evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    const top = element.ownerDocument.elementFromPoint(x + width / 2, y + height / 2);
    return element.contains(top);
  });

/** Gives the size of the type, once every name is whole and on every projector's screen. */
async function expectWholeClass(page) {
  const names = page.locator('.name');
  await expect(names).toHaveCount(CLASS.length);
  const sizes = [];
  for (const size of PROJECTORS) {
    await page.setViewportSize(size);
    for (const name of [names.first(), names.last()]) {
      await expect(name).toBeInViewport({ ratio: 1 });
    }
    const isCut = (all) => all.some((name) => name.scrollWidth > name.clientWidth);
    expect(await names.evaluateAll(isCut)).toBe(false);
    sizes.push(await names.first().evaluate((e) => e.computedStyleMap().get('font-size').value));
  }
  expect(sizes[0]).toBeGreaterThanOrEqual(15);
  expect(sizes[1]).toBeGreaterThanOrEqual(24);
  return sizes[1];
}

test('on a small phone, the whole board and the button share the screen', async ({
  server,
  device,
}) => {
  const board = { squares: 100, notes: [QUESTION] };
  const settings = { board, dice: { script: [3] }, clock: { duration: '600s' } };
  const game = await server.game(settings, ['Ann', 'Bob']);
  const page = await device(game.seat('Ann'), PHONE);
  const piece = page.locator('.piece.marked .body rect');
  for (const size of PHONES) {
    await page.setViewportSize(size);
    await expect(button(page, 'Roll')).toBeInViewport({ ratio: 1 });
    await expect(page.locator('.sheet')).toBeInViewport({ ratio: 1 });
    await expect(button(page, 'Whole board')).toBeHidden();
    expect((await page.locator('.sheet').boundingBox()).width).toBeGreaterThan(240);
  }
  await press(page, 'Roll');
  for (const size of PHONES) {
    await page.setViewportSize(size);
    await expect(page.getByText(QUESTION.text, { exact: true })).toBeInViewport({ ratio: 1 });
    await expect(piece).toBeInViewport({ ratio: 1 });
    await expect.poll(() => isUncovered(page.locator('.viewport'))).toBe(true);
    await expect(page.getByRole('timer')).toBeInViewport();
  }
  await expectAccessible(page);
});

test('a projector shows the whole class, from the lobby to the podium', async ({
  server,
  device,
}) => {
  const rules = { freePlay: true, earnedRolls: true };
  const settings = { board: { squares: 100, notes: [QUESTION] }, dice: { script: [2, 3] } };
  const game = await server.game({ ...settings, rules, seats: 40 }, CLASS);
  const page = await device(await game.link('host'));
  await press(page, 'Big screen');
  await page.reload();
  await expectWholeClass(page);

  await press(page, 'Start the game');
  await press(page, 'A roll for everyone');
  await expect(page.locator('.hand').last()).toContainText('1 roll');
  expect(await expectWholeClass(page)).toBeGreaterThanOrEqual(28);
  for (const playerId of CLASS) await game.call('RollDice', { playerId });
  await expectSquare(page, CLASS[28], 2);
  await expect(page.getByText('14 more questions are waiting')).toBeVisible();
  await expectWholeClass(page);
  await expect(page.locator('.side > .join-sign')).toBeInViewport({ ratio: 1 });
  await expect(page.locator('.crowds text')).toHaveText(['+14', '+14']);
  await expectAccessible(page);

  await game.call('EndGame');
  await expect(page.locator('.podium')).toBeInViewport({ ratio: 1 });
  await expectWholeClass(page);
});
