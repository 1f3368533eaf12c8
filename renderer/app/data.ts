import pLimit from 'p-limit';
import { defineStore } from 'pinia';
import { ref, shallowRef, watch } from 'vue';
import { useRouter } from 'vue-router';
import type { DataStatus, Home } from '../../electron/contract/index.ts';
import type { CallResult } from '../../electron/ipc/calls.ts';
import { call, CallError } from './api.ts';
import { formatError, sentences, t } from './i18n.ts';
import { useNotices } from './notices.ts';
import { useProfiles } from './profiles.ts';
import { useSettings } from './settings.ts';

/** This store holds the status of the player's saved data, and the actions that recover from a problem with it. */
export const useData = defineStore('data', () => {
  const settings = useSettings();
  const router = useRouter();
  const notices = useNotices();
  const status = shallowRef<DataStatus>({ opening: 0 });
  /** The home screen's data comes with the `app.boot` call, so that startup needs only one round trip. */
  const firstHome = shallowRef<Home>();
  const choosingBackup = ref(false);
  const inTurn = pLimit(1);

  function adopt({ profiles, home, ...boot }: CallResult<'app.boot'>): void {
    settings.adopt(boot);
    [useProfiles().all, firstHome.value, status.value] = [profiles, home, boot.data];
  }

  async function fetchStatus(): Promise<void> {
    const next = await call('data.status');
    if (next.opening === status.value.opening) return void (status.value = next);
    // The database was replaced, so every open screen is out of date.
    status.value = { ...next, opening: 0 };
    choosingBackup.value = false;
    await router.replace('/');
    adopt(await call('app.boot'));
  }

  /** Updates run one at a time, so that an older status never replaces a newer one. */
  function update(): Promise<void> {
    return inTurn(fetchStatus);
  }

  async function restore(file?: string): Promise<void> {
    const replaced = await (file ? call('data.restore', { file }) : call('data.restoreOther'));
    await update();
    if (replaced)
      notices.show(
        () => (replaced.kept ? t('files.restoredKept', { file: replaced.kept }) : t('files.restored')),
        'good',
      );
  }

  async function startAfresh(): Promise<void> {
    const { kept } = await call('data.startAfresh');
    await update();
    if (kept) notices.show(() => t('files.keptAs', { file: kept }), 'good');
  }

  async function goOn(): Promise<void> {
    await call('data.goOn');
    await update();
  }

  function formatBackupFault(): string | undefined {
    const { backupFault } = status.value;
    return backupFault && sentences(t('backups.failing'), formatError(new CallError(backupFault)));
  }

  watch(
    () => status.value.backupFault?.code,
    (code) => code && notices.show(() => formatBackupFault() ?? '', 'bad'),
  );

  return { status, firstHome, choosingBackup, adopt, update, restore, startAfresh, goOn, formatBackupFault };
});
