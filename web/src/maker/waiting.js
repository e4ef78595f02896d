// The two ways in which the maker and the lesson's page wait for the server.

/** @import { Child } from '../ui/dom.js' */
import { form } from '../ui/controls.js';
import { fill, html } from '../ui/dom.js';

const PAUSE_MS = 300;

/**
 * Makes a function that runs `work` once the typing has paused, and cancels any earlier run.
 * @param {(signal: AbortSignal) => unknown} work
 */
export function afterPause(work) {
  let latest = new AbortController();
  return () => {
    latest.abort();
    const { signal } = (latest = new AbortController());
    setTimeout(() => signal.aborted || work(signal), PAUSE_MS);
  };
}

/**
 * A form that shows when it is waiting, and what came of it. Closing its dialog cancels it.
 * @param {object} task
 * @param {string} task.waiting
 * @param {(signal: AbortSignal) => Promise<Child[] | void>} task.run Gives what to show, if anything.
 * @param {(error: unknown) => string[]} task.explain
 * @param {(outcome: HTMLElement) => Child[]} layOut
 */
export function slowForm({ waiting, run, explain }, layOut) {
  const outcome = html('div', { class: 'stack outcome', role: 'status' });
  async function submit() {
    const closing = new AbortController();
    element.closest('dialog')?.addEventListener('close', () => closing.abort());
    fill(outcome, html('label', { class: 'field' }, waiting, html('progress')));
    try {
      fill(outcome, ...((await run(closing.signal)) ?? []));
    } catch (error) {
      const isCancelled = error instanceof DOMException && error.name === 'AbortError';
      const isLeft = isCancelled || closing.signal.aborted || !element.isConnected;
      if (!isLeft) fill(outcome, ...explain(error).map(warning));
    }
  }
  const element = form({ class: 'stack' }, submit, ...layOut(outcome));
  return element;
}

/** @param {string} text */
export const warning = (text) => html('p', { class: 'warning' }, text);
