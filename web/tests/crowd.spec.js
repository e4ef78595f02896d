// Several devices press things at random, twice and offline too. Then each screen must be true.

import { expect, PHONE, test } from './fixtures.js';
import { picker } from './picker.js';

const STEPS = 50;
const NAMES = ['Ann', 'Bob', 'Cy', 'Di'];
const BOARD = {
  squares: 100,
  jumps: [
    { fromSquare: 4, toSquare: 14 },
    { fromSquare: 17, toSquare: 7 },
  ],
  notes: [2, 4, 5, 9, 12, 17, 20].map((square) => ({ square, text: 'Why?', challenge: true })),
};
const GAMES = {
  'with turns': { allowUndo: true, capture: true },
  'in a race': { freePlay: true, earnedRolls: true },
};
const CONTROLS = ':is(.rolls, .question, .host, .players, dialog) button';
const LEFT_ALONE = /End now|Remove|another device/;

/** Clicks up to three times wherever a control is now, and is sometimes too hasty for it. */
async function pressAtRandom(page, pick) {
  const [choice, times] = [pick(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11), pick(1, 1, 2, 3)];
  if (pick(true, true, false)) await expect(page.locator('[data-settling]')).toHaveCount(0);
  const controls = page
    .locator((await page.locator('dialog').count()) ? 'dialog button' : CONTROLS)
    .filter({ visible: true, hasNotText: LEFT_ALONE });
  const spot = await controls.evaluateAll((all, choice) => {
    // The list's rows would otherwise crowd out the buttons that play.
    const pool = choice > 0 ? all.filter((control) => !control.matches('.player')) : all;
    const control = pool.at(choice ? choice % pool.length : -1);
    control?.scrollIntoView({ block: 'nearest' });
    return control?.getBoundingClientRect().toJSON();
  }, choice);
  if (!spot) return;
  await page.mouse.click(spot.x + spot.width / 2, spot.y + spot.height / 2, { clickCount: times });
}

/** What a screen says of the game. */
const screenOf = (page) =>
  page.locator('.players li').evaluateAll((rows) =>
    rows
      .map((row) => ({
        name: row.querySelector('.name').textContent,
        square: Number(row.querySelector('.square').dataset.figure),
        rolls: Number(row.querySelector('.hand')?.dataset.figure ?? 0),
        isChallenged: row.textContent.includes('has a question'),
        isCurrent: row.hasAttribute('aria-current'),
      }))
      .sort((a, b) => a.name.localeCompare(b.name)),
  );

const truthOf = ({ players, currentPlayerId }) =>
  players
    .filter(({ left }) => !left)
    .map(({ player, rankingSquare = 0, rollsInHand = 0, challenged = false }) => ({
      name: player.playerId,
      square: rankingSquare,
      rolls: rollsInHand,
      isChallenged: challenged,
      isCurrent: player.playerId === currentPlayerId,
    }));

for (const [mode, rules] of Object.entries(GAMES)) {
  test(`${mode}, every screen ends equal to the server`, async ({ server, device }) => {
    const pick = picker(mode);
    const game = await server.game({ board: BOARD, dice: { seed: mode }, rules }, NAMES);
    const pages = [
      await device(await game.link('host')),
      await device(game.seat('Ann'), PHONE),
      await device(game.seat('Bob'), { ...PHONE, reducedMotion: 'no-preference' }),
      await device(`${await game.link('host')}&view=projector`),
    ];
    const loaded = (page) => expect(page.locator('.piece').first()).toBeAttached();
    await Promise.all(pages.map(loaded));
    const sent = new Set();
    for (const page of pages)
      page.on('request', (request) => sent.add(request.url().split('/').pop()));
    const snapshot = async () => (await game.call('GetGame')).game;
    // Those who have no browser play through the API, and some of their calls are refused.
    const playOthers = async () => {
      const { players } = await snapshot();
      for (const { player, challenged, outOfRolls } of players) {
        const { playerId } = player;
        const method = challenged ? 'ResolveChallenge' : outOfRolls ? 'GrantRolls' : 'RollDice';
        if (playerId >= 'Cy') await game.call(method, { playerId }).catch(() => {});
      }
    };
    const offline = new Set();
    const setOffline = (page, isOffline) => {
      offline[isOffline ? 'add' : 'delete'](page);
      return page.context().setOffline(isOffline);
    };
    const pressSomething = (page) => pressAtRandom(page, pick);
    const deeds = [
      ...Array(9).fill(pressSomething),
      playOthers,
      playOthers,
      (page) => setOffline(page, !offline.has(page)),
      (page) => setOffline(page, false),
    ];
    for (let step = 0; step < STEPS; step++) {
      await pick(...deeds)(pick(...pages));
      if (step % 20 === 10) {
        const page = pick(...pages);
        await setOffline(page, false);
        await page.reload();
        await loaded(page);
      }
      if (step === STEPS - 15) await game.call('LeaveGame', { playerId: 'Di' });
    }

    for (const page of pages) await setOffline(page, false);
    for (const page of pages) await expect(page.locator('[aria-busy]')).toHaveCount(0);
    const truth = truthOf(await snapshot());
    for (const page of pages) {
      await expect.poll(() => screenOf(page)).toEqual(truth);
      await expect(page.locator('.piece')).toHaveCount(truth.length);
    }
    const played = /RollDice|ResolveChallenge|SkipTurn|UndoRoll|Batch|GrantRolls/;
    expect([...sent].filter((method) => played.test(method))).not.toEqual([]);
  });
}
