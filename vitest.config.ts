import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: { include: ['{engine,electron,renderer,build}/**/*.test.ts'], testTimeout: 60_000 },
});
