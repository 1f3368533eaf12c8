import { availableParallelism } from 'node:os';
import { defineConfig } from '@playwright/test';

const isLong = process.env.TEST_SIZE === 'full';

export default defineConfig({
  testDir: 'e2e',
  timeout: isLong ? 900_000 : 120_000,
  expect: { timeout: 20_000 },
  retries: 0,
  fullyParallel: true,
  // Windows on one display share its keyboard focus, and only on Linux does each worker get a display of its own. One
  // more worker than cores keeps them busy while tests wait for animations, but would starve the long run's Orca.
  workers: process.platform === 'linux' ? Math.min(4, availableParallelism() + (isLong ? 0 : 1)) : 1,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
});
