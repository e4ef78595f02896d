import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { button, expect, expectAccessible, expectSquare, press, test } from './fixtures.js';
import { BINARY } from './server.js';

const BUDGET_BYTES = 200_000;

test('a first load is small, all from here, and revalidated', async ({ server, device }) => {
  const game = await server.game({ seats: 30 }, []);
  const visits = {
    'the start page': [server.lanUrl, 'Play'],
    'an invitation': [await game.link('join'), 'Join'],
  };
  for (const [name, [url, label]] of Object.entries(visits)) {
    const page = await device('about:blank');
    const network = await page.context().newCDPSession(page);
    await network.send('Network.enable');
    let bytes = 0;
    const origins = new Set();
    network.on('Network.loadingFinished', (loaded) => (bytes += loaded.encodedDataLength));
    page.on('request', (request) => origins.add(new URL(request.url()).origin));
    const load = async () => {
      bytes = 0;
      await page.goto(url);
      await expect(button(page, label)).toBeVisible();
      await page.evaluate('document.fonts.ready');
      await page.goto('about:blank');
      return bytes;
    };
    const [first, second] = [await load(), await load()];
    console.log(`The first load of ${name} takes ${first} bytes, and the second ${second}.`);
    expect(first).toBeLessThan(BUDGET_BYTES);
    expect(second).toBeLessThan(first / 4);
    expect([...origins]).toEqual([new URL(server.lanUrl).origin]);
  }
});

test('the policy stops an inline script', async ({ server, browser }) => {
  const page = await browser.newPage();
  const response = await page.goto(server.url);
  expect(response.headers()['content-security-policy']).toContain("default-src 'self'");
  await page.evaluate(`{
    const script = document.createElement('script');
    script.text = trustedTypes.createPolicy('test', { createScript: String }).createScript('ran = 1');
    document.body.append(script);
  }`);
  expect(await page.evaluate('typeof ran')).toBe('undefined');
  await page.close();
});

test('serve prints the address, and --no-page turns the page off', async ({ serve }) => {
  const server = await serve();
  await expect.poll(() => server.log).toContain(server.url);
  const ask = (path, init) => fetch(server.url + path, init);
  const plain = await ask('main.js', { headers: { 'accept-encoding': 'gzip;q=0, identity' } });
  expect(plain.headers.get('content-encoding')).toBeNull();
  const head = await ask('main.js', { method: 'HEAD', headers: { 'accept-encoding': 'identity' } });
  expect(Number(head.headers.get('content-length'))).toBe((await plain.arrayBuffer()).byteLength);
  expect((await ask('vendor/lean-qr.license.txt')).status).toBe(200);
  expect((await ask('missing.js')).status).toBe(404);

  const bare = await serve('--no-page');
  for (const path of ['', 'main.js', 'server.json']) {
    expect((await fetch(bare.url + path)).status).toBe(404);
  }
  expect(bare.log).not.toContain(bare.url);
});

test('an invitation from localhost has the network’s address, or says why not', async ({
  serve,
  device,
}) => {
  const server = await serve();
  const page = await device(server.url);
  await page.getByLabel('On their own devices').check();
  await press(page, 'Invite players');
  await expect(page.getByText('This link will not work on another device')).toBeVisible();
  await expect(page.getByText('snakeladder host')).toBeVisible();
  await expectAccessible(page);

  // Tests listen on loopback only, so this stands in for a server that listens beyond it.
  const json = { loopbackOnly: false, networkAddress: '192.168.1.7:50051' };
  await page.route('**/server.json', (route) => route.fulfill({ json }));
  await page.reload();
  const link = page.getByRole('textbox', { name: 'Link' });
  await expect(link).toHaveValue(/^http:\/\/192\.168\.1\.7:50051\/#game=g_\w+&join=/);
});

test('with keys and no guests, links work and nobody can start a game', async ({
  serve,
  device,
}, testInfo) => {
  const printed = execFileSync(BINARY, ['keys', 'new', 'school'], { stdio: 'pipe' }).toString();
  const [key, line] = printed.trim().split('\n');
  writeFileSync(testInfo.outputPath('keys'), line);
  const server = await serve('--api-keys', testInfo.outputPath('keys'));
  const page = await device(server.lanUrl);
  await page.getByText('Start a game of your own').click();
  await expect(page.getByText('Games here are by invitation')).toBeVisible();
  await expect(button(page, 'Play')).toHaveCount(0);
  await expectAccessible(page);

  const game = await server.game({ dice: { script: [2] } }, ['Ann', 'Bob'], key);
  await page.goto(game.seat('Ann'));
  await press(page, 'Roll');
  await expectSquare(page, 'Ann', 2);
});
