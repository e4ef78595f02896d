import { execFileSync } from 'node:child_process';
import { defineConfig } from '@playwright/test';

const chromium = process.env.CHROMIUM ?? execFileSync('sh', ['-c', 'command -v chromium']);

export default defineConfig({
  testDir: 'tests',
  testIgnore: process.env.PUBLIC_URL ? [] : 'serving-public.spec.js',
  workers: 1,
  forbidOnly: true,
  reporter: 'list',
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    actionTimeout: 20_000,
    launchOptions: {
      executablePath: chromium.toString().trim(),
      args: [
        '--disable-gpu',
        '--disable-quic',
        // Under this name the page is not a secure context, just as on a LAN over plain http.
        '--host-resolver-rules=MAP classroom.test 127.0.0.1, MAP games.example.org 127.0.0.1',
        '--no-proxy-server',
      ],
    },
  },
});
