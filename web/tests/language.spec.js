import { parse, serialize, Visitor } from '@fluent/syntax';
import { expect, press, test } from './fixtures.js';
import { messagesOnDisk, translator } from './languages.js';
import { playLesson } from './lesson.js';
import { drag } from './maker.js';

const BUDGET_BYTES = 200_000;
/** The page has no Greek, and the browser writes its dates and lists with no Latin letter. */
const PSEUDO = { tag: 'el', name: 'Ψευδο', direction: 'rtl' };
const ENGLISH = { tag: 'en', name: 'English', direction: 'ltr' };

/** The English messages, with a Greek letter for each Latin one. */
function pseudoMessages() {
  const greek = (letter) => String.fromCharCode(0x3b1 + ((parseInt(letter, 36) - 10) % 25));
  const resource = parse(messagesOnDisk('en'));
  new (class extends Visitor {
    visitTextElement(text) {
      text.value = text.value.replace(/[a-z]/gi, greek);
    }
  })().visit(resource);
  return serialize(resource);
}

const source = pseudoMessages();
const t = translator(PSEUDO.tag, source);
const button = (page, id, args) => page.getByRole('button', { name: t(id, args) });

async function openInPseudo(device, url, options) {
  const page = await device('about:blank', { locale: 'el-GR', ...options });
  await page.route('**/locales.json', (route) => route.fulfill({ json: [ENGLISH, PSEUDO] }));
  await page.route('**/locales/el.ftl', (route) => route.fulfill({ body: source }));
  await page.goto(url);
  return page;
}

/** Every text and label with a word in Latin letters, whether it is on show or hidden for now. */
const englishOn = (page) =>
  page.evaluate(() => {
    // The server writes the log and the rules, and has no pseudo-language.
    const others =
      '.log ol, .latest, [role=log], dialog > .bullets, code, noscript, .language option';
    const own = [...document.querySelectorAll('title, body *')].filter((it) => !it.closest(others));
    const texts = own.flatMap((element) => [
      ...[...element.childNodes].flatMap((node) => (node instanceof Text ? node.data : [])),
      ...['aria-label', 'placeholder', 'title', 'alt'].flatMap(
        (it) => element.getAttribute(it) ?? [],
      ),
    ]);
    // Addresses and join codes are no words.
    return texts.filter((text) => /[A-Za-z][a-z]/.test(text.replace(/\S*classroom\.test\S*/, '')));
  });

const expectNoEnglish = async (page) => expect(await englishOn(page)).toEqual([]);

/** Opens a dialog, looks at it, and closes it. */
async function visit(page, opener) {
  await opener.click();
  await expect(page.getByRole('dialog')).toBeVisible();
  await expectNoEnglish(page);
  await page.keyboard.press('Escape');
}

test('a whole lesson leaves no English in a pseudo-language', async ({ server, device }) => {
  const open = (url, options) => openInPseudo(device, url, options);
  await playLesson(server, open, t, expectNoEnglish);
});

test('nor do the other screens', async ({ server, device }) => {
  const page = await openInPseudo(device, `${server.lanUrl}#lesson`);
  for (const id of ['quiz-paste', 'quiz-type', 'quiz-tables']) await visit(page, button(page, id));
  await button(page, 'quiz-tables').click();
  await button(page, 'quiz-use-tables').click();
  for (const mode of await page.getByRole('radio').all()) {
    await mode.check();
    await expectNoEnglish(page);
  }
  for (const id of ['quiz-print', 'maker-delete']) await visit(page, button(page, id));

  await page.goto(`${server.lanUrl}#maker`);
  await expect(page.locator('.report strong')).toBeVisible();
  for (const id of ['maker-open', 'maker-generate', 'maker-print']) {
    await visit(page, button(page, id));
  }
  await button(page, 'maker-clear-board').click();
  for (let square = 23; square <= 28; square++) await drag(page, square, square - 12);
  await expect(page.getByText(t('maker-fault-wall', { first: 23, last: 28 }))).toBeVisible();
  await expectNoEnglish(page);

  await page.goto(`${server.lanUrl}#game=g_missing&join=missing`);
  await expect(page.locator('.notice')).toBeVisible();
  await expectNoEnglish(page);

  await page.goto(server.lanUrl);
  await expect(page.locator('.estimate')).not.toBeEmpty();
  await expectNoEnglish(page);
  await button(page, 'start-play').click();
  await button(page, 'turn-roll').click();
  await visit(page, button(page, 'help-title'));
  await visit(page, button(page, 'game-invite'));
  await visit(page, page.locator('.players li button').first());
  await visit(page, button(page, 'host-end'));
});

test('the page follows the browser, until a language is chosen', async ({ server, device }) => {
  const page = await openInPseudo(device, `${server.lanUrl}#lesson`);
  const root = page.locator('html');
  await expect(root).toHaveAttribute('dir', 'rtl');
  await page.getByLabel(t('common-language')).selectOption('English');
  await press(page, 'Times tables');
  await page.reload();
  await expect(page.getByRole('heading', { name: 'Run a quiz' })).toBeVisible();
  await expect(page.getByLabel('Language')).toHaveValue('en');
  await expect(root).toHaveAttribute('lang', 'en');
  await expect(root).toHaveAttribute('dir', 'ltr');
  expect(await englishOn(page)).toEqual(expect.arrayContaining(['Run a quiz', 'Language']));
});

test('the first load is small in every language, and has only that one', async ({
  server,
  device,
}) => {
  const languages = await (await fetch(`${server.url}locales.json`)).json();
  for (const { tag } of languages) {
    const page = await device('about:blank', { locale: tag });
    const network = await page.context().newCDPSession(page);
    await network.send('Network.enable');
    let bytes = 0;
    const paths = [];
    network.on('Network.loadingFinished', (loaded) => (bytes += loaded.encodedDataLength));
    page.on('request', (request) => paths.push(new URL(request.url()).pathname));
    await page.goto(server.lanUrl, { waitUntil: 'networkidle' });
    await expect(page.locator('.setup')).toBeVisible();
    console.log(`In ${tag}, the first load takes ${bytes} bytes on the wire.`);
    expect(bytes).toBeLessThan(BUDGET_BYTES);
    expect(paths.filter((path) => /^\/(locales|quiz|maker)\//.test(path))).toEqual([
      `/locales/${tag}.ftl`,
    ]);
  }
});
