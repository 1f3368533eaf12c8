import { availableParallelism } from 'node:os';
import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'e2e',
  timeout: process.env.TEST_SIZE === 'full' ? 900_000 : 120_000,
  expect: { timeout: 20_000 },
  retries: 0,
  fullyParallel: true,
  // Windows on one display share its keyboard focus, and only on Linux does each worker get a display of its own.
  workers: process.platform === 'linux' ? Math.min(4, availableParallelism()) : 1,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
});
