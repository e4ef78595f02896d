/** @import { Child } from './dom.js' */
import { button, row, settle } from './controls.js';
import { html } from './dom.js';
import { t } from './messages.js';

/**
 * Opens a dialog, in the place of any that is open.
 * @param {string} title
 * @param {...Child} children
 */
export function openDialog(title, ...children) {
  closeDialog();
  const cross = button('', closeDialog, {
    icon: 'close',
    class: 'quiet',
    'aria-label': t('game-close'),
  });
  const dialog = html(
    'dialog',
    { 'aria-label': title, onclose: () => dialog.remove() },
    html('div', { class: 'heading' }, html('h2', {}, title), cross),
    ...children,
  );
  document.body.append(dialog);
  dialog.showModal();
  settle(dialog);
  return dialog;
}

export function closeDialog() {
  /** @type {HTMLDialogElement | null} */
  const dialog = document.querySelector('dialog[open]');
  if (dialog) close(dialog);
}

/** @param {HTMLDialogElement} dialog */
function close(dialog) {
  dialog.close();
  // The second half of a double click would fall on whatever lay behind it.
  settle(document.body);
}

/**
 * Asks before something that cannot be taken back.
 * @param {string} question
 * @param {string} consequence
 * @param {string} label
 * @param {() => Promise<unknown>} action
 */
export function confirm(question, consequence, label, action) {
  const proceed = async () => {
    await action();
    close(dialog);
  };
  const dialog = openDialog(
    question,
    html('p', {}, consequence),
    row(button(label, proceed, { class: 'danger' }), button(t('game-go-back'), closeDialog)),
  );
}
