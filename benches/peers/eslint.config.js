const js = require('@eslint/js');
const globals = require('globals');

module.exports = [
  js.configs.recommended,
  { files: ['*.js'], languageOptions: { sourceType: 'commonjs', globals: globals.node } },
  {
    files: ['workerd-server.mjs'],
    languageOptions: { globals: { ...globals.serviceworker, WebSocketPair: 'readonly' } },
  },
];
