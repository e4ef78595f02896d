// What a person does to get into a game.

import jsQR from 'jsqr';
import { expect, press } from './fixtures.js';

export const heading = (page, name) => page.getByRole('heading', { name });

export const linkField = (page) => page.getByRole('textbox', { name: 'Link' });

export const codeOn = (page) => page.locator('.sign .code').filter({ visible: true });

/** Reads the QR code from the pixels on the screen, as a camera would. */
export async function scan(page) {
  const png = await page.getByRole('img', { name: 'A QR code' }).screenshot();
  const { pixels, width, height } = await page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]), {
        resizeWidth: 300,
      });
      const { width, height } = image;
      const canvas = new OffscreenCanvas(width, height).getContext('2d');
      canvas.drawImage(image, 0, 0);
      return { pixels: canvas.getImageData(0, 0, width, height).data, width, height };
    },
    [...png],
  );
  return jsQR(pixels, width, height).data;
}

export async function enterCode(page, code) {
  await page.getByLabel('Have a code').fill(code);
  await press(page, 'Join');
}

export async function join(page, name) {
  await page.getByLabel('What is your name?').fill(name);
  await press(page, 'Join');
}

export async function enterPass(page, pass) {
  await page.getByLabel('Pass', { exact: true }).fill(pass);
  await press(page, 'Continue');
}

/** The game that a page shows, as its host can ask the server for it. */
export async function gameOn(page, server) {
  await expect(page).toHaveURL(/#game=/);
  const gameId = new URLSearchParams(page.url().split('#')[1]).get('game');
  const passes = await page.evaluate(() => JSON.parse(localStorage['snakeladder:passes']));
  const { host } = passes.find((pass) => pass.gameId === gameId);
  const call = (method, fields) => server.call(method, { gameId, ...fields }, host);
  return { call, ...(await call('GetGame')).game };
}

/** Puts values into a browser's storage, as an earlier visit would have. */
export async function deviceWith(device, server, stored) {
  const page = await device(`${server.lanUrl}icon.svg`);
  await page.evaluate((stored) => {
    for (const [key, value] of Object.entries(stored)) {
      localStorage.setItem(`snakeladder:${key}`, JSON.stringify(value));
    }
  }, stored);
  await page.goto(server.lanUrl);
  return page;
}
