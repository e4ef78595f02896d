// The other tests run in Chromium. These play a game in the engines of Firefox and Safari.

import { expect, test as base } from './fixtures.js';
import { launchFirefox, launchWebKit } from './webdriver.js';

const test = base.extend({
  /** Aborted when the test ends, however it does. */
  // eslint-disable-next-line no-empty-pattern
  signal: async ({}, use) => {
    const ending = new AbortController();
    await use(ending.signal);
    ending.abort();
  },
});

const SETTINGS = {
  board: { squares: 9, jumps: [{ fromSquare: 2, toSquare: 8 }] },
  dice: { script: [2, 1, 1] },
  seats: 2,
  manualStart: true,
};

const field = (label) => `//label[starts-with(span, '${label}')]/input`;
/** A button that is settling, or that waits for another's turn, takes no press. */
const button = (label) =>
  `//button[. = '${label}'][not(@aria-disabled = 'true' or ancestor-or-self::*[@data-settling or @hidden])]`;

for (const [name, launch] of Object.entries({ Firefox: launchFirefox, WebKit: launchWebKit })) {
  test(`${name} joins by a code, wins, follows to the next game, and hosts one`, async ({
    server,
    signal,
  }, testInfo) => {
    const game = await server.game(SETTINGS, []);
    const { joinCode } = await game.call('IssueGameToken', {
      access: 'ACCESS_JOIN',
      withCode: true,
    });
    const browser = await launch(signal, testInfo.outputPath('profile'));
    const expectText = (text) =>
      expect.poll(() => browser.evaluate('document.body.innerText')).toContain(text);
    await browser.open(server.url);
    await browser.type(field('Have a code'), joinCode);
    await browser.click(button('Join'));
    await browser.type(field('What is your name?'), 'Ann');
    await browser.click(button('Join'));
    await expectText('You’re in, Ann!');
    await game.call('JoinGame', { player: { playerId: 'Bob' }, requestId: 'x'.repeat(32) });
    await game.call('StartGame');
    await browser.click(button('Roll'));
    await expectText('Bob’s turn');
    await game.call('RollDice', { playerId: 'Bob' });
    await browser.click(button('Roll'));
    await expectText('Ann wins!');
    await game.call('PlayAgain');
    await expectText('You’re in, Ann!');

    await browser.click(`//a[@class = 'brand']`);
    await browser.click(button('Play'));
    await browser.click(button('Roll'));
    await expectText('Player 1 rolls');
    const selectable = `getComputedStyle(document.querySelector('button')).webkitUserSelect`;
    expect(await browser.evaluate(selectable)).toBe('none');
  });
}
