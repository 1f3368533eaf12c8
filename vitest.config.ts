import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import vue from '@vitejs/plugin-vue';
import { defineConfig } from 'vitest/config';

/** These tests mock a module, which only Vite's module runner can do. */
const MOCKING = ['electron/data-life.test.ts'];

export default defineConfig({
  test: {
    testTimeout: process.env.TEST_SIZE === 'full' ? 600_000 : 60_000,
    // The default leaves a core idle. One extra worker keeps every core busy while tests wait for the disk.
    maxWorkers: availableParallelism() + 1,
    // Many tests start the command-line program from source, and this cache saves compiling it each time.
    env: { NODE_COMPILE_CACHE: resolve('node_modules/.cache/compiled') },
    projects: [
      {
        extends: true,
        test: {
          name: 'node',
          include: ['{engine,electron,build}/**/*.test.ts'],
          exclude: MOCKING,
          // Node runs these tests directly and loads the engine once, which halves the time of the simulations.
          experimental: { viteModuleRunner: false, nodeLoader: false },
          isolate: false,
        },
      },
      { extends: true, plugins: [vue()], test: { name: 'vite', include: ['renderer/**/*.test.ts', ...MOCKING] } },
    ],
  },
});
