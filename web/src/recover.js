// Reloads a page that could not be shown, once the network is back. A browser never fetches a script
// again after a failure. This one imports nothing, so that it runs even if the others have failed.

addEventListener('online', () => {
  if (document.querySelector('main :is(noscript, .notice)')) location.reload();
});
