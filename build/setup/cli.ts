// `npm run cli` starts in the project's folder, but file names mean the folder where it was typed.
process.chdir(process.env.INIT_CWD ?? '.');
await import('../../electron/cli/main.ts');

export {};
