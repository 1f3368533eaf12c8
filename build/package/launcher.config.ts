import { defineConfig } from 'vite';

// All dependencies are bundled, so the command line needs no installed package and runs on the user's own Node.
export default defineConfig({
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
