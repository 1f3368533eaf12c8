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
    ssr: 'build/package/launcher.ts',
    target: 'node20',
    outDir: 'out',
    emptyOutDir: false,
    license: { fileName: 'cli-licences.md' },
    rolldownOptions: { output: { entryFileNames: 'hook-and-dice.js', codeSplitting: false } },
  },
});
