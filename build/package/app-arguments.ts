import { existsSync } from 'node:fs';

export const COMMANDS = ['replay', 'transcript', 'play', 'arena', 'review', 'verify', 'check', 'help'];

/** Chromium's flags are too many to list, but unlike --help and --version nearly all have several words or a value. */
export const CHROMIUM_WORDS = ['headless', 'inspect', 'incognito', 'kiosk'];
const CHROMIUM_FLAG = new RegExp(`^--(\\w+[-=]|(${CHROMIUM_WORDS.join('|')})$)`);

const isFlag = (arg: string): boolean => arg.startsWith('-');

/** An argument that is not a command is taken for a file if it exists, or if it has a dot or a slash. */
const namesFile = (arg: string): boolean => !COMMANDS.includes(arg) && (/[./\\]/.test(arg) || existsSync(arg));

export const filesAmong = (args: string[]): string[] => args.filter((arg) => !isFlag(arg));

/** Joins `--user-data-dir FOLDER` with `=` for Chromium. Otherwise the app would open the folder as a record. */
function joinDataFolder(args: string[]): string[] {
  const at = args.slice(0, -1).indexOf('--user-data-dir');
  return at < 0 ? args : args.toSpliced(at, 2, `${args[at]}=${args[at + 1]}`);
}

/** Returns the arguments to open the app with, or undefined if what was typed is meant for the command line. */
export function appArguments(typed: string[]): string[] | undefined {
  const args = joinDataFolder(typed);
  return args.every((arg) => (isFlag(arg) ? CHROMIUM_FLAG.test(arg) : namesFile(arg))) ? args : undefined;
}
