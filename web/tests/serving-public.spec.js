// Plays on a server that is running already, such as one behind a proxy. `PUBLIC_URL` is its
// address, and `GUEST_PASS` its pass.

import { expect, expectTurn, PHONE, press, test } from './fixtures.js';
import { codeOn, enterCode, enterPass, heading, join, scan } from './joining.js';

const { PUBLIC_URL, GUEST_PASS } = process.env;
const ANY_CERTIFICATE = { ignoreHTTPSErrors: true };

test('a member types the pass, a friend joins by the code, and they play', async ({ device }) => {
  const host = await device(PUBLIC_URL, ANY_CERTIFICATE);
  await host.getByText('Start a game of your own').click();
  await enterPass(host, GUEST_PASS);
  await host.getByLabel('On their own devices').check();
  await host.getByLabel('I am playing too').check();
  await host.getByLabel('Name of player 1').fill('Ann');
  await press(host, 'Invite players');
  expect((await scan(host)).split('#')[0]).toBe(PUBLIC_URL);

  const friend = await device(PUBLIC_URL, { ...PHONE, ...ANY_CERTIFICATE });
  await enterCode(friend, await codeOn(host).textContent());
  await join(friend, 'Bob');
  await expect(heading(friend, 'You’re in, Bob!')).toBeVisible();
  await press(host, 'Start the game');
  for (const [page, name] of [
    [host, 'Ann'],
    [friend, 'Bob'],
  ]) {
    await expectTurn(page, `Your turn, ${name}!`);
    await press(page, 'Roll');
  }
  await expectTurn(host, 'Your turn, Ann!');
  await press(host, 'End now');
  await press(host, 'End the game');
  await expect(heading(friend, /wins!/)).toBeVisible();
  await press(host, 'Play again');
  await expect(heading(friend, 'You’re in, Bob!')).toBeVisible();
});
