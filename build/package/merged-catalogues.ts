import { runnerImport, type Plugin } from 'vite';

/** Merges each language's files as the app is built, so that a start has only some JSON to read. */
export const mergedCatalogues: Plugin = {
  name: 'merged-catalogues',
  load: {
    filter: { id: /electron\/locales\/[\w-]+\/index\.ts$/ },
    async handler(id) {
      const { module, dependencies } = await runnerImport<object>(id);
      for (const file of dependencies) this.addWatchFile(file);
      return Object.entries(module)
        .map(([name, messages]) => `export const ${name} = JSON.parse(${JSON.stringify(JSON.stringify(messages))});`)
        .join('\n');
    },
  },
};
