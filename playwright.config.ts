import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'e2e',
  timeout: 120_000,
  expect: { timeout: 20_000 },
  retries: 0,
  // Windows on one display share its keyboard focus.
  workers: 1,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
});
