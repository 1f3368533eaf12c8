import { shell } from 'electron';
import { Refusal } from '../../engine/core/refusal.ts';
import type { HandlersOf } from '../contract/index.ts';
import { listBackups } from '../recovery/paths.ts';
import type { AppState } from '../shell/app-state.ts';
import { askToOpen } from '../shell/dialogs.ts';

export function dataHandlers(state: AppState): HandlersOf<'data'> {
  const { data } = state;

  /** The page may name only a file that it was offered. */
  function offered(file: string): string {
    if (!listBackups(data.path).some((backup) => backup.file === file)) throw new Refusal('noFile');
    return file;
  }

  /** None of these is offered while the data is sound. */
  function inTrouble<T>(act: () => T): T {
    if (!data.status.trouble) throw new Refusal('badCall');
    return act();
  }

  return {
    'data.status': () => data.status,
    'data.backups': () => listBackups(data.path),
    'data.examine': ({ file }) => data.examine(file === data.status.behind?.file ? file : offered(file)),
    'data.restore': async ({ file }) => ({ kept: await data.restore(offered(file)) }),
    'data.restoreOther': async () => {
      const [file] = await askToOpen(state.t, 'backup');
      return file ? { kept: await data.restore(file) } : null;
    },
    'data.retry': () => inTrouble(() => data.open()),
    'data.startAfresh': async () => ({ kept: await inTrouble(() => data.startAfresh()) }),
    'data.goOn': async () => ({ kept: await inTrouble(() => data.goOn()) }),
    'data.showFolder': () => void shell.openPath(data.path),
  };
}
