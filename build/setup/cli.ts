// npm runs scripts in the project's folder, but file names should be relative to where the user typed the command.
process.chdir(process.env.INIT_CWD ?? '.');
await import('../../electron/cli/main.ts');

export {};
