// These are the places of the packaged app that `npm run package` leaves in release/, before it is compressed.
import { resolve } from 'node:path';

/** On Linux the command's script has the plain name, and starts this. */
export const LINUX_PROGRAM = 'hook-and-dice-app';

const arch = process.arch === 'x64' ? '' : `-${process.arch}`;
const LAYOUTS: Partial<Record<NodeJS.Platform, string[]>> = {
  win32: [`win${arch}-unpacked`, 'hook-and-dice.exe', 'bin/hook-and-dice.cmd'],
  darwin: [`mac${arch}/Hook & Dice.app/Contents`, 'MacOS/Hook & Dice', 'Resources/bin/hook-and-dice'],
};
const [folder, program, command] = LAYOUTS[process.platform] ?? [
  `linux${arch}-unpacked`,
  LINUX_PROGRAM,
  'hook-and-dice',
];

export const UNPACKED = resolve('release', folder);
export const PACKAGED_PROGRAM = resolve(UNPACKED, program);
export const PACKAGED_COMMAND = resolve(UNPACKED, command);
