#!/bin/sh
# Copies the page's third-party files, with their licences, from the packages that the lock file pins.
set -eu
cd "$(dirname "$0")"

cp node_modules/lean-qr/index.mjs src/vendor/lean-qr.js
cp node_modules/lean-qr/LICENSE src/vendor/lean-qr.license.txt
# The package has eight modules and no copy of its licence, Apache 2.0. TypeScript has the plain text.
npx esbuild node_modules/@fluent/bundle/esm/index.js --bundle --format=esm --minify \
  --log-level=warning --outfile=src/vendor/fluent.js
{
  printf '@fluent/bundle is by Mozilla, and is licensed as follows.\n\n'
  tr -d '\r' <node_modules/typescript/LICENSE
} >src/vendor/fluent.license.txt
font=node_modules/@fontsource-variable/fredoka
cp $font/files/fredoka-latin-wght-normal.woff2 src/vendor/fredoka.woff2
cp $font/files/fredoka-latin-ext-wght-normal.woff2 src/vendor/fredoka-extended.woff2
cp $font/LICENSE src/vendor/fredoka.license.txt
