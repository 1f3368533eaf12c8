import { resolve } from 'node:path';
import { defineConfig, normalizePath } from 'vite';

// All dependencies are bundled, so the command line needs no installed package and runs on the user's own Node.
export default defineConfig({
  plugins: [
    {
      // The engine reads its weights from the folder of its own code, and the app's copies of them are in `main`.
      name: 'weights',
      transform: {
        filter: { id: `${normalizePath(resolve('engine'))}/**` },
        handler: (code) => code.replaceAll('import.meta.dirname', '`${import.meta.dirname}/main`'),
      },
    },
  ],
  ssr: { noExternal: true },
  define: { 'process.env.NODE_ENV': '"production"' },
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'out',
    emptyOutDir: false,
    license: { fileName: 'cli-licences.md' },
    rolldownOptions: {
      input: { 'hook-and-dice': 'build/package/launcher.ts', worker: 'electron/cli/worker.ts' },
      // The names have no hash, so that a new build replaces the old files.
      output: { entryFileNames: '[name].js', chunkFileNames: 'cli-[name].js' },
    },
  },
});
