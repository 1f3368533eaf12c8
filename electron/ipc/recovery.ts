import { shell } from 'electron';
import * as z from 'zod/mini';
import { Refusal } from '../../engine/core/refusal.ts';
import { listBackups } from '../recovery/paths.ts';
import type { AppState } from '../shell/app-state.ts';
import { askToOpen } from '../shell/dialogs.ts';
import { call, nothing } from './declare.ts';

const ofBackup = z.strictObject({ file: z.string() });

export function dataCalls(state: AppState) {
  const { data } = state;

  /** The page may name only a file from the list of backups, so that it cannot reach any other path. */
  function offered(file: string): string {
    if (!listBackups(data.path).some((backup) => backup.file === file)) throw new Refusal('noFile');
    return file;
  }

  /** The recovery actions are refused unless the data is in trouble, because only the recovery screen offers them. */
  function inTrouble<T>(act: () => T): T {
    if (!data.status.trouble) throw new Refusal('badCall');
    return act();
  }

  return {
    'data.status': call(nothing, () => data.status, { unprompted: true }),
    'data.backups': call(nothing, () => listBackups(data.path)),
    // The result is null if the backup is damaged.
    'data.examine': call(ofBackup, ({ file }) =>
      data.examine(file === data.status.behind?.file ? file : offered(file)),
    ),
    'data.restore': call(ofBackup, async ({ file }) => ({ kept: await data.restore(offered(file)) })),
    'data.restoreOther': call(nothing, async () => {
      const [file] = await askToOpen(state.t, 'backup');
      return file ? { kept: await data.restore(file) } : null;
    }),
    'data.retry': call(nothing, () => inTrouble(() => data.open())),
    'data.startAfresh': call(nothing, async () => ({ kept: await inTrouble(() => data.startAfresh()) })),
    'data.goOn': call(nothing, async () => ({ kept: await inTrouble(() => data.goOn()) })),
    'data.showFolder': call(nothing, () => void shell.openPath(data.path)),
  };
}
