import { rmSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { examine } from '../../electron/recovery/backups.ts';
import { backupFolder, liveFile } from '../../electron/recovery/paths.ts';
import { compare, interleaved, median, milliseconds, report } from './measure.ts';
import { timeLaunch } from './start.ts';
import { THE_APP } from './windows.ts';

/** Starting and quitting with a large and a small data folder. A backup is owed each time, which is the worst case. */
export async function benchLaunches(folders: string[]): Promise<void> {
  const quits = folders.map((): number[] => []);
  const launches = folders.map((folder, index) => async () => {
    rmSync(backupFolder(folder), { recursive: true, force: true });
    // Freeing the last launch's files is this benchmark's work, and not the app's.
    await setTimeout(1500);
    // Each round quits a little later, so that the quits fall on every stage of the check and the backup.
    const { start, quit } = await timeLaunch(THE_APP, folder, 3000 + 200 * quits[index].length);
    quits[index].push(quit);
    return start;
  });
  const [large, small] = await interleaved(31, launches);
  compare('starting, 10,000 games against 100', large, small, 'ms', 'at most 1.2');
  compare('quitting, 10,000 games against 100', median(quits[0]), median(quits[1]), 'ms', 'at most 1.2');
  report('the slowest quit with 10,000 games', Math.max(...quits[0]), 'ms');
  report(
    'checking 10,000 games, in the background',
    milliseconds(() => examine(liveFile(folders[0]))),
    'ms',
  );
}
