import { defineStore } from 'pinia';
import { ref } from 'vue';
import { call } from '../api.ts';
import { t } from '../i18n.ts';
import { router } from '../router.ts';
import { useConfirmation } from './confirmation.ts';
import { useNotices } from './notices.ts';
import { useProfiles } from './profiles.ts';
import { useSettings } from './settings.ts';

/** Taking data out and in, from a button, the menu or a drop alike. */
export const useFiles = defineStore('files', () => {
  const notices = useNotices();
  const settings = useSettings();
  /** Screens are keyed by this, so that none outlives the data that it was drawn from. */
  const restores = ref(0);
  /** A file picker is open, or the data is being worked on. */
  const busy = ref(false);

  async function save(saving: Promise<string | null>): Promise<void> {
    const file = await saving;
    if (file) notices.show(t('files.saved', { file }), 'good');
  }

  async function watchGame(gameId: number | null): Promise<void> {
    if (gameId !== null) await router.push(`/replay/${gameId}`);
  }

  async function importRecord(): Promise<void> {
    await watchGame(await call('files.importRecord'));
  }

  async function importDropped(file: File): Promise<void> {
    // One byte past the limit is enough to have it refused.
    const bytes = new Uint8Array(await file.slice(0, settings.boot.largestRecord + 1).arrayBuffer());
    await watchGame(await call('files.importDropped', { name: file.name, bytes }));
  }

  async function restoreBy(name: 'files.restore' | 'files.restoreOffered'): Promise<void> {
    // No game may be in play while the database is swapped.
    await router.push('/');
    const kept = await call(name);
    if (!kept) return;
    await Promise.all([settings.load(), useProfiles().load()]);
    restores.value++;
    notices.show(t('files.restored', { file: kept }), 'good');
  }

  async function restore(): Promise<void> {
    const request = { title: t('files.restoreTitle'), text: t('files.restoreText'), action: t('files.restoreAction') };
    if (await useConfirmation().ask(request)) await restoreBy('files.restore');
  }

  const backUp = (): Promise<void> => save(call('files.backUp'));
  const restoreOffered = (): Promise<void> => restoreBy('files.restoreOffered');

  return { restores, busy, save, importRecord, importDropped, backUp, restore, restoreOffered };
});
