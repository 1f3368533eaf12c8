import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import vue from '@vitejs/plugin-vue';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  plugins: [vue()],
  test: {
    include: ['{engine,electron,renderer,build}/**/*.test.ts'],
    testTimeout: 60_000,
    // The default leaves a core idle, which on a machine with two is half of it.
    maxWorkers: availableParallelism(),
    // Many tests start the command line from source, and would each compile it again.
    env: { NODE_COMPILE_CACHE: resolve('node_modules/.cache/compiled') },
  },
});
