// Drives the Firefox and the WebKit of the operating system, which Playwright cannot do.
// Both find elements by XPath, and wait for them.

import { spawn } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { mkdirSync } from 'node:fs';
import { createServer } from 'node:net';
import { expect } from '@playwright/test';

/**
 * Firefox speaks WebDriver BiDi by itself.
 * @param {AbortSignal} signal Stops it.
 * @param {string} profile A folder for it to write in.
 */
export async function launchFirefox(signal, profile) {
  const port = await freePort();
  mkdirSync(profile);
  const flags = ['--headless', '--profile', profile, '--remote-debugging-port', `${port}`];
  await launch('firefox-esr', flags, port, signal);
  const socket = new WebSocket(`ws://127.0.0.1:${port}/session`);
  const replies = new EventEmitter();
  socket.onmessage = ({ data }) => replies.emit(`${JSON.parse(data).id}`, JSON.parse(data));
  await once(socket, 'open');
  let sent = 0;
  async function send(method, params) {
    socket.send(JSON.stringify({ id: ++sent, method, params }));
    const [{ result, error, message }] = await once(replies, `${sent}`);
    if (error) throw new Error(`${method}: ${error} ${message}`);
    return result;
  }
  await send('session.new', { capabilities: {} });
  const { context } = await send('browsingContext.create', { type: 'tab' });

  const perform = (type, actions) =>
    send('input.performActions', { context, actions: [{ id: type, type, actions }] });
  const click = (xpath) =>
    eventually(async () => {
      const locator = { type: 'xpath', value: xpath };
      const { nodes } = await send('browsingContext.locateNodes', { context, locator });
      expect(nodes, xpath).toHaveLength(1);
      await perform('pointer', [
        { type: 'pointerMove', x: 0, y: 0, origin: { type: 'element', element: nodes[0] } },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ]);
    });
  const keystroke = (value) => ['keyDown', 'keyUp'].map((type) => ({ type, value }));
  return {
    open: (url) => send('browsingContext.navigate', { context, url, wait: 'complete' }),
    click,
    type: (xpath, text) => click(xpath).then(() => perform('key', [...text].flatMap(keystroke))),
    async evaluate(expression) {
      const request = { expression, target: { context }, awaitPromise: false };
      return (await send('script.evaluate', request)).result?.value;
    },
  };
}

/**
 * WebKitGTK speaks the older WebDriver, and needs a display.
 * @param {AbortSignal} signal Stops it.
 */
export async function launchWebKit(signal) {
  const port = await freePort();
  await launch('xvfb-run', ['--auto-servernum', 'WebKitWebDriver', `--port=${port}`], port, signal);
  async function send(path, body) {
    const url = `http://127.0.0.1:${port}/session${path}`;
    const reply = await fetch(url, { method: 'POST', body: JSON.stringify(body) });
    const { value } = await reply.json();
    if (!reply.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }
  const { sessionId: id } = await send('', { capabilities: {} });
  const act = (xpath, action, body) =>
    eventually(async () => {
      const element = await send(`/${id}/element`, { using: 'xpath', value: xpath });
      await send(`/${id}/element/${Object.values(element)[0]}/${action}`, body);
    });
  return {
    open: (url) => send(`/${id}/url`, { url }),
    click: (xpath) => act(xpath, 'click', {}),
    type: (xpath, text) => act(xpath, 'value', { text }),
    evaluate: (code) => send(`/${id}/execute/sync`, { script: `return ${code}`, args: [] }),
  };
}

/** Starts a program in a group of its own, so that its children stop with it. */
async function launch(program, flags, port, signal) {
  const child = spawn(program, flags, { detached: true, stdio: 'ignore' });
  await once(child, 'spawn');
  signal.addEventListener('abort', () => process.kill(-child.pid));
  await eventually(() => fetch(`http://127.0.0.1:${port}/status`));
}

const eventually = (action) => expect(action).toPass({ intervals: [100], timeout: 30_000 });

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}
