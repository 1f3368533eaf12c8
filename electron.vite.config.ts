import { globSync, readFileSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import vue from '@vitejs/plugin-vue';
import { defineConfig } from 'electron-vite';
import type { Plugin } from 'vite';

// A sandboxed preload script must be CommonJS, and the main process also starts faster as CommonJS.
const output = { format: 'cjs', entryFileNames: '[name].cjs', chunkFileNames: '[name]-[hash].cjs' } as const;

// On a slow machine the bundler would otherwise print a table of its timings at every start.
const checks = { bundlerTimings: false };

const license = { fileName: 'licences.md' };

/** The engine reads a network's weights from the folder of its own code, so they are copied beside the bundle. */
const weights: Plugin = {
  name: 'weights',
  generateBundle() {
    for (const file of globSync('engine/**/*.bin'))
      this.emitFile({ type: 'asset', fileName: basename(file), source: readFileSync(file) });
  },
};

export default defineConfig({
  main: {
    plugins: [weights],
    define: { 'process.env.NODE_ENV': '"production"' },
    build: {
      license,
      minify: true,
      rolldownOptions: { input: { main: 'electron/main.ts', entry: 'electron/entry.ts' }, output, checks },
    },
  },
  preload: { build: { rolldownOptions: { input: { preload: 'electron/preload.ts' }, output } } },
  renderer: {
    root: 'renderer',
    plugins: [vue()],
    define: { __VUE_OPTIONS_API__: false },
    // The content security policy allows no data: addresses, so nothing is inlined.
    build: {
      license,
      minify: true,
      assetsInlineLimit: 0,
      cssCodeSplit: false,
      modulePreload: false,
      rolldownOptions: {
        checks,
        input: resolve('renderer/index.html'),
        // Loading a file costs a round trip to the main process, so the first screen's code goes in one file.
        output: {
          codeSplitting: { groups: [{ name: 'first-screen', tags: ['$initial'] }] },
          // This banner makes V8 compile the whole entry file at once, so that all of it gets into the code cache.
          postBanner: ({ isEntry }) => (isEntry ? '//# allFunctionsCalledOnLoad' : ''),
        },
      },
    },
  },
});
