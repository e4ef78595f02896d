// What the tests of the board maker do on its page.

import { execFileSync } from 'node:child_process';
import { expect, press } from './fixtures.js';

export const tile = (page, square) => page.locator('.sheet > .picture > g > rect').nth(square - 1);

/** The squares lie under the layer that takes the taps, so Playwright must not wait for them. */
export const tap = (page, square) => tile(page, square).click({ force: true });

export const drag = (page, from, to) => tile(page, from).dragTo(tile(page, to), { force: true });

export const field = (page, label) => page.getByLabel(label, { exact: true });

export const note = (page) => page.getByRole('textbox', { name: 'Note' });

export const expectBoard = (page, words) =>
  expect(page.locator('.sheet > .picture')).toHaveAccessibleName(`A board of ${words}.`);

/** Every jump, special and note, in words. */
export const contents = (page) => page.locator('.side details li').allTextContents();

export async function write(page, square, text) {
  await field(page, 'Square').fill(`${square}`);
  await note(page).fill(text);
}

export async function resize(page, squares) {
  await page.locator('.side').getByLabel('Number of squares').fill(`${squares}`);
  await page.keyboard.press('Tab');
}

export const chooseFile = (page, file) => page.getByLabel('saved board file').setInputFiles(file);

export const chooseText = (page, name, text) =>
  chooseFile(page, { name, mimeType: 'text/plain', buffer: Buffer.from(text) });

export async function openBoard(page, name, board) {
  await press(page, 'Open a file');
  await chooseText(page, `${name}.json`, JSON.stringify(board));
  await expect(field(page, 'Name of this board')).toHaveValue(name);
  await page.keyboard.press('Escape');
}

/** Presses Save, and gives the path of the file. */
export async function save(page, folder, label = 'Save') {
  const [file] = await Promise.all([page.waitForEvent('download'), press(page, label)]);
  const path = `${folder}/${file.suggestedFilename()}`;
  await file.saveAs(path);
  return path;
}

/** Keeps the calls of a method waiting, until the function that it gives is called. */
export async function hold(page, method) {
  const { promise, resolve } = Promise.withResolvers();
  await page.route(`**/${method}`, (route) => promise.then(() => route.continue()));
  return resolve;
}

/** Prints as the browser's own command does, and reads the PDF back with Poppler. */
export async function print(page) {
  const input = await page.pdf({ preferCSSPageSize: true });
  const read = (program, ...args) => execFileSync(program, args, { input }).toString();
  const info = read('pdfinfo', '-');
  return {
    pages: Number(info.match(/^Pages: +(\d+)/m)[1]),
    paper: info.match(/^Page size:.*\((\w+)\)/m)?.[1],
    text: read('pdftotext', '-raw', '-', '-'),
  };
}
